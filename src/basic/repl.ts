/** The prompt: line editing, direct commands, responses to INPUT, and Ok, Break and error messages. */
import * as editor from "./runtime/line-editor.ts";
import { BLACK, BLINK, GRAY } from "../hardware/screen.ts";
import { findUnencodableCharacter, REPLACEMENT_BYTE, toGlyphs } from "./encoding.ts";
import { ERROR_MESSAGES, throwError } from "./errors.ts";
import {
  MAX_LINE_LENGTH,
  MAX_LINE_NUMBER,
  MAX_PROGRAM_BYTES,
  MAX_STRING_LENGTH,
} from "./limits.ts";
import { parseNumberedLine } from "./parser/lexer.ts";
import type { ErrorReport, SourceLine } from "./program.ts";
import { END_STEP, type Runtime } from "./runtime/runtime.ts";
import type { Continuation, EditState } from "./runtime/state.ts";
import { SCROLL_BOTTOM_ROW, type TerminalState } from "./runtime/terminal.ts";
import { formatLine, getProgramSize } from "./source/lines.ts";

/** GW-BASIC ends its own messages with byte 255, which displays as a space. */
const MESSAGE_TERMINATOR = "\xff";

export interface InputRequest {
  readonly prompt: string;
  /** Suppresses the newline after the response. */
  readonly shouldStayOnRow?: boolean;
  /** Printed after a rejected response. */
  readonly retryMessage?: string;
  /** Applies `response`, or returns false to prompt again. */
  acceptResponse(response: string): boolean;
}

