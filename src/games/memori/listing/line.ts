/** The variables of Memori's listing, and the constructors of its lines. */
import type { ListingLine } from "../../../basic/state-machine/state-machine.ts";
import type { Messages } from "../../../i18n/messages.ts";
import type { Rom, RomKey } from "../../../rom/rom.ts";
import type { CardEvent } from "../../cards/game.ts";

/** The values after RUN, keyed by BASIC name. */
export const INITIAL_VARIABLES = {
  SESSIONS: 0,
  LIMIT: 0,
  FOUND: 0,
  PAIRS: 0,
  PRESS$: "",
  CURSOR: 0,
  ROW: 0,
  COLUMN: 0,
  TARGET: 0,
  FIRST: 0,
  SECOND: 0,
  "DELAY!": 0,
  BOX: 0,
  OTHER: 0,
  CODE: 0,
  LAST: 0,
  WIDE: 0,
  TOP: 0,
  SIDE: 0,
  X: 0,
  Y: 0,
  INK: 0,
  CARD: 0,
  TEXT$: "",
  TABLE: [] as readonly number[],
  FACE: [] as readonly number[],
};

export type Variables = typeof INITIAL_VARIABLES;

export interface Line extends ListingLine<Variables, CardEvent> {
  /** The ROM value that appears in `basic`, which the classroom lets the user edit. */
  readonly romKey?: RomKey;
}

/** The values that are interpolated into the listing's text. */
export interface ListingOptions {
  readonly rom: Rom;
  /** If unset, the listing uses RANDOMIZE TIMER. */
  readonly deal?: number;
  readonly messages: Messages["listing"];
}

export const defineLine = (
  number: number,
  basic: string,
  transition?: Line["transition"],
): Line => ({ number, basic, transition });

export const defineRemark = (number: number, text: string): Line =>
  defineLine(number, `REM ${text}`);

export const defineReturn = (number: number): Line =>
  defineLine(number, "RETURN", (_, runtime) => runtime.return());

/** Calls the subroutine that draws a box, for the box index in the variable `indexName`. */
export const defineDrawBox = (number: number, indexName: "CURSOR" | "FIRST" | "SECOND"): Line =>
  defineLine(number, `BOX=${indexName}:GOSUB 700`, (variables, runtime) =>
    runtime.let({ BOX: variables[indexName] }).gosub(700),
  );
