/** Runs a listing whose lines are translated to TypeScript by hand, one line per step. */
import { getAt } from "../../arrays.ts";
import type { WaitReason } from "../../engine/machine.ts";
import { INKEY } from "../../hardware/keyboard.ts";
import { INITIAL_SEED } from "../../hardware/random.ts";
import { BLANK_SCREEN } from "../../hardware/screen.ts";
import type { ArrayView, Inspection, Program, Value } from "../program.ts";
import { LineRuntime, type ListingState } from "./line-runtime.ts";

export interface ListingLine<Variables, GameEvent> {
  readonly number: number;
  readonly basic: string;
  /** The equivalent of `basic`. `variables` holds the values from before the line. */
  readonly transition?: (
    variables: Readonly<Variables>,
    runtime: LineRuntime<Variables, GameEvent>,
  ) => void;
  /** Set if the line blocks on input or pauses. */
  readonly waitReason?: WaitReason;
}

type VariableMap = Record<string, Value | readonly Value[]>;

const DEFAULT_WAIT_REASON: WaitReason = { kind: "step" };

export function createStateMachine<Variables extends VariableMap, GameEvent>(
  lines: readonly ListingLine<Variables, GameEvent>[],
  initialVariables: Variables,
): Omit<Program<ListingState<Variables>, GameEvent>, "getView"> {
  const indexesByLineNumber = new Map(lines.map((line, index) => [line.number, index]));
  const getLine = (lineNumber: number, offset = 0) =>
    getAt(lines, (indexesByLineNumber.get(lineNumber) ?? NaN) + offset);
  const getNextLineNumber = (lineNumber: number) => getLine(lineNumber, 1).number;
  const sourceLines = lines.map(({ number, basic }) => ({ number, text: basic }));
  const initialState = {
    line: getAt(lines, 0).number,
    variables: initialVariables,
    screen: BLANK_SCREEN,
    seed: INITIAL_SEED,
    callStack: [],
    dataIndex: 0,
  };
  const lineTable = { initialState, getNextLineNumber };

  return {
    initialState,
    inspect: inspectState,
    getListing: () => sourceLines,
    getLineNumber: (state) => state.line,
    getWaitReason: (state) => getLine(state.line).waitReason ?? DEFAULT_WAIT_REASON,
    step(state, input) {
      const inkey$ = typeof input === "string" ? INKEY[input] : "";
      const runtime = new LineRuntime<Variables, GameEvent>(state, inkey$, lineTable);
      getLine(state.line).transition?.(state.variables, runtime);
      return runtime.toStepResult();
    },
  };
}

function inspectState(state: ListingState<VariableMap>): Inspection {
  const variables: Record<string, Value> = {};
  const arrays: Record<string, ArrayView> = {};
  for (const [name, value] of Object.entries(state.variables)) {
    if (typeof value !== "object") variables[name] = value;
    else if (value.length > 0) arrays[name] = { bounds: [value.length - 1], values: value };
  }
  return { callStack: state.callStack, variables, arrays };
}
