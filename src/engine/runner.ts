import { type EventLog, History, MAX_BATCH, SINGLE_STEP } from "./history.ts";
import { type BatchLimits, isTimedStep, type Machine, type WaitReason } from "./machine.ts";
import { EMPTY_INPUT_LOG, type InputLog, type Replay, replayInputs } from "./replay.ts";

export interface Clock {
  getTimeMs(): number;
  /** Returns a function that cancels the timer. */
  setTimer(delayMs: number, callback: () => void): () => void;
}

/** Supplies the input that is not yet in the history. */
export interface InputSource<Input, Event> {
  readonly hasPendingInput: boolean;
  /** The delay before `takeInput` should be called. `Infinity` if no input is expected. */
  readonly delayMs: number;
  takeInput(eventLog: EventLog<Event> | undefined): Input | undefined;
  onStep(waitReason: WaitReason): void;
  clear(): void;
}

/** Throttles or suspends the runner, as the debugger does. */
export interface ExecutionController {
  /** The minimum duration of a step. `Infinity` suspends execution. */
  readonly stepDurationMs: number;
  /** How far the machine may run between `onStep` calls. */
  readonly limits: BatchLimits;
  onStep?(): void;
  /** Called before the user's input is queued. Returns true to discard that input. */
  interceptInput?(): boolean;
}

export interface RunnerDependencies<Input, Event> {
  readonly clock: Clock;
  readonly inputSource: InputSource<Input, Event>;
  onChange(): void;
  onEvent(event: Event): void;
  /** Called before new input replaces the recorded inputs after the current step. */
  onDiverge(): void;
}

const FULL_SPEED: ExecutionController = { stepDurationMs: 0, limits: MAX_BATCH };

/** Longer work yields to the event loop. */
const TIME_SLICE_MS = 10;
/** Untimed steps yield only after this many, so that a slow device shows no half-drawn screen. */
const MIN_UNTIMED_STEPS_PER_SLICE = 1024;
/** Timed steps run up to one frame ahead of the clock. */
const FRAME_MS = 16;
/** The maximum lag that timed steps recover after a late timer. */
const MAX_LAG_MS = 100;

/** Schedules a machine's steps against a clock. It starts suspended: call `activate`. */
export class Runner<State = unknown, Input = unknown, Event = unknown> {
  readonly #dependencies: RunnerDependencies<Input, Event>;
  #history: History<State, Input, Event>;
  #loopsPerSecond: number;
  #controller = FULL_SPEED;
  #replayedLog: InputLog<Input>;
  #replay: Replay | undefined;
  #replayProgress = 0;
  #isActive = false;
  #cancelTimer: (() => void) | undefined;
  /** When the wait for the next step began. It is in the future while timed steps run ahead. */
  #waitStartMs = 0;

  constructor(
    machine: Machine<State, Input, Event>,
    loopsPerSecond: number,
    dependencies: RunnerDependencies<Input, Event>,
    inputLog: InputLog<Input> = EMPTY_INPUT_LOG,
  ) {
    this.#loopsPerSecond = loopsPerSecond;
    this.#dependencies = dependencies;
    this.#history = new History(machine, inputLog.inputs);
    this.#replayedLog = inputLog;
    if (inputLog.inputs.length === 0 && inputLog.targetStep === undefined) return;
    this.#replay = replayInputs(this.#history, inputLog);
  }

  get history(): History<State, Input, Event> {
    return this.#history;
  }

  get isReplaying(): boolean {
    return this.#replay !== undefined;
  }

  /** From 0 to 1 during a replay. */
  get replayProgress(): number | undefined {
    return this.#replay && this.#replayProgress;
  }

  /** Whether the machine is in a pause, or has run far ahead of the clock in a delay loop. */
  get isDelaying(): boolean {
    const exceedsMaxLead = this.#waitStartMs - this.#timeMs > MAX_LAG_MS;
    return exceedsMaxLead || this.#history.waitReason.kind === "pause";
  }

