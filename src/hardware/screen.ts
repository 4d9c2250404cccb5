import { getAt } from "../arrays.ts";
import { encodeText } from "./code-page.ts";

export const COLUMN_COUNT = 40;
export const ROW_COUNT = 25;

export const BLACK = 0;
export const BLUE = 1;
export const GREEN = 2;
export const GRAY = 7;
export const LIGHT_BLUE = 9;
export const LIGHT_GREEN = 10;
export const YELLOW = 14;
export const WHITE = 15;
/** Added to a foreground color, as in BASIC's COLOR. */
export const BLINK = 16;

/** As in CGA memory: the code in the low byte and the attribute in the high byte. */
export type Cell = number;

export const getCellCode = (cell: Cell): number => cell & 0xff;
export const getForeground = (cell: Cell): number => (cell >> 8) & 15;
export const getBackground = (cell: Cell): number => (cell >> 12) & 7;
export const isBlinkingCell = (cell: Cell): boolean => cell >= 0x8000;

/** Immutable. Successive screens share their unmodified rows. */
export interface Screen {
  readonly rows: readonly (readonly Cell[])[];
  /** The 1-based cursor position. */
  readonly row: number;
  readonly column: number;
  readonly attribute: number;
  readonly isCursorVisible: boolean;
}

export const createBlankRow = (attribute: number): Cell[] =>
  Array<Cell>(COLUMN_COUNT).fill((attribute << 8) | 32);

export const BLANK_SCREEN: Screen = {
  rows: Array<Cell[]>(ROW_COUNT).fill(createBlankRow(GRAY)),
  row: 1,
  column: 1,
  attribute: GRAY,
  isCursorVisible: true,
};

/** BASIC's screen statements. Rows are copied on write, so the source screen is not mutated. */
export class ScreenWriter {
  row: number;
  column: number;
  attribute: number;
  isCursorVisible: boolean;
  protected rows: Screen["rows"];
  /** The arrays that are safe to mutate: bit 0 for `rows`, and bit n for row n. */
  protected ownedRowMask = 0;

  constructor(screen: Screen = BLANK_SCREEN) {
    this.rows = screen.rows;
    this.row = screen.row;
    this.column = screen.column;
    this.attribute = screen.attribute;
    this.isCursorVisible = screen.isCursorVisible;
  }

  /** Shares its rows with this writer, so later writes may mutate it. */
  get screen(): Screen {
    const { rows, row, column, attribute, isCursorVisible } = this;
    return { rows, row, column, attribute, isCursorVisible };
  }

  /** As in PC-BASIC, only the last row gets the current foreground; the others get `GRAY`. */
  cls(): this {
    const rows = Array<Cell[]>(ROW_COUNT).fill(createBlankRow((this.attribute & 0x70) | GRAY));
    this.rows = rows.fill(createBlankRow(this.attribute), -1);
    this.ownedRowMask = 1;
    return this.locate(1, 1);
  }

  color(foreground: number, background: number): this {
    this.attribute = (foreground & 15) | ((background & 7) << 4) | (foreground & BLINK ? 0x80 : 0);
    return this;
  }

  locate(row: number, column: number): this {
    this.row = row;
    this.column = column;
    return this;
  }

  /** Equivalent to LOCATE ,,0. */
  hideCursor(): this {
    this.isCursorVisible = false;
    return this;
  }

  /** PRINT with a trailing semicolon. Throws instead of wrapping, which neither game needs. */
  print(...items: (string | number)[]): this {
    for (const item of items) {
      for (const code of encodeText(typeof item === "number" ? ` ${item} ` : item)) {
        if (this.column < 1 || this.column > COLUMN_COUNT) {
          throw new RangeError(`Column ${this.column} is off screen in "${items.join("")}"`);
        }
        this.drawCharacter(code);
        this.column++;
      }
    }
    return this;
  }

  /** POKE into video memory: an even `address` is a cell's code, and an odd one its attribute. */
  poke(address: number, byte: number): this {
    const cells = this.getWritableCells(Math.floor(address / 2 / COLUMN_COUNT) + 1);
    const columnIndex = (address >> 1) % COLUMN_COUNT;
    const bitOffset = 8 * (address % 2);
    cells[columnIndex] = (getAt(cells, columnIndex) & (0xff00 >> bitOffset)) | (byte << bitOffset);
    return this;
  }

  protected drawCharacter(code: number): void {
    this.getWritableCells(this.row)[this.column - 1] = (this.attribute << 8) | code;
  }

  protected getWritableRows(): (readonly Cell[])[] {
    if (!(this.ownedRowMask & 1)) this.rows = this.rows.slice();
    this.ownedRowMask |= 1;
    return this.rows as (readonly Cell[])[];
  }

  protected getWritableCells(row: number): Cell[] {
    if (!(this.ownedRowMask & (1 << row))) {
      this.getWritableRows()[row - 1] = getAt(this.rows, row - 1).slice();
      this.ownedRowMask |= 1 << row;
    }
    return this.rows[row - 1] as Cell[];
  }
}
