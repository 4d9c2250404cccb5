/** Runs any GW-BASIC text-mode program as a machine. The page loads this module on first use. */
import type { BatchLimits, BatchResult, TextInput, View, WaitReason } from "../engine/machine.ts";
import { BREAK_CHARACTER, INKEY } from "../hardware/keyboard.ts";
import { CompiledProgram } from "./compiler/compiled-program.ts";
import { assertBasicError } from "./errors.ts";
import { MAX_STEP_LOOPS } from "./limits.ts";
import type { BasicEvent, BasicInput, Program, SourceLine } from "./program.ts";
import { Repl } from "./repl.ts";
import { END_STEP, Runtime, type RuntimeOptions } from "./runtime/runtime.ts";
import { type BasicState, createInspection, type EditState } from "./runtime/state.ts";
import { Terminal } from "./runtime/terminal.ts";

export type { StatementHookProvider } from "./program.ts";
export type { BasicState };

interface InterpreterOptions<HookEvent = BasicEvent> extends RuntimeOptions<HookEvent> {
  /** Sorted by line number, without duplicates. */
  readonly lines: readonly SourceLine[];
  /** Starts at `Ok` instead of running the program. */
  readonly startsAtPrompt?: boolean;
}

const READY: WaitReason = { kind: "step", isTimed: true };
const POLLING_KEYBOARD: WaitReason = { kind: "step", isTimed: true, pollsInput: true };
const WAITING_FOR_INPUT: WaitReason = { kind: "input" };

const SINGLE_STEP: BatchLimits = { stepCount: 1, loopCount: Infinity };

const toTextInput = (input: BasicInput): TextInput =>
  typeof input === "string" ? { text: INKEY[input] } : input;

/**
 * A step runs one line of the program, or passes one line of typed keys to the REPL. Each call
 * restores `state` into one shared mutable `Runtime` and returns a new snapshot.
 */
class Interpreter {
  readonly initialState: BasicState;
  readonly #runtime: Runtime;
  readonly #repl: Repl;
  #program: CompiledProgram;

  constructor(options: InterpreterOptions) {
    this.#runtime = new Runtime(options);
    this.#runtime.registers.lines = options.lines;
    this.#repl = new Repl(this.#runtime);
    this.#program = new CompiledProgram(this.#runtime, this.#repl);
    if (options.startsAtPrompt) this.#repl.showOk();
    this.initialState = this.#createSnapshot();
  }

  step(state: BasicState, input: BasicInput = { text: "" }) {
    this.#restoreSnapshot(state);
    const { text, idleSeconds = 0 } = toTextInput(input);
    this.#runtime.registers.idleSeconds += idleSeconds;
    if (text === BREAK_CHARACTER) {
      this.#repl.handleBreak(this.#statement?.line?.number);
    } else {
      if (text !== "") this.#runtime.bufferKeys(text);
      this.#runSteps(SINGLE_STEP);
    }
    return this.#createResult(state);
  }

  runBatch(state: BasicState, limits: BatchLimits): BatchResult<BasicState, BasicEvent> {
    this.#restoreSnapshot(state);
    const stepCount = this.#runSteps(limits);
    return { ...this.#createResult(state), stepCount };
  }

  get #isAtPrompt(): boolean {
    return this.#runtime.registers.editState?.mode === "command";
  }

