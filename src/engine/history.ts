import { getAt } from "../arrays.ts";
import {
  type BatchLimits,
  isTextInput,
  type Machine,
  type StepResult,
  type WaitReason,
} from "./machine.ts";

/** `step` is set for a `TextInput`, which can arrive at any step. */
export type RecordedInput<Input> = Input & { readonly step?: number };

/** A linked list, newest first, so that snapshots share their common tail. */
export interface EventLog<Event> {
  readonly event: Event;
  readonly previous?: EventLog<Event>;
}

export interface Snapshot<State, Event> {
  readonly state: State;
  /** The number of steps from the initial state. */
  readonly step: number;
  readonly consumedInputCount: number;
  /** The step that consumed the most recent input. */
  readonly lastInputStep: number;
  readonly eventLog?: EventLog<Event>;
}

export const SINGLE_STEP: BatchLimits = { stepCount: 1, loopCount: Infinity };
/** A few milliseconds of work at most, so that a long replay can yield to the event loop. */
export const MAX_BATCH: BatchLimits = { stepCount: 4096, loopCount: 16_384 };

const CHECKPOINT_INTERVAL_STEPS = 256;
const MAX_CHECKPOINT_COUNT = 128;
const PINNED_CHECKPOINT_COUNT = 8;

/** Records a machine's inputs, and restores any past step by replaying them from a checkpoint. */
export class History<State = unknown, Input = unknown, Event = unknown> {
  readonly machine: Machine<State, Input, Event>;
  readonly #inputs: RecordedInput<Input>[];
  #checkpoints: Snapshot<State, Event>[];
  /** The most recently added checkpoints, which are exempt from eviction. */
  readonly #pinnedCheckpoints: Snapshot<State, Event>[] = [];
  /** The snapshots from the last `getStatesSinceLastInput` call, by step. */
  #traceCache = new Map<number, Snapshot<State, Event>>();
  #current: Snapshot<State, Event>;
  #latest: Snapshot<State, Event>;

  constructor(machine: Machine<State, Input, Event>, inputs: readonly RecordedInput<Input>[] = []) {
    this.machine = machine;
    this.#inputs = [...inputs];
    const state = machine.initialState;
    this.#current = this.#latest = { state, step: 0, consumedInputCount: 0, lastInputStep: 0 };
    this.#checkpoints = [this.#current];
  }

  get current(): Snapshot<State, Event> {
    return this.#current;
  }

  /** The highest step reached. `current` is behind it after a seek. */
  get latest(): Snapshot<State, Event> {
    return this.#latest;
  }

  get inputs(): readonly RecordedInput<Input>[] {
    return this.#inputs;
  }

