import { MAX_BATCH, SINGLE_STEP } from "./history.ts";
import type { BatchLimits } from "./machine.ts";
import type { ExecutionController, Runner } from "./runner.ts";

interface StopCondition {
  isMet(): boolean;
  /** Defaults to one step, so that `isMet` is checked after every step. */
  readonly limits?: BatchLimits;
}

/** "running" stops only at a breakpoint. */
type Mode = "stopped" | "running" | StopCondition;

/** Steps, stops and rewinds a runner. Its speed and breakpoints persist across `attach` calls. */
export class Debugger implements ExecutionController {
  #runner: Runner;
  #mode: Mode;
  #linesPerSecond = Infinity;
  #breakpoints: ReadonlySet<number> = new Set();

  constructor(runner: Runner, isStopped: boolean) {
    this.#runner = runner;
    this.#mode = isStopped ? "stopped" : "running";
    runner.resume(this);
  }

  attach(runner: Runner, isStopped: boolean): void {
    this.#runner = runner;
    this.#setMode(isStopped ? "stopped" : "running");
  }

  detach(): void {
    this.#runner.resumeFromLatest();
  }

  get isStopped(): boolean {
    return this.#mode === "stopped";
  }

  get linesPerSecond(): number {
    return this.#linesPerSecond;
  }

  set linesPerSecond(linesPerSecond: number) {
    this.#linesPerSecond = linesPerSecond;
    this.#runner.resume();
  }

  get breakpoints(): ReadonlySet<number> {
    return this.#breakpoints;
  }

  toggleBreakpoint(lineNumber: number): void {
    const breakpoints = new Set(this.#breakpoints);
    if (!breakpoints.delete(lineNumber)) breakpoints.add(lineNumber);
    this.#breakpoints = breakpoints;
    this.#runner.resume();
  }

  /** Clears the breakpoints and restores full speed. */
  reset(): void {
    this.#breakpoints = new Set();
    this.linesPerSecond = Infinity;
  }

  run(): void {
    this.#setMode("running");
  }

  stop(): void {
    this.#setMode("stopped");
  }

  step(): void {
    this.#mode = "stopped";
    this.#runner.step();
  }

  /** Runs one line, including any subroutine that it calls. */
  stepOver(): void {
    const startDepth = this.#callDepth;
    this.#setMode({ isMet: () => this.#callDepth <= startDepth });
  }

  runToInput(): void {
    this.#setMode({ isMet: () => this.#isBlockedOnInput, limits: MAX_BATCH });
  }

  /** Like `seek`, but also runs forward if `step` is beyond the latest step. */
  runToStep(step: number): void {
    this.seek(step);
    const isMet = () => {
      const { current, hasUnconsumedInput } = this.#runner.history;
      return current.step >= step || (this.#isBlockedOnInput && !hasUnconsumedInput);
    };
    if (!isMet()) this.#setMode({ isMet });
  }

  seek(step: number): void {
    if (this.#runner.isReplaying) return;
    this.#runner.history.seek(step);
    this.stop();
  }

  /** Input at a rewound step that does not read it would have no visible effect, so run until it is read. */
  interceptInput(): boolean {
    const { history } = this.#runner;
    const { consumedInputCount, step } = history.current;
    if (this.isStopped && !this.#isBlockedOnInput && step < history.latest.step) {
      this.#mode = { isMet: () => history.current.consumedInputCount > consumedInputCount };
    }
    return false;
  }

  get stepDurationMs(): number {
    if (this.#mode === "stopped") return Infinity;
    return this.#mode === "running" ? 1000 / this.#linesPerSecond : 0;
  }

  get limits(): BatchLimits {
    const limits =
      typeof this.#mode === "object" ? this.#mode.limits : this.stepDurationMs === 0 && MAX_BATCH;
    return limits ? { ...limits, breakpoints: this.#breakpoints } : SINGLE_STEP;
  }

  onStep(): void {
    const { machine, current } = this.#runner.history;
    const lineNumber = machine.getLineNumber?.(current.state);
    const isAtBreakpoint = lineNumber !== undefined && this.#breakpoints.has(lineNumber);
    if (isAtBreakpoint || (typeof this.#mode === "object" && this.#mode.isMet())) {
      this.#mode = "stopped";
    }
  }

  get #isBlockedOnInput(): boolean {
    return this.#runner.history.waitReason.kind === "input";
  }

  get #callDepth(): number {
    const { machine, current } = this.#runner.history;
    return machine.inspect?.(current.state).callStack.length ?? 0;
  }

  #setMode(mode: Mode): void {
    this.#mode = mode;
    this.#runner.resume(this);
  }
}

const PLAYBACK_INPUT_INTERVAL_MS = 140;

/** Plays the recorded inputs from the start with a delay before each. Any input skips to the end. */
export function startPlayback(runner: Runner): void {
  runner.history.seek(0);
  runner.resume({
    limits: MAX_BATCH,
    get stepDurationMs() {
      const { waitReason, hasUnconsumedInput } = runner.history;
      return waitReason.kind === "input" && hasUnconsumedInput ? PLAYBACK_INPUT_INTERVAL_MS : 0;
    },
    interceptInput() {
      if (!runner.history.hasUnconsumedInput) return false;
      runner.resumeFromLatest();
      return true;
    },
  });
}
