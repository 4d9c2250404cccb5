"""Runs test cases in PC-BASIC, and prints the screen at each wait for a key.

Standard input is a JSON list of {lines, startsAtPrompt, inputs}, whose strings are byte strings.
The output is one JSON list of screens per case, in the format of program-cases.ts.
"""

import json
import re
import sys

from pcbasic import Session
from pcbasic.basic.base import error
from pcbasic.basic.display.buffers import VideoBuffer
from pcbasic.basic.eventcycle import EventQueues
from pcbasic.basic.inputs.keyboard import Keyboard
from pcbasic.basic.sound import Sound

# Rendering, event polling and sound are disabled, because only the text buffer is recorded.
VideoBuffer._draw_text = lambda *args: None
EventQueues.wait = EventQueues.check_events = lambda *args: None
Sound.emit_tone = lambda *args, **kwargs: None


class ScriptedKeyboard:
    def __init__(self, machine, inputs):
        self.machine = machine
        self.pending_inputs = list(inputs)
        self.pending_keys = []
        self.screens = []
        self.polled_states = []

    def capture_screen(self):
        page, text_screen = self.machine.display.vpage, self.machine.display.text_screen
        rows = [[(row, column) for column in range(1, 41)] for row in range(1, 26)]
        return {
            "rows": ["".join(chr(page.get_byte(*cell)) for cell in row).rstrip(" ") for row in rows],
            "colours": ["".join("%02x" % page.get_attr(*cell) for cell in row) for row in rows],
            "cursor": [text_screen.current_row, text_screen.current_col],
        }

    def wait_for_key(self):
        if self.pending_keys:
            return
        self.screens.append(self.capture_screen())
        if not self.pending_inputs:
            raise error.Exit()
        self.pending_keys = re.findall(b"(?s)\0?.", self.pending_inputs.pop(0).encode("latin-1"))

    def read_key(self):
        self.polled_states.clear()
        return self.pending_keys.pop(0)

    def poll_key(self):
        """Returns no key until the program polls twice in the same state, which indicates a busy wait."""
        if not self.pending_keys:
            scalars = self.machine.scalars
            values = [scalars.get(name).to_value() for name in scalars]
            state = self.machine.interpreter.current_statement, values, self.capture_screen()
            if state not in self.polled_states:
                self.polled_states.append(state)
                return b""
        self.wait_for_key()
        return self.read_key()


def handle_inkey(keyboard, arguments):
    list(arguments)  # PC-BASIC's parser advances as this generator is consumed.
    return keyboard._values.new_string().from_str(scripted_keyboard.poll_key())


Keyboard.inkey_ = handle_inkey
Keyboard.wait_char = lambda _, **kwargs: scripted_keyboard.wait_for_key()
Keyboard._read_byte = lambda _, expand=True: scripted_keyboard.read_key()

for test_case in json.load(sys.stdin):
    with Session(input_streams=None, output_streams=None, video="cga", peek_values={}) as session:
        session.execute("KEY OFF:WIDTH 40:CLS")
        machine = session._impl
        scripted_keyboard = ScriptedKeyboard(machine, test_case["inputs"])
        for line in test_case["lines"] + ([] if test_case["startsAtPrompt"] else ["RUN"]):
            machine._store_line(line.encode("latin-1"))
        machine._prompt = True
        try:
            machine.interact()
        except error.Exit:
            pass
    print(json.dumps(scripted_keyboard.screens))