  get waitReason(): WaitReason {
    return this.machine.getWaitReason(this.#current.state);
  }

  get hasUnconsumedInput(): boolean {
    return this.#current.consumedInputCount < this.#inputs.length;
  }

  /** Makes `input` the next step's input, and discards all later steps. */
  recordInput(input: Input): void {
    this.discardLaterSteps();
    const recordedInput = isTextInput(input) ? { ...input, step: this.#current.step } : input;
    this.#inputs.push(recordedInput as RecordedInput<Input>);
  }

  /** Runs one step, or one batch if the machine supports it. Repeated steps emit no events. */
  advance(limits = SINGLE_STEP): Omit<StepResult<State, Event>, "state"> {
    const stepsBehind = this.#latest.step - this.#current.step;
    const stepCount = Math.min(limits.stepCount, stepsBehind || Infinity);
    const { snapshot, events, loopCount } = this.#execute(this.#current, { ...limits, stepCount });
    this.#current = snapshot;
    if (stepsBehind > 0) return { events: [], loopCount };
    this.#latest = snapshot;
    const lastCheckpoint = getAt(this.#checkpoints, this.#checkpoints.length - 1);
    if (snapshot.step - lastCheckpoint.step >= CHECKPOINT_INTERVAL_STEPS) {
      this.#addCheckpoint(snapshot);
    }
    return { events, loopCount };
  }

  /** Does not yield, so it is only for a machine that is known to block on input. */
  runToInput(): void {
    while (this.waitReason.kind !== "input") this.advance();
  }

  seek(step: number): void {
    this.#current = this.getSnapshot(Math.min(Math.max(step, 0), this.#latest.step));
  }

  /** Discards the steps and inputs after `current`. */
  discardLaterSteps(): void {
    this.#inputs.length = this.#current.consumedInputCount;
    if (this.#current.step === this.#latest.step) return;
    this.#latest = this.#current;
    this.#traceCache.clear();
    this.#checkpoints = this.#checkpoints.filter(({ step }) => step <= this.#current.step);
  }

  getSnapshot(step: number): Snapshot<State, Event> {
    if (step === this.#latest.step) return this.#latest;
    let start = this.#checkpoints.findLast((snapshot) => snapshot.step <= step) ?? this.#current;
    // Reverse stepping requests `step - 1` next, so a nearby checkpoint avoids another long replay.
    if (step - start.step > 2 * CHECKPOINT_INTERVAL_STEPS) {
      start = this.#replaySteps(start, step - CHECKPOINT_INTERVAL_STEPS);
      this.#addCheckpoint(start);
    }
    return this.#replaySteps(start, step);
  }

  /** Returns the state before each step since the last input, up to one checkpoint interval. */
  getStatesSinceLastInput(): State[] {
    const { step: endStep, lastInputStep } = this.#current;
    const startStep = Math.max(lastInputStep, endStep - CHECKPOINT_INTERVAL_STEPS);
    const trace = new Map<number, Snapshot<State, Event>>();
    for (let step = startStep; step < endStep; step++) {
      const previous = trace.get(step - 1);
      const snapshot =
        this.#traceCache.get(step) ??
        (previous ? this.#replaySteps(previous, step) : this.getSnapshot(step));
      trace.set(step, snapshot);
    }
    this.#traceCache = trace;
    return Array.from(trace.values(), ({ state }) => state);
  }

  #replaySteps(start: Snapshot<State, Event>, targetStep: number): Snapshot<State, Event> {
    let snapshot = start;
    while (snapshot.step < targetStep) {
      const limits = { stepCount: targetStep - snapshot.step, loopCount: Infinity };
      snapshot = this.#execute(snapshot, limits).snapshot;
    }
    return snapshot;
  }

  /** Above `MAX_CHECKPOINT_COUNT`, evicts the checkpoint whose removal leaves the smallest gap. */
  #addCheckpoint(snapshot: Snapshot<State, Event>): void {
    const checkpoints = this.#checkpoints;
    const insertIndex = checkpoints.findLastIndex(({ step }) => step < snapshot.step) + 1;
    checkpoints.splice(insertIndex, 0, snapshot);
    this.#pinnedCheckpoints.unshift(snapshot);
    this.#pinnedCheckpoints.splice(PINNED_CHECKPOINT_COUNT);
    if (checkpoints.length <= MAX_CHECKPOINT_COUNT) return;
    let eviction = { index: 0, gap: Infinity };
    for (let index = 1; index < checkpoints.length - 1; index++) {
      const gap = getAt(checkpoints, index + 1).step - getAt(checkpoints, index - 1).step;
      if (gap < eviction.gap && !this.#pinnedCheckpoints.includes(getAt(checkpoints, index))) {
        eviction = { index, gap };
      }
    }
    checkpoints.splice(eviction.index, 1);
  }

  #execute(start: Snapshot<State, Event>, limits: BatchLimits) {
    const { machine } = this;
    const nextInput = this.#inputs[start.consumedInputCount];
    const stepsToInput = (nextInput?.step ?? Infinity) - start.step;
    const isInputDue = stepsToInput <= 0 || machine.getWaitReason(start.state).kind === "input";
    const input = isInputDue ? getAt(this.#inputs, start.consumedInputCount) : undefined;
    const batchLimits = { ...limits, stepCount: Math.min(limits.stepCount, stepsToInput) };
    const batch = isInputDue ? undefined : machine.runBatch?.(start.state, batchLimits);
    const { state, events, loopCount } = batch ?? machine.step(start.state, input);
    let { eventLog } = start;
    for (const event of events) {
      if (machine.isLoggedEvent?.(event)) eventLog = { event, previous: eventLog };
    }
    const snapshot: Snapshot<State, Event> = {
      state,
      step: start.step + (batch?.stepCount ?? 1),
      consumedInputCount: start.consumedInputCount + Number(isInputDue),
      lastInputStep: isInputDue ? start.step : start.lastInputStep,
      eventLog,
    };
    return { snapshot, events, loopCount };
  }
}
