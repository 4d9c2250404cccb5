/** The mutable registers, memory and devices that compiled statements operate on. */
import { INITIAL_SEED } from "../../hardware/random.ts";
import { COLUMN_COUNT, ROW_COUNT } from "../../hardware/screen.ts";
import { findUnencodableCharacter, normalizeQuotes } from "../encoding.ts";
import { ERROR_MESSAGES, throwError } from "../errors.ts";
import { MAX_PROGRAM_BYTES } from "../limits.ts";
import { abs, type Double, MAX_DOUBLE } from "../numbers/double.ts";
import { MAX_SINGLE, toUint16 } from "../numbers/single.ts";
import type { BasicEvent, SourceLine, StatementHookProvider } from "../program.ts";
import { EMPTY_MEMORY, Memory } from "./memory.ts";
import { type BasicState, Registers } from "./state.ts";
import { BLANK_TERMINAL, Terminal, type TerminalState } from "./terminal.ts";

export interface RuntimeOptions<HookEvent = BasicEvent> {
  readonly loopsPerSecond: number;
  readonly timerStartSeconds: number;
  /** Moves the prompt below the program's output after END, STOP or an error, as Break always does. */
  readonly isFullScreen?: boolean;
  readonly getStatementHook?: StatementHookProvider<HookEvent>;
}

export type ArithmeticError = "overflow" | "divisionByZero";

/** Fits the largest program, pasted with CRLF line endings, and some commands. */
const MAX_KEY_BUFFER_LENGTH = 2 * MAX_PROGRAM_BYTES;

const VIDEO_MEMORY_ADDRESS = 0xb8000;
const VIDEO_MEMORY_BYTES = 0x4000;

const BEEP_EVENT: BasicEvent = { kind: "sound", frequencyHz: 800, durationMs: 250 };

/** Returned by a statement to end the step without changing `registers.statementIndex`. */
export const END_STEP = -1;

/** Thrown by a statement that must wait for `device`. The statement later runs again from its start. */
export class BlockedSignal extends Error {
  readonly device: "keyboard" | "speaker";

  constructor(device: BlockedSignal["device"]) {
    super(`Statement is blocked on the ${device}`);
    this.device = device;
  }
}

export class Runtime {
  registers = new Registers();
  readonly memory = new Memory();
  terminal = new Terminal(BLANK_TERMINAL);
  events: BasicEvent[] = [];
  /** The cost of the current step so far, which `registers.elapsedLoops` does not yet include. */
  stepLoops = 0;
  readonly options: RuntimeOptions;
  #lastBeepLoops = -1;

  constructor(options: RuntimeOptions) {
    this.options = options;
  }

  get elapsedSeconds(): number {
    const { elapsedLoops, idleSeconds } = this.registers;
    return (elapsedLoops + this.stepLoops) / this.options.loopsPerSecond + idleSeconds;
  }

  restoreSnapshot({ registers, memory, terminal }: BasicState): void {
    const { callStack, loopStack } = registers;
    this.registers = { ...registers, callStack: callStack.slice(), loopStack: loopStack.slice() };
    this.memory.restoreSnapshot(memory);
    this.restoreTerminal(terminal);
    this.events = [];
    this.#lastBeepLoops = -1;
  }

  restoreTerminal(state: TerminalState): void {
    this.terminal = new Terminal(state, () => this.emitBeep());
  }

  /** Emits at most one beep per step. */
  emitBeep(): void {
    if (this.#lastBeepLoops !== this.registers.elapsedLoops) this.events.push(BEEP_EVENT);
    this.#lastBeepLoops = this.registers.elapsedLoops;
  }

  /** Like CLEAR in GW-BASIC, also resets the loop stack, RND and the DATA pointer. */
  clearVariables(): void {
    this.memory.restoreSnapshot(EMPTY_MEMORY);
    Object.assign(this.registers, { loopStack: [], randomSeed: INITIAL_SEED, dataIndex: 0 });
  }

  /** Sets the program to `lines` and discards the execution state, as RUN and any edit do. */
  resetProgram(lines: readonly SourceLine[]): void {
    this.clearVariables();
    Object.assign(this.registers, { lines, callStack: [], continuation: undefined });
  }

  /** GW-BASIC prints the error and continues with the largest number that has the sign of `value`. */
  reportArithmeticError(kind: ArithmeticError, value: number): number {
    this.terminal.writeLine(ERROR_MESSAGES[kind]);
    return value < 0 ? -MAX_SINGLE : MAX_SINGLE;
  }

  reportDoubleError(kind: ArithmeticError, value: Double): Double {
    return this.reportArithmeticError(kind, Number(value)) < 0 ? -MAX_DOUBLE : MAX_DOUBLE;
  }

  clampSingle(value: number): number {
    return Math.abs(value) <= MAX_SINGLE ? value : this.reportArithmeticError("overflow", value);
  }

  clampDouble(value: Double): Double {
    return abs(value) <= MAX_DOUBLE ? value : this.reportDoubleError("overflow", value);
  }

  /**
   * Converts `offset` in the current segment to an offset in the visible text page. Returns
   * undefined for the other pages, and reports `keyword` as unsupported outside video memory.
   */
  resolveScreenAddress(offset: number, keyword: string): number | undefined {
    const address = 16 * this.registers.segment + toUint16(offset) - VIDEO_MEMORY_ADDRESS;
    if (address < 0 || address >= VIDEO_MEMORY_BYTES) throwError("unsupported", keyword);
    return address < 2 * ROW_COUNT * COLUMN_COUNT ? address : undefined;
  }

  /** Keeps a line feed distinct from RETURN, because it marks a pasted line. */
  bufferKeys(text: string): void {
    const { registers } = this;
    const keyBuffer = registers.keyBuffer + normalizeQuotes(text).replaceAll("\r\n", "\n");
    if (keyBuffer.length <= MAX_KEY_BUFFER_LENGTH) registers.keyBuffer = keyBuffer;
    else registers.error = { kind: "outOfMemory" };
  }

  /** Returns "" if the buffer is empty. Sets `registers.error` if code page 437 lacks the key. */
  readKey(): string {
    const { registers } = this;
    if (registers.keyBuffer === "") return "";
    const [key = ""] = /^\0?./su.exec(registers.keyBuffer) ?? [];
    registers.keyBuffer = registers.keyBuffer.slice(key.length);
    const character = findUnencodableCharacter(key);
    if (character) {
      registers.error = { kind: "unencodableCharacter", token: character };
    } else if (registers.error?.kind === "unencodableCharacter") {
      if (!registers.editState?.unencodableCharacter) registers.error = undefined;
    }
    return key;
  }
}