  /** The statement that runs next or waits for input. Undefined at the prompt. */
  get #statement() {
    const { statementIndex } = this.#runtime.registers;
    return this.#isAtPrompt ? undefined : this.#program.table.getStatement(statementIndex);
  }

  #createResult(previousState: BasicState) {
    const { registers, events } = this.#runtime;
    const loopCount = registers.elapsedLoops - previousState.registers.elapsedLoops;
    return { state: this.#createSnapshot(), events, loopCount };
  }

  #createSnapshot(): BasicState {
    const { registers, memory, terminal } = this.#runtime;
    return {
      registers,
      memory: memory.createSnapshot(),
      terminal: terminal.createSnapshot(),
      waitReason: this.#getWaitReason(true),
      lineNumber: this.#statement?.line?.number,
    };
  }

  #restoreSnapshot(state: BasicState): void {
    this.#runtime.restoreSnapshot(state);
    // Skipped at the prompt, so that typing a program does not link it again after every line.
    if (!this.#isAtPrompt) this.#updateProgram();
  }

  #updateProgram(): void {
    if (this.#program.isStale) this.#program = new CompiledProgram(this.#runtime, this.#repl);
  }

  #getWaitReason(shouldReportPolling: boolean): WaitReason {
    const { editState, keyBuffer, requiredKeyCount, statementIndex } = this.#runtime.registers;
    if (editState) return keyBuffer === "" ? WAITING_FOR_INPUT : READY;
    if (requiredKeyCount > keyBuffer.length) return WAITING_FOR_INPUT;
    if (keyBuffer !== "") return READY;
    const { keyReads } = this.#program;
    if (keyReads.isBusyWaitLoop(statementIndex)) return WAITING_FOR_INPUT;
    const isPolling = shouldReportPolling && keyReads.canStepReadKey(statementIndex);
    return isPolling ? POLLING_KEYBOARD : READY;
  }

  /** Returns the number of steps that ran, which is at least 1. */
  #runSteps(limits: BatchLimits): number {
    const { breakpoints, hasPendingInput = false } = limits;
    const runtime = this.#runtime;
    const { registers } = runtime;
    const endLoops = registers.elapsedLoops + limits.loopCount;
    for (let stepCount = 1; ; stepCount++) {
      try {
        if (registers.editState) this.#handleTyping(registers.editState);
        else this.#runLine();
      } catch (error) {
        assertBasicError(error);
        const { line, error: parseError } = this.#statement ?? {};
        const report = { kind: error.kind, line: line?.number, token: error.token };
        this.#repl.showError(report, parseError?.offset);
      }
      registers.elapsedLoops += runtime.stepLoops;
      runtime.stepLoops = 0;
      if (stepCount >= limits.stepCount || registers.elapsedLoops >= endLoops) return stepCount;
      if (this.#getWaitReason(hasPendingInput) !== READY) return stepCount;
      if (breakpoints?.has(this.#statement?.line?.number ?? -1)) return stepCount;
    }
  }

  /** Saved games are replayed by step number, so the conditions that end a step must not change. */
  #runLine(): void {
    const runtime = this.#runtime;
    const program = this.#program;
    const { registers } = runtime;
    for (;;) {
      const index = registers.statementIndex;
      runtime.stepLoops++;
      const nextIndex = program.executeStatement(index);
      if (nextIndex === END_STEP) return;
      registers.statementIndex = nextIndex;
      if (program.table.statements[nextIndex]?.isFirstInLine) return;
      if (nextIndex <= index && runtime.stepLoops >= MAX_STEP_LOOPS) return;
      if (program.keyReads.isBusyWaitLoop(nextIndex) && registers.keyBuffer === "") return;
    }
  }

  #handleTyping(editState: EditState): void {
    const { registers } = this.#runtime;
    const request = this.#statement && this.#program.createInputRequest(registers.statementIndex);
    const directLine = this.#repl.handleBufferedKeys(editState, request);
    if (!directLine) return;
    registers.directLine = directLine;
    registers.editState = undefined;
    // A frame without a line number would return into the previous direct line.
    registers.callStack = registers.callStack.filter((frame) => frame.lineNumber !== undefined);
    this.#updateProgram();
    registers.statementIndex = this.#program.table.directStartIndex;
  }
}

function getView({ registers: { editState, requiredKeyCount }, terminal }: BasicState): View {
  const isTyping = editState !== undefined || requiredKeyCount > 0;
  return {
    screen: isTyping ? { ...terminal.screen, isCursorVisible: true } : terminal.screen,
    status: editState?.statusText ?? new Terminal(terminal).getRecentOutput(),
    stage: editState?.mode === "command" ? "over" : "play",
  };
}

export function createInterpreter<HookEvent = never>(
  options: InterpreterOptions<HookEvent>,
): Program<BasicState, HookEvent> {
  // The interpreter never reads a hook's events, so it can queue them as its own type.
  const interpreter = new Interpreter(options as InterpreterOptions);
  return {
    initialState: interpreter.initialState,
    getWaitReason: (state) => state.waitReason,
    step: (state, input) => interpreter.step(state, input),
    runBatch: (state, limits) => interpreter.runBatch(state, limits),
    prepareInput: (input, idleSeconds) => ({ text: toTextInput(input).text, idleSeconds }),
    getView,
    getListing: (state) => state.registers.lines,
    inspect: (state) => createInspection(state.registers, state.memory),
    getLineNumber: (state) => state.lineNumber,
  };
}