/** All state is in the runtime. Methods that start line editing return `END_STEP` to a statement. */
export class Repl {
  readonly #runtime: Runtime;

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
  }

  showOk(): typeof END_STEP {
    this.#writeMessage("Ok");
    return this.#startCommand();
  }

  /** A direct command has no `lineNumber`, and does not replace the program's continuation. */
  showBreak(lineNumber: number | undefined, continuation: Continuation): typeof END_STEP {
    if (lineNumber !== undefined) this.#runtime.registers.continuation = continuation;
    this.#writeMessage("Break", lineNumber);
    return this.showOk();
  }

  /** A syntax error also opens its line for editing, with the cursor at `errorOffset` in the text. */
  showError(error: ErrorReport, errorOffset = 0): void {
    const { registers } = this.#runtime;
    const { kind, line: lineNumber, token } = error;
    // Discards the rest of a paste, which would scroll the message about a rejected line away.
    if (registers.editState?.mode === "command" && kind !== "undefinedLine") {
      registers.keyBuffer = "";
    }
    if (lineNumber !== undefined) {
      registers.continuation = undefined;
      this.exitFullScreen();
    }
    registers.error = error;
    const prefix = kind === "unsupported" ? `${token} ` : "";
    this.#writeMessage(prefix + ERROR_MESSAGES[kind], lineNumber);
    this.#writeMessage("Ok");
    const line = kind === "syntax" && registers.lines.find(({ number }) => number === lineNumber);
    if (line) this.editLine(line, `${lineNumber} `.length + errorOffset);
    else this.#startCommand();
  }

  listLines(lines: readonly SourceLine[]): typeof END_STEP {
    const { terminal } = this.#runtime;
    for (const line of lines) {
      editor.writeProgramLine(terminal, formatLine(line));
      terminal.writeNewline();
    }
    return this.showOk();
  }

  editLine(line: SourceLine, cursorOffset = 0): typeof END_STEP {
    const { terminal } = this.#runtime;
    terminal.moveToLineStart();
    editor.writeProgramLine(terminal, formatLine(line));
    const statusText = terminal.getRecentOutput();
    editor.moveToOffset(terminal, cursorOffset);
    return this.#startCommand(statusText);
  }

  requestInput(prompt: string): typeof END_STEP {
    const { registers, terminal } = this.#runtime;
    terminal.write(prompt);
    registers.editState = editor.startEditing(terminal, "input");
    return END_STEP;
  }

  /** Call this when the program, as opposed to a direct command, returns to the prompt. */
  exitFullScreen(): TerminalState | undefined {
    return this.#runtime.options.isFullScreen ? this.#moveBelowOutput() : undefined;
  }

  /** At the prompt, Break only discards the line being typed. */
  handleBreak(lineNumber: number | undefined): void {
    const { registers, terminal } = this.#runtime;
    const { editState, statementIndex } = registers;
    registers.keyBuffer = "";
    registers.soundEndSeconds = 0;
    if (editState) editor.submitLine(terminal, editState);
    if (editState?.mode === "command") {
      terminal.writeNewline();
      this.#startCommand("");
      return;
    }
    const savedTerminal = this.#moveBelowOutput();
    if (!savedTerminal) terminal.write(editState ? "\r" : "^C");
    this.showBreak(lineNumber, { statementIndex, savedTerminal });
  }

  /**
   * Consumes keys through the next RETURN, but at most one line's length, which bounds the step.
   * Returns the direct command to run, if one was entered. `request` is required in input mode.
   */
  handleBufferedKeys(editState: EditState, request?: InputRequest): string | void {
    const { registers, terminal } = this.#runtime;
    for (let keyCount = 0; keyCount <= MAX_LINE_LENGTH && registers.keyBuffer !== ""; keyCount++) {
      const key = this.#runtime.readKey();
      // A pasted line ends in a line feed, and replaces the row. A typed line only overwrites it.
      if (key === "\n" && editState.mode === "command") {
        editor.applyEditKey(terminal, editState, editor.CLEAR_TO_END_KEY);
      }
      if (key === "\r" || key === "\n") return this.#handleReturn(editState, request);
      const unencodableCharacter = findUnencodableCharacter(key) ?? editState.unencodableCharacter;
      editState = editor.applyEditKey(terminal, { ...editState, unencodableCharacter }, key);
      registers.editState = editState;
    }
  }

  #handleReturn(editState: EditState, request?: InputRequest): string | void {
    const { terminal } = this.#runtime;
    const bytes = editor.submitLine(terminal, editState);
    const invalidCharacter = bytes.includes(REPLACEMENT_BYTE) && editState.unencodableCharacter;
    if (!request?.shouldStayOnRow) terminal.writeNewline();
    terminal.anchorRow = terminal.row;
    if (request) this.#handleResponse(request, invalidCharacter ? undefined : bytes);
    else if (invalidCharacter) throwError("unencodableCharacter", invalidCharacter);
    else return this.#handleCommand(toGlyphs(bytes));
  }

  /** `response` is undefined if it contained an unencodable character. */
  #handleResponse(request: InputRequest, response: string | undefined): void {
    const { registers, terminal } = this.#runtime;
    registers.editState = undefined;
    if (response !== undefined && request.acceptResponse(response.slice(0, MAX_STRING_LENGTH))) {
      registers.error = undefined;
      registers.statementIndex++;
    } else {
      if (request.retryMessage) terminal.writeLine(request.retryMessage);
      this.requestInput(request.prompt);
    }
  }

  #handleCommand(text: string): string | void {
    if (text.trim() !== "") {
      this.#runtime.registers.error = undefined;
      const line = parseNumberedLine(text);
      if (!line) return text;
      this.#storeLine(line);
    }
    this.#startCommand("");
  }

  /** Inserts or replaces `line`, or deletes it if its text is empty. */
  #storeLine(line: SourceLine): void {
    const { lines } = this.#runtime.registers;
    if (line.number > MAX_LINE_NUMBER || /^ *[\d.]/.test(line.text)) {
      throwError("syntax", String(line.number));
    }
    if (formatLine(line).length > MAX_LINE_LENGTH) throwError("lineTooLong");
    const lineIndex = lines.findLastIndex(({ number }) => number < line.number) + 1;
    const oldLine = lines[lineIndex]?.number === line.number ? lines[lineIndex] : undefined;
    if (!oldLine && line.text === "") throwError("undefinedLine");
    const newLines = lines.toSpliced(lineIndex, oldLine ? 1 : 0, ...(line.text ? [line] : []));
    if (getProgramSize(newLines) > MAX_PROGRAM_BYTES) throwError("outOfMemory");
    this.#runtime.resetProgram(oldLine?.text === line.text ? lines : newLines);
  }

  #startCommand(statusText?: string): typeof END_STEP {
    const { registers, terminal } = this.#runtime;
    registers.requiredKeyCount = 0;
    registers.editState = editor.startEditing(terminal, "command", statusText);
    return END_STEP;
  }

  #writeMessage(message: string, lineNumber?: number): void {
    const { terminal } = this.#runtime;
    const location = lineNumber === undefined ? "" : ` in ${lineNumber}`;
    terminal.moveToLineStart();
    terminal.writeLine(message + location + MESSAGE_TERMINATOR);
  }

  /**
   * The editor reads entire rows, so existing output would become part of a command typed over it.
   * Moves below the output in the default colors if necessary, and then returns the previous state.
   */
  #moveBelowOutput(): TerminalState | undefined {
    const { terminal } = this.#runtime;
    let lastUsedRow = SCROLL_BOTTOM_ROW;
    while (lastUsedRow > terminal.row && terminal.getRowBytes(lastUsedRow).trim() === "") {
      lastUsedRow--;
    }
    const { foreground, background } = terminal.colors;
    const isLegible = foreground < BLINK && foreground !== background;
    if (lastUsedRow <= terminal.row && isLegible) return undefined;
    const savedTerminal = terminal.createSnapshot();
    terminal.color(GRAY, BLACK).locate(lastUsedRow, 1).writeNewline();
    terminal.anchorRow = terminal.row;
    return savedTerminal;
  }
}
