/** Runs Memori's listing with a patch in the interpreter. Loaded on demand. */
import {
  type BasicState,
  createInterpreter,
  type StatementHookProvider,
} from "../../basic/interpreter.ts";
import type { Inspection, SourceLine } from "../../basic/program.ts";
import { applyPatch } from "../../basic/source/lines.ts";
import { COLUMN_COUNT, ROW_COUNT } from "../../hardware/screen.ts";
import type { Messages } from "../../i18n/messages.ts";
import type { Rom } from "../../rom/rom.ts";
import type { CardEvent, GameView, ScreenArea } from "../cards/game.ts";
import type { CardProgram } from "../game.ts";
import { getListingLines } from "./listing/listing.ts";
import { createView, getPhase, getTableArea, type TableState } from "./view.ts";

const LINE_NUMBERS = { edge: 400, reveal: 440, pause: 510, newGame: 650 };

const isIntegerInRange = (value: number, min: number, max: number) =>
  Number.isInteger(value) && value >= min && value <= max;

const isOnScreen = ({ row, column, width, height }: ScreenArea) =>
  row >= 1 &&
  row + height <= ROW_COUNT + 1 &&
  column >= 0.5 &&
  column + width <= COLUMN_COUNT + 1.5;

/** Returns `undefined` unless the variables describe a valid table that fits the screen. */
function getTableState(inspection: Inspection): TableState | undefined {
  const getNumber = (name: string) => Number(inspection.variables[name] ?? 0);
  const boxCount = getNumber("LAST") + 1;
  const columnCount = getNumber("WIDE");
  const getArray = (name: string) => {
    const array = inspection.arrays[name];
    return array?.bounds.length === 1 ? Array.from(array.values, Number).slice(0, boxCount) : [];
  };
  const shape = { boxCount, rowCount: Math.ceil(boxCount / columnCount), columnCount };
  const area = getTableArea(shape, { TOP: getNumber("TOP"), SIDE: getNumber("SIDE") });
  const variables = {
    TABLE: getArray("TABLE"),
    FACE: getArray("FACE"),
    CURSOR: getNumber("CURSOR"),
    SESSIONS: getNumber("SESSIONS"),
    LIMIT: getNumber("LIMIT"),
    FOUND: getNumber("FOUND"),
    PAIRS: getNumber("PAIRS"),
    FIRST: getNumber("FIRST"),
    SECOND: getNumber("SECOND"),
  };
  const isValid =
    isIntegerInRange(columnCount, 1, COLUMN_COUNT) &&
    isIntegerInRange(variables.CURSOR, 0, boxCount - 1) &&
    isOnScreen(area) &&
    variables.TABLE.length === boxCount &&
    variables.FACE.length === boxCount &&
    variables.TABLE.every((code) => isIntegerInRange(code, 0, 32767));
  return isValid ? { shape, area, variables } : undefined;
}

function getRevealEvent(inspection: Inspection): CardEvent | undefined {
  const { TABLE, CURSOR: boxIndex = 0 } = getTableState(inspection)?.variables ?? {};
  const code = TABLE?.[boxIndex];
  return code === undefined ? undefined : { kind: "reveal", boxIndex, code };
}

/** Emits the same events as the state machine. A patched line 400 produces its own sound. */
function createHookProvider(
  originalLines: readonly SourceLine[],
  rom: Rom,
): StatementHookProvider<CardEvent> {
  const originalEdgeText = originalLines.find(({ number }) => number === LINE_NUMBERS.edge)?.text;
  return ({ line: { number, text }, isFirstInLine, keyword }) => {
    if (number === LINE_NUMBERS.newGame && keyword === "RUN") {
      return { getEvent: (inspection) => getTableState(inspection) && { kind: "newGame" } };
    }
    if (number === LINE_NUMBERS.reveal && isFirstInLine) return { getEvent: getRevealEvent };
    if (number !== LINE_NUMBERS.edge || !isFirstInLine) return undefined;
    const isUnchanged = text === originalEdgeText;
    const event = { kind: "edge", shouldBeep: isUnchanged && rom.edge_beep } as const;
    return {
      replacesStatement: isUnchanged,
      getEvent: (inspection) => (isUnchanged || getTableState(inspection) ? event : undefined),
    };
  };
}

export function createPatchedMemori(
  rom: Rom,
  deal: number,
  patch: readonly SourceLine[],
  messages: Messages,
): CardProgram<BasicState> {
  const listingLines = getListingLines({ rom, deal, messages: messages.listing });
  const originalLines = listingLines.map(({ number, text }) => ({ number, text }));
  const program = createInterpreter({
    lines: applyPatch(originalLines, patch),
    loopsPerSecond: rom.loops_per_second,
    // With RANDOMIZE TIMER, each `deal` then produces a different table.
    timerStartSeconds: deal,
    isFullScreen: true,
    getStatementHook: createHookProvider(originalLines, rom),
  });

  function getView(state: BasicState): GameView {
    const textView = { ...program.getView(state), controls: [] };
    const line = program.getLineNumber(state);
    if (line === undefined || state.registers.editState) return textView;
    const inspection = program.inspect(state);
    const tableState = getTableState(inspection);
    if (!tableState) return textView;
    // The interpreter's delay elapses after the step, when `line` is already the next line.
    const previousLine = program.getListing(state).findLast(({ number }) => number < line);
    const isPausing = previousLine?.number === LINE_NUMBERS.pause;
    const phase = isPausing ? "pausing" : getPhase({ line, callStack: inspection.callStack });
    return createView(textView.screen, phase, tableState, messages);
  }

  return { ...program, getView };
}
