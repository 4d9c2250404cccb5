/** GW-BASIC's text console: line wrapping, scrolling of rows 1 to 24, and control codes. */
import { getAt } from "../../arrays.ts";
import {
  BLANK_SCREEN,
  BLINK,
  type Cell,
  COLUMN_COUNT,
  createBlankRow,
  getCellCode,
  ROW_COUNT,
  ScreenWriter,
} from "../../hardware/screen.ts";
import { toGlyphs } from "../encoding.ts";

/** The last row that scrolls. Only LOCATE can move the cursor below it. */
export const SCROLL_BOTTOM_ROW = ROW_COUNT - 1;

export const TAB_WIDTH = 8;
const PRINT_ZONE_WIDTH = 14;
const MAX_STATUS_ROWS = 8;

export const BLANK_TERMINAL = {
  screen: { ...BLANK_SCREEN, isCursorVisible: false },
  /** The last column has been written, so the next character wraps. */
  isWrapPending: false,
  /** Bit n is set if row n continues on row n + 1. */
  wrappedRowMask: 0,
  /** The row on which the latest output or editing started. It follows scrolling. */
  anchorRow: 1,
  /** The second argument of SCREEN. */
  hasColorBurst: false,
};

export type TerminalState = Readonly<typeof BLANK_TERMINAL>;

/** Blank rows by attribute. Sharing them makes replaying the printing benchmark 20% faster. */
const BLANK_ROW_CACHE: Record<number, readonly Cell[]> = {};

const [BELL, BACKSPACE, TAB, LINE_FEED, HOME, FORM_FEED, RETURN] = [7, 8, 9, 10, 11, 12, 13];
const [CURSOR_RIGHT, CURSOR_LEFT, CURSOR_UP, CURSOR_DOWN, SPACE] = [28, 29, 30, 31, 32];

/** Returns a mask with the bits from `firstRow` through `SCROLL_BOTTOM_ROW` set. */
const getScrollMask = (firstRow: number) => (2 << SCROLL_BOTTOM_ROW) - (1 << firstRow);

const clampPosition = (position: number, max: number) => Math.min(Math.max(position, 1), max);

/** Returns the width that PRINT assumes for `bytes`, which is 0 if they contain a line break. */
function measureWidth(bytes: string): number {
  let width = 0;
  for (let index = 0; index < bytes.length; index++) {
    const code = bytes.charCodeAt(index);
    if (code === RETURN || code === LINE_FEED) return 0;
    width += code >= SPACE ? 1 : code === BACKSPACE ? -1 : 0;
  }
  return width;
}

/** The mutable form of `TerminalState`. `BLANK_TERMINAL` documents the fields. */
export class Terminal extends ScreenWriter {
  isWrapPending: boolean;
  anchorRow: number;
  hasColorBurst: boolean;
  wrappedRowMask: number;
  readonly #onBell: (() => void) | undefined;

  constructor(state: TerminalState, onBell?: () => void) {
    super(state.screen);
    this.isWrapPending = state.isWrapPending;
    this.anchorRow = state.anchorRow;
    this.hasColorBurst = state.hasColorBurst;
    this.wrappedRowMask = state.wrappedRowMask;
    this.#onBell = onBell;
  }

  createSnapshot(): TerminalState {
    const { screen, isWrapPending, wrappedRowMask, anchorRow, hasColorBurst } = this;
    this.ownedRowMask = 0;
    return { screen, isWrapPending, wrappedRowMask, anchorRow, hasColorBurst };
  }

  isRowWrapped(row: number): boolean {
    return (this.wrappedRowMask & (1 << row)) !== 0;
  }

  setRowWrapped(row: number, isWrapped: boolean): void {
    if (isWrapped) this.wrappedRowMask |= 1 << row;
    else this.wrappedRowMask &= ~(1 << row);
  }

  /** The current arguments of COLOR. `foreground` includes `BLINK`. */
  get colors() {
    const foreground = (this.attribute & 15) + (this.attribute >> 7) * BLINK;
    return { foreground, background: (this.attribute >> 4) & 7 };
  }

