/** The interface that the state machine and the interpreter both give the debugger. */
import type { Machine, TextInput } from "../engine/machine.ts";
import type { Key } from "../hardware/keyboard.ts";
import type { ErrorKind } from "./errors.ts";

export interface SourceLine {
  readonly number: number;
  readonly text: string;
}

export type BasicInput = Key | TextInput;

/** Side effects that the page performs. NEW and DELETE emit "erase". */
export type BasicEvent =
  | { readonly kind: "sound"; readonly frequencyHz: number; readonly durationMs: number }
  | { readonly kind: "erase" }
  | { readonly kind: "load" }
  | { readonly kind: "save"; readonly name: string };

/** `GameEvent` is whatever the program emits in addition to BASIC's own events. */
export interface Program<State, GameEvent = never> extends Machine<
  State,
  BasicInput,
  BasicEvent | GameEvent
> {
  /** Returns the same array until the program is edited. */
  getListing(state: State): readonly SourceLine[];
  inspect(state: State): Inspection;
  /** Returns the line about to run, or `undefined` at the prompt. */
  getLineNumber(state: State): number | undefined;
}

export type Value = number | string;

/** `values` is in row-major order, and each subscript runs from 0 to its bound. */
export interface ArrayView {
  readonly bounds: readonly number[];
  readonly values: ArrayLike<Value>;
}

export interface Inspection {
  /** The line numbers of the pending GOSUBs, outermost first. */
  readonly callStack: readonly number[];
  /**
   * Keyed by name without the default type's suffix: SESSIONS, DELAY!, PRESS$. Strings are
   * Unicode, with control characters for the codes below 32.
   */
  readonly variables: Readonly<Record<string, Value>>;
  readonly arrays: Readonly<Record<string, ArrayView>>;
  readonly isAtPrompt?: boolean;
  readonly canContinue?: boolean;
  /** The last error, until the next command is entered. */
  readonly error?: ErrorReport;
}

export interface ErrorReport {
  readonly kind: ErrorKind;
  readonly line?: number;
  /** The unsupported keyword, or the token at which parsing stopped. */
  readonly token?: string;
}

/** Lets a host that knows the program emit its own events from specific statements. */
interface StatementHook<HookEvent> {
  /** Called immediately before the statement runs. */
  getEvent(inspection: Inspection): HookEvent | undefined;
  /** Skips the statement after calling `getEvent`. */
  readonly replacesStatement?: boolean;
}

export type StatementHookProvider<HookEvent = BasicEvent> = (statement: {
  readonly line: SourceLine;
  readonly isFirstInLine: boolean;
  /** Empty if the statement does not start with a keyword. */
  readonly keyword: string;
}) => StatementHook<HookEvent> | undefined;
