"""Runs a BASIC program in PC-BASIC and prints a transcript in the format of transcript.ts.

Usage: record_transcript.py PROGRAM.BAS KEYS.json
KEYS.json lists the result of each INKEY$ call.
"""

import json
import struct
import sys

from pcbasic import Session
from pcbasic.basic.base import error
from pcbasic.basic.inputs.keyboard import Keyboard
from pcbasic.basic.interpreter import Interpreter
from pcbasic.basic.sound import Sound

program_path, keys_path = sys.argv[1:]
with open(keys_path) as keys_file:
    pending_keys = json.load(keys_file)
previous_values = {}
previous_rows = {}


def format_value(value):
    if isinstance(value, bytes):
        return value.hex()
    if isinstance(value, list):
        return ",".join(map(str, value))
    return "%.8g" % value if value else ""


def handle_line(line_token):
    names = list(machine.scalars) + [name + b"()" for name in machine.arrays]
    values = {name.decode().strip("%()"): format_value(session.get_variable(name)) for name in names}
    values["RND"] = str(machine.randomiser._seed)
    changed_names = sorted(
        name for name in {*previous_values, *values} if previous_values.get(name, "") != values.get(name, "")
    )
    line_number = struct.unpack_from("<H", line_token, 2)[0]
    print(line_number, *(f"{name}={values.get(name, '')}" for name in changed_names))
    previous_values.clear()
    previous_values.update(values)


def handle_inkey(keyboard, arguments):
    list(arguments)  # PC-BASIC's parser advances as this generator is consumed.
    page = machine.display.vpage
    for row in range(1, 26):
        row_hex = "".join(f"{page.get_attr(row, column):02x}{page.get_byte(row, column):02x}" for column in range(1, 41))
        if row_hex != previous_rows.get(row):
            print("row", row, row_hex)
        previous_rows[row] = row_hex
    if not pending_keys:
        raise error.Exit()
    return keyboard._values.new_string().from_str(pending_keys.pop(0).encode("latin-1"))


class BranchLogger:
    """Wraps the argument generator of IF, to which PC-BASIC sends the value of the condition."""

    def __init__(self, arguments):
        self.arguments = arguments

    def __iter__(self):
        return self

    def __next__(self):
        return next(self.arguments)

    def send(self, is_true):
        print("if", "true" if is_true else "false")
        return self.arguments.send(is_true)


execute_if = Interpreter.if_
Interpreter.if_ = lambda interpreter, arguments: execute_if(interpreter, BranchLogger(arguments))
Keyboard.inkey_ = handle_inkey
Sound.emit_tone = lambda _, frequency_hz, seconds, *args, **kwargs: print("beep", frequency_hz, round(seconds * 1000))

with Session(input_streams=None, output_streams=None, video="cga") as session:
    with session.bind_file(program_path) as dos_name:
        session.execute(b'LOAD "%s"' % dos_name)
    machine = session._impl
    machine.interpreter.step = handle_line
    session.execute("RUN")
    screen_text = "\n".join(b"".join(row).decode("cp437") for row in session.get_chars())
    sys.exit(f"{program_path} stopped with {len(pending_keys)} unread keys:\n{screen_text}")