  get elapsedPauseLoops(): number {
    const { waitReason } = this.#history;
    if (waitReason.kind !== "pause" || !this.#cancelTimer) return 0;
    const elapsedSeconds = (this.#timeMs - this.#waitStartMs) / 1000;
    return Math.min(waitReason.loopCount, Math.floor(elapsedSeconds * this.#loopsPerSecond));
  }

  /** Replays the recorded inputs on `machine`, up to the current step. */
  replaceMachine(machine: Machine<State, Input, Event>, loopsPerSecond: number): void {
    const { inputs, current, latest } = this.#history;
    const stepBounds = { targetStep: current.step, latestStep: latest.step };
    if (!this.#replay) this.#replayedLog = { inputs, isBusy: false, ...stepBounds };
    this.#history = new History(machine, inputs);
    this.#replay = replayInputs(this.#history, this.#replayedLog);
    this.#loopsPerSecond = loopsPerSecond;
    this.#runDueSteps();
  }

  /** Calls `enqueue` to add the user's input to the input source, unless the controller intercepts it. */
  submitInput(enqueue: () => void): void {
    if (!this.#replay) {
      if (this.#controller.interceptInput?.()) return;
      if (this.#history.hasUnconsumedInput) this.#handleDivergence();
      else this.#history.discardLaterSteps();
    }
    enqueue();
    if (this.#history.waitReason.kind === "input" && !this.#replay && !this.isDelaying) this.step();
    else this.#runDueSteps();
  }

  /** Delivers `input` at the current step, and discards pending input. */
  injectInput(input: Input): void {
    this.#handleDivergence();
    this.#history.recordInput(input);
    this.step();
  }

  undoLastInput(): void {
    this.#history.seek(this.#history.current.lastInputStep);
    this.#history.discardLaterSteps();
    this.#dependencies.inputSource.clear();
  }

  /** Ends a pause that has passed its `loopCount` and is only being extended. */
  skipPauseExtension(): void {
    const { waitReason } = this.#history;
    if (waitReason.kind !== "pause" || !this.#cancelTimer || this.#replay) return;
    const { loopCount, extendedLoopCount = 0 } = waitReason;
    if (extendedLoopCount > loopCount && this.elapsedPauseLoops >= loopCount) this.step();
  }

  /** Runs the next step immediately, skipping the rest of its wait. */
  step(): void {
    if (!this.#replay) {
      this.#waitStartMs = Math.min(this.#waitStartMs, this.#timeMs);
      this.#advance(SINGLE_STEP);
    }
    this.#runDueSteps();
  }

  /** Reschedules under `controller`. A wait that had no timer running restarts. */
  resume(controller = this.#controller): void {
    this.#controller = controller;
    if (!this.#cancelTimer) this.#waitStartMs = this.#timeMs;
    this.#runDueSteps();
  }

  /** Seeks to the latest step and removes the controller. */
  resumeFromLatest(): void {
    if (!this.#replay) this.#history.seek(Infinity);
    this.resume(FULL_SPEED);
  }

  activate(): void {
    this.#isActive = true;
    this.resume();
  }

  /** Cancels the timer. An interrupted pause restarts on `activate`. */
  suspend(): void {
    this.#isActive = false;
    this.#setTimer(Infinity);
  }

  get #timeMs(): number {
    return this.#dependencies.clock.getTimeMs();
  }

  #handleDivergence(): void {
    if (this.#history.hasUnconsumedInput) this.#dependencies.onDiverge();
    this.#history.discardLaterSteps();
    this.#dependencies.inputSource.clear();
  }

  #setTimer(delayMs: number, callback = () => this.#runDueSteps()): void {
    this.#cancelTimer?.();
    const { clock } = this.#dependencies;
    this.#cancelTimer = delayMs < Infinity ? clock.setTimer(delayMs, callback) : undefined;
  }

  /** Runs every step that is due, and sets a timer for the first one that is not. */
  #runDueSteps(): void {
    this.#setTimer(Infinity);
    const sliceEndMs = this.#timeMs + TIME_SLICE_MS;
    for (let stepCount = 1; this.#isActive; stepCount++) {
      const { waitReason } = this.#history;
      const canYield = isTimedStep(waitReason) || stepCount % MIN_UNTIMED_STEPS_PER_SLICE === 0;
      if (canYield && this.#timeMs > sliceEndMs) {
        this.#setTimer(0);
        break;
      }
      if (this.#replay) {
        const { done, value } = this.#replay.next();
        if (done) this.#replay = undefined;
        else this.#replayProgress = value;
        continue;
      }
      const waitMs = this.#getWaitMs(waitReason);
      const delayMs = this.#waitStartMs + waitMs - this.#timeMs;
      if (delayMs > (waitMs > 0 ? 0 : FRAME_MS / 2)) {
        this.#setTimer(delayMs, () => (waitMs > 0 ? this.step() : this.#runDueSteps()));
        break;
      }
      const frameLoopCount = Math.max(1, ((FRAME_MS - delayMs) * this.#loopsPerSecond) / 1000);
      const { limits } = this.#controller;
      this.#advance({ ...limits, loopCount: Math.min(limits.loopCount, frameLoopCount) });
    }
    this.#dependencies.onChange();
  }

  /** Returns the time from `#waitStartMs` until the next step is due. */
  #getWaitMs(waitReason: WaitReason): number {
    const { inputSource } = this.#dependencies;
    const { stepDurationMs } = this.#controller;
    if (waitReason.kind === "pause") {
      const extension = inputSource.hasPendingInput ? 0 : (waitReason.extendedLoopCount ?? 0);
      const loopCount = Math.max(waitReason.loopCount, extension);
      return Math.max(stepDurationMs, this.#toMilliseconds(loopCount));
    }
    if (waitReason.kind === "step" || this.#history.hasUnconsumedInput) return stepDurationMs;
    return Math.max(stepDurationMs, inputSource.delayMs);
  }

  #toMilliseconds(loopCount: number): number {
    return (1000 * loopCount) / this.#loopsPerSecond;
  }

  #advance(limits: BatchLimits): void {
    const history = this.#history;
    const { waitReason, machine } = history;
    const { inputSource } = this.#dependencies;
    const { hasPendingInput } = inputSource;
    const timeMs = this.#timeMs;
    const isBlocked = waitReason.kind === "input";
    const isPolling = waitReason.kind === "step" && waitReason.pollsInput && hasPendingInput;
    if ((isBlocked || isPolling) && !history.hasUnconsumedInput) {
      const input = inputSource.takeInput(history.current.eventLog);
      const idleMs = isBlocked ? Math.max(0, Math.round(timeMs - this.#waitStartMs)) : 0;
      if (input !== undefined)
        history.recordInput(machine.prepareInput?.(input, idleMs / 1000) ?? input);
      else if (isBlocked) return;
    }

    const { events, loopCount = 0 } = history.advance({ ...limits, hasPendingInput });
    const isPaced = isTimedStep(waitReason) && this.#controller.stepDurationMs === 0;
    const startMs = isPaced ? Math.max(this.#waitStartMs, timeMs - MAX_LAG_MS) : timeMs;
    this.#waitStartMs = startMs + this.#toMilliseconds(loopCount);
    inputSource.onStep(history.waitReason);
    this.#controller.onStep?.();
    for (const event of events) this.#dependencies.onEvent(event);
  }
}