  /** The inverse of `poke`. */
  peek(address: number): number {
    const cells = getAt(this.rows, Math.floor(address / 2 / COLUMN_COUNT));
    return (getAt(cells, (address >> 1) % COLUMN_COUNT) >> (8 * (address % 2))) & 0xff;
  }

  getRowBytes(row: number): string {
    return String.fromCharCode(...getAt(this.rows, row - 1).map(getCellCode));
  }

  /** Returns the text since `anchorRow` for screen readers, without box-drawing or block characters. */
  getRecentOutput(): string {
    const outputStartRow = this.anchorRow > this.row ? 1 : this.anchorRow;
    const firstRow = Math.max(outputStartRow, this.row + 1 - MAX_STATUS_ROWS);
    let bytes = "";
    for (let row = firstRow; row <= this.row; row++) {
      bytes += this.getRowBytes(row) + (this.isRowWrapped(row) ? "" : " ");
    }
    return toGlyphs(bytes)
      .replace(/[\s─-▟]+/g, " ")
      .trim();
  }

  /** Writes `bytes` from `column` and pads the row with spaces. Does not move the cursor. */
  overwriteRow(row: number, column: number, bytes: string): void {
    const cells = this.getWritableCells(row);
    for (let index = 0; column + index <= COLUMN_COUNT; index++) {
      const code = index < bytes.length ? bytes.charCodeAt(index) : SPACE;
      cells[column + index - 1] = (this.attribute << 8) | code;
    }
  }

  override cls(): this {
    this.wrappedRowMask = 0;
    this.anchorRow = 1;
    return super.cls();
  }

  clearScrollRegion(): void {
    const lastRowCells = getAt(this.rows, ROW_COUNT - 1);
    this.cls().getWritableRows()[ROW_COUNT - 1] = lastRowCells;
  }

  override locate(row: number, column: number): this {
    if (column !== COLUMN_COUNT) this.isWrapPending = false;
    return super.locate(row, column);
  }

  /** Moves like an arrow key: wraps at the ends of a row, and stays in the scrolling region. */
  moveCursor(rowDelta: number, columnDelta: number): void {
    let [row, column] = [this.row + rowDelta, this.column + columnDelta];
    if (row !== ROW_COUNT || this.row !== ROW_COUNT) {
      if (column > COLUMN_COUNT && row < SCROLL_BOTTOM_ROW) {
        [row, column] = [row + 1, this.isWrapPending ? 2 : 1];
      }
      if (column < 1 && row > 1) [row, column] = [row - 1, COLUMN_COUNT];
      row = clampPosition(row, SCROLL_BOTTOM_ROW);
    }
    this.locate(row, clampPosition(column, COLUMN_COUNT));
  }

  /** Scrolls the rows below `row` up, and adds a blank row at the bottom. */
  deleteRow(row: number): void {
    const rows = this.getWritableRows();
    for (let index = row; index < SCROLL_BOTTOM_ROW; index++) rows[index - 1] = rows[index] ?? [];
    const blankRow = (BLANK_ROW_CACHE[this.attribute] ??= createBlankRow(this.attribute));
    rows[SCROLL_BOTTOM_ROW - 1] = blankRow;
    const scrollMask = getScrollMask(row);
    const shiftMaskUp = (mask: number) =>
      (mask & ~scrollMask) | (((mask & scrollMask) >> 1) & scrollMask);
    this.ownedRowMask = shiftMaskUp(this.ownedRowMask);
    this.wrappedRowMask = shiftMaskUp(this.wrappedRowMask);
    if (this.anchorRow > row) this.anchorRow--;
  }

