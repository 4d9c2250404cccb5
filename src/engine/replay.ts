/** Restores an execution state in a new `History` by replaying its input log. */
import { type History, MAX_BATCH, type RecordedInput } from "./history.ts";
import { isTimedStep, type WaitReason } from "./machine.ts";

/** The inputs and the stop condition of a replay. It contains no line numbers. */
export interface InputLog<Input> {
  readonly inputs: readonly RecordedInput<Input>[];
  /** Whether the machine was in a pause or a timed step, so that the replay must stop at one. */
  readonly isBusy: boolean;
  /** The exact step to stop at. Never stored. */
  readonly targetStep?: number;
  /** If set, the replay runs on to this step and then seeks back to `targetStep`. */
  readonly latestStep?: number;
}

export const EMPTY_INPUT_LOG = { inputs: [], isBusy: false } as const;

/** Yields the completed fraction, from 0 to 1, after each batch. */
export type Replay = Generator<number, void>;

const isBusy = (reason: WaitReason) => reason.kind === "pause" || isTimedStep(reason);

export function getInputLog<Input>(history: History<unknown, Input>): InputLog<Input> {
  const waitReason = history.machine.getWaitReason(history.latest.state);
  return { inputs: [...history.inputs], isBusy: isBusy(waitReason) };
}

/** Up to 16 million steps: hours of running at the default speed, and seconds of replay. */
const MAX_BATCHES_AFTER_LAST_INPUT = 4096;

/**
 * A long computation is indistinguishable from an infinite loop, so the replay of either ends after
 * `MAX_BATCHES_AFTER_LAST_INPUT`. If `verifyReplay` accepts that state, the machine continues from it.
 */
export function* replayInputs(history: History, log: InputLog<unknown>): Replay {
  if (log.targetStep !== undefined) {
    return yield* replayToStep(history, log.targetStep, log.latestStep ?? log.targetStep);
  }
  const canStop = () =>
    history.waitReason.kind === "input" || (log.isBusy && isBusy(history.waitReason));
  let remainingBatchCount = MAX_BATCHES_AFTER_LAST_INPUT;
  while (history.hasUnconsumedInput || (!canStop() && remainingBatchCount-- > 0)) {
    history.advance(MAX_BATCH);
    yield history.current.consumedInputCount / log.inputs.length;
  }
}

/** Runs to `latestStep`, or until all inputs are consumed, then seeks to `currentStep`. */
function* replayToStep(history: History, currentStep: number, latestStep: number): Replay {
  const canAdvance = () => history.hasUnconsumedInput || history.waitReason.kind !== "input";
  while (history.current.step < latestStep && canAdvance()) {
    const stepCount = Math.min(MAX_BATCH.stepCount, latestStep - history.current.step);
    history.advance({ ...MAX_BATCH, stepCount });
    yield history.current.step / latestStep;
  }
  history.seek(currentStep);
}

/** More steps than the longest paste has lines. It bounds the search in an infinite loop. */
const MAX_SEARCH_STEPS = 16_384;

/**
 * Returns whether a finished replay of `log` reaches a state that satisfies `isSavedState`. A busy
 * machine was saved at an unrecorded step after its last input, so those steps are searched, and
 * `history` advances to the match if it has not yet passed it.
 */
export function verifyReplay<State>(
  history: History<State>,
  log: InputLog<unknown>,
  isSavedState: (state: State) => boolean,
): boolean {
  // The runner may already have consumed input that arrived during the replay.
  const newInput = history.inputs[log.inputs.length];
  const endSnapshot = history.getSnapshot(newInput?.step ?? history.latest.step);
  if (isSavedState(endSnapshot.state)) return true;
  if (!log.isBusy) return false;

  history.seek(log.inputs.length > 0 ? endSnapshot.lastInputStep + 1 : 0);
  for (let stepCount = 0; !isSavedState(history.current.state); stepCount++) {
    if (stepCount === MAX_SEARCH_STEPS || history.waitReason.kind === "input") return false;
    history.advance();
  }
  history.seek(history.latest.step);
  return true;
}
