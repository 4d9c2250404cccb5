/** The interface between the engine and the programs and games that it runs. Every method is pure. */
import type { Screen } from "../hardware/screen.ts";

export interface Machine<State, Input, Event> {
  readonly initialState: State;
  getWaitReason(state: State): WaitReason;
  step(state: State, input?: Input): StepResult<State, Event>;
  getView(state: State): View;
  /**
   * Equivalent to repeated `step` calls without input, but creates only the final state. Stops at
   * `limits`, or where input is required.
   */
  runBatch?(state: State, limits: BatchLimits): BatchResult<State, Event>;
  /** Converts `input` to the form that is recorded, so that a replay sees the same `idleSeconds`. */
  prepareInput?(input: Input, idleSeconds: number): Input;
  /** Selects the events that each snapshot retains in its `eventLog`. */
  isLoggedEvent?(event: Event): boolean;
  /** The source line about to run, for breakpoints. */
  getLineNumber?(state: State): number | undefined;
  inspect?(state: State): { readonly callStack: readonly number[] };
}

/** A batch takes at least one step, and ends after the first step that reaches any limit. */
export interface BatchLimits {
  readonly stepCount: number;
  readonly loopCount: number;
  /** Line numbers to stop before. */
  readonly breakpoints?: ReadonlySet<number>;
  /** Stops before a step that polls for input. */
  readonly hasPendingInput?: boolean;
}

export interface StepResult<State, Event> {
  readonly state: State;
  readonly events: readonly Event[];
  /** The emulated time consumed, in loops. The runner delays the next step by it. */
  readonly loopCount?: number;
}

export interface BatchResult<State, Event> extends StepResult<State, Event> {
  readonly stepCount: number;
}

/** What must happen before the machine's next step. */
export type WaitReason =
  | {
      readonly kind: "step";
      /** The step consumes emulated time, so the machine may run indefinitely without input. */
      readonly isTimed?: boolean;
      /** The step reads input if any is pending, but does not block on it. */
      readonly pollsInput?: boolean;
    }
  | { readonly kind: "input" }
  | {
      readonly kind: "pause";
      readonly loopCount: number;
      /** If false, input that arrives during the pause is discarded. */
      readonly buffersInput: boolean;
      /** The pause is extended to this length while no input is pending. */
      readonly extendedLoopCount?: number;
    };

export const isTimedStep = (reason: WaitReason) => reason.kind === "step" && !!reason.isTimed;

/** Delivered at the step where it arrives, whether or not the machine is waiting for it. */
export interface TextInput {
  /** One key or a paste. Keys that have no character use their INKEY$ codes. */
  readonly text: string;
  /** How long the machine had been blocked on input, which its clock must count. */
  readonly idleSeconds?: number;
}

export const isTextInput = (input: unknown): input is TextInput =>
  typeof input === "object" && input !== null && "text" in input;

/** The user-visible output of a state. */
export interface View {
  readonly screen: Screen;
  /** The text of the page's `role="status"` element. */
  readonly status: string;
  readonly stage: "setup" | "play" | "over";
}