  /** Scrolls `row` and the rows below it down, and discards the bottom row. */
  insertRow(row: number): void {
    const rows = this.getWritableRows().copyWithin(row, row - 1, SCROLL_BOTTOM_ROW - 1);
    rows[row - 1] = createBlankRow(this.attribute);
    const scrollMask = getScrollMask(row);
    const shiftedMask = ((this.wrappedRowMask & scrollMask) << 1) & scrollMask;
    this.ownedRowMask &= ~scrollMask;
    this.wrappedRowMask = (this.wrappedRowMask & ~scrollMask) | shiftedMask;
    this.setRowWrapped(SCROLL_BOTTOM_ROW, false);
  }

  /** Draws any `code` as a glyph. On wrapping, typing inserts a row, whereas printing overwrites. */
  writeGlyph(code: number, shouldInsertRow = false): void {
    if (this.isWrapPending && this.row < ROW_COUNT) {
      if (shouldInsertRow && this.row < SCROLL_BOTTOM_ROW && !this.isRowWrapped(this.row)) {
        this.insertRow(this.row + 1);
      }
      this.setRowWrapped(this.row, true);
      this.#advanceRow();
    }
    this.drawCharacter(code);
    if (this.column < COLUMN_COUNT) this.column++;
    else if (this.isRowWrapped(this.row)) this.#advanceRow();
    else this.isWrapPending = true;
  }

  writeNewline(): void {
    this.setRowWrapped(this.row, false);
    this.#advanceRow();
  }

  /** Moves to the next row unless the cursor is already in column 1. */
  moveToLineStart(): void {
    if (this.column !== 1) this.#advanceRow();
    this.setRowWrapped(this.row - 1, false);
  }

  write(bytes: string): void {
    if (bytes !== "") this.setRowWrapped(this.row, false);
    for (let index = 0; index < bytes.length; index++) {
      const code = bytes.charCodeAt(index);
      if (code >= SPACE) this.writeGlyph(code);
      else this.#handleControlCode(code);
    }
  }

  writeLine(bytes: string): void {
    this.write(bytes);
    this.writeNewline();
  }

  /** Writes one PRINT item, on a new row if it does not fit on the current one. */
  printItem(bytes: string): void {
    const freeColumnCount = COLUMN_COUNT + 1 - this.column;
    const isTooWide = bytes.length > freeColumnCount && measureWidth(bytes) > freeColumnCount;
    if (isTooWide && this.column > 1 && this.row < ROW_COUNT) this.writeNewline();
    this.write(bytes);
  }

  /** As in GW-BASIC, a PRINT that fills its row is followed by an empty row. */
  finishPrint(): void {
    if (this.isWrapPending) this.writeNewline();
    this.writeNewline();
  }

  moveToNextZone(): void {
    if (this.column > PRINT_ZONE_WIDTH) this.writeNewline();
    else this.tabToColumn(PRINT_ZONE_WIDTH + 1);
  }

  tabToColumn(requestedColumn: number): void {
    const column = (Math.max(0, requestedColumn - 1) % COLUMN_COUNT) + 1;
    if (column < this.column) this.writeNewline();
    this.write(" ".repeat(column - this.column));
  }

  #advanceRow(): void {
    if (this.row >= SCROLL_BOTTOM_ROW) this.deleteRow(1);
    this.locate(Math.min(this.row + 1, SCROLL_BOTTOM_ROW), 1);
  }

  #handleControlCode(code: number): void {
    if (code === RETURN || code === LINE_FEED) this.writeNewline();
    else if (code === TAB) this.write(" ".repeat(TAB_WIDTH - ((this.column - 1) % TAB_WIDTH)));
    else if (code === BELL) this.#onBell?.();
    else if (code === HOME) this.locate(1, 1);
    else if (code === FORM_FEED) this.clearScrollRegion();
    else if (code === CURSOR_RIGHT) this.moveCursor(0, 1);
    else if (code === CURSOR_LEFT) this.moveCursor(0, -1);
    else if (code === CURSOR_UP) this.moveCursor(-1, 0);
    else if (code === CURSOR_DOWN) this.moveCursor(1, 0);
    else this.writeGlyph(code);
  }
}
