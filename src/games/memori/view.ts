import { getAt } from "../../arrays.ts";
import type { Screen } from "../../hardware/screen.ts";
import type { Messages } from "../../i18n/messages.ts";
import type { Box, ButtonControl, GameView, ScreenArea, TableView } from "../cards/game.ts";
import type { GridShape } from "../cards/grid.ts";
import { formatFaceUpLabels } from "../cards/labels.ts";
import type { Variables } from "./listing/line.ts";
import { BUTTON_COLUMNS } from "./listing/subroutines.ts";
/** Each phase extends from its line number to that of the next entry. */
const PHASE_START_LINES = [
  [10, "dealing"],
  [140, "drawing"],
  [200, "counting"],
  [260, "choosing"],
  [430, "revealing"],
  [470, "comparing"],
  [510, "pausing"],
  [520, "comparing"],
  [580, "results"],
] as const;

export type Phase = (typeof PHASE_START_LINES)[number][1];

/** A subroutine has the phase of its outermost caller. */
export function getPhase(position: { line: number; callStack: readonly number[] }): Phase {
  const lineNumber = position.callStack[0] ?? position.line;
  return PHASE_START_LINES.findLast(([startLine]) => startLine <= lineNumber)?.[1] ?? "dealing";
}

/** The data for a view, from either the state machine or the interpreter. */
export interface TableState {
  readonly shape: GridShape;
  readonly area: ScreenArea;
  readonly variables: Pick<
    Variables,
    "TABLE" | "FACE" | "CURSOR" | "FIRST" | "SECOND" | "SESSIONS" | "LIMIT" | "FOUND" | "PAIRS"
  >;
}

/** A box is three cells wide, and its area includes half of the one-cell gap on each side. */
export const getTableArea = (
  { rowCount, columnCount }: GridShape,
  { TOP, SIDE }: Pick<Variables, "TOP" | "SIDE">,
): ScreenArea => ({ row: TOP, column: SIDE - 0.5, width: 4 * columnCount, height: 3 * rowCount });

export function createView(
  screen: Screen,
  phase: Phase,
  { shape, area, variables }: TableState,
  messages: Messages,
): GameView {
  const { TABLE, FACE, CURSOR, FIRST, SECOND, SESSIONS, LIMIT, FOUND, PAIRS } = variables;
  const boxes = Array.from({ length: shape.boxCount }, (_, boxIndex): Box => {
    if (!FACE[boxIndex]) return { face: "down" };
    return { face: FACE[boxIndex] === 1 ? "up" : "found", code: getAt(TABLE, boxIndex) };
  });
  const table = { shape, area, boxes, cursorIndex: CURSOR };
  const counterText = messages.memori.counters(SESSIONS, LIMIT, FOUND, PAIRS);

  if (phase === "results") {
    const hasWon = FOUND === PAIRS;
    const status = `${formatResult(hasWon, table, messages)} ${counterText}`;
    return { screen, table, status, controls: createButtons(hasWon, messages), stage: "over" };
  }
  const sentences = formatFaceUpLabels(table, messages);
  if (phase === "pausing") sentences.push(messages.table.mismatch);
  else if (FIRST === -1 && FACE[SECOND] === 2) sentences.push(messages.table.match);
  const status = [...sentences, counterText].join(" ");
  return { screen, table, status, controls: [], stage: "play" };
}

function formatResult(hasWon: boolean, { boxes }: TableView, { memori: labels }: Messages): string {
  if (hasWon) return labels.won;
  const hasHiddenBox = boxes.some(({ face }) => face === "down");
  return `${labels.lost} ${hasHiddenBox ? labels.revealAllHint : labels.allRevealed}`;
}

function createButtons(hasWon: boolean, { memori: labels }: Messages): ButtonControl[] {
  function createButton(id: string, label: string, column: number, input: "space" | "J") {
    const area = { row: 23, column, width: 19, height: 3 };
    return { kind: "button", id, label, area, input } as const;
  }
  if (hasWon) return [createButton("again", labels.playAgain, BUTTON_COLUMNS.center, "space")];
  return [
    createButton("whole-table", labels.revealAll, BUTTON_COLUMNS.left, "J"),
    createButton("again", labels.playAgain, BUTTON_COLUMNS.right, "space"),
  ];
}
