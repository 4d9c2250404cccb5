/** GW-BASIC's full-screen editor. It has no text buffer: a logical line is a run of wrapped rows. */
import { COLUMN_COUNT, ROW_COUNT } from "../../hardware/screen.ts";
import { toBytes } from "../encoding.ts";
import type { EditState } from "./state.ts";
import { SCROLL_BOTTOM_ROW, TAB_WIDTH, type Terminal } from "./terminal.ts";

/** Ctrl+E or Ctrl+End. */
export const CLEAR_TO_END_KEY = "\x05";

/** Keys as INKEY$ encodes them. */
const KEYS = {
  left: "\0K",
  home: "\0G",
  end: "\0O",
  insert: "\0R",
  delete: "\0S",
  escape: "\x1b",
  clearScreen: "\f",
};

const ARROW_DELTAS: Readonly<Record<string, readonly [rowDelta: number, columnDelta: number]>> = {
  "\0H": [-1, 0],
  "\0P": [1, 0],
  "\0K": [0, -1],
  "\0M": [0, 1],
};

const trimTrailingSpaces = (bytes: string) => bytes.slice(0, bytes.search(/[^ ] *$/) + 1);

/** Returns `COLUMN_COUNT + 1` while a wrap is pending. */
const getCursorColumn = ({ column, isWrapPending }: Terminal) => column + Number(isWrapPending);

/** Returns the logical line at the cursor. Its `bytes` exclude trailing spaces. */
function getCurrentLine(terminal: Terminal) {
  let firstRow = terminal.row;
  while (firstRow > 1 && terminal.isRowWrapped(firstRow - 1)) firstRow--;
  let lastRow = firstRow;
  let bytes = terminal.getRowBytes(firstRow);
  while (terminal.isRowWrapped(lastRow)) bytes += terminal.getRowBytes(++lastRow);
  const cursorOffset = (terminal.row - firstRow) * COLUMN_COUNT + getCursorColumn(terminal) - 1;
  return { firstRow, lastRow, bytes: trimTrailingSpaces(bytes), cursorOffset };
}

/** Moves the cursor to `offset` in the current logical line. */
export function moveToOffset(terminal: Terminal, offset: number): void {
  const { firstRow, lastRow } = getCurrentLine(terminal);
  const row = Math.min(lastRow, firstRow + Math.floor(offset / COLUMN_COUNT));
  const column = offset - (row - firstRow) * COLUMN_COUNT + 1;
  terminal.locate(row, Math.min(column, COLUMN_COUNT));
  terminal.isWrapPending = column > COLUMN_COUNT;
}

/** Replaces the current logical line from `offset` onward, and moves the cursor to `offset`. */
function replaceSuffix(terminal: Terminal, offset: number, suffix: string): void {
  let { firstRow, lastRow } = getCurrentLine(terminal);
  const rowCount = Math.max(1, Math.ceil((offset + suffix.length) / COLUMN_COUNT));
  for (; lastRow - firstRow + 1 > rowCount; lastRow--) terminal.deleteRow(lastRow);
  if (lastRow - firstRow + 1 < rowCount && lastRow < ROW_COUNT && rowCount <= SCROLL_BOTTOM_ROW) {
    if (lastRow < SCROLL_BOTTOM_ROW) {
      terminal.insertRow(++lastRow);
    } else {
      terminal.deleteRow(1);
      firstRow--;
    }
  }
  for (let row = firstRow; row <= lastRow; row++) {
    const suffixOffset = (row - firstRow) * COLUMN_COUNT - offset;
    const column = Math.max(1, 1 - suffixOffset);
    terminal.overwriteRow(row, column, suffix.slice(Math.max(0, suffixOffset)));
    terminal.setRowWrapped(row, row < lastRow);
  }
  terminal.locate(firstRow, 1);
  moveToOffset(terminal, offset);
}

/** Clears the rest of the logical line and writes `text`, with control codes drawn as glyphs. */
export function writeProgramLine(terminal: Terminal, text: string): void {
  replaceSuffix(terminal, getCurrentLine(terminal).cursorOffset, "");
  for (const byte of toBytes(text)) terminal.writeGlyph(byte.charCodeAt(0));
}

export function startEditing(
  terminal: Terminal,
  mode: EditState["mode"],
  statusText = terminal.getRecentOutput(),
): EditState {
  const endColumn = getCursorColumn(terminal);
  const startColumn = mode === "input" ? endColumn : 1;
  if (mode === "input") terminal.setRowWrapped(terminal.row - 1, false);
  terminal.anchorRow = terminal.row;
  return { mode, startColumn, endColumn, isInsertMode: false, statusText };
}

function typeCharacter(terminal: Terminal, byte: string, isInsertMode: boolean): void {
  if (isInsertMode) {
    const { bytes, cursorOffset } = getCurrentLine(terminal);
    const suffix = bytes.slice(cursorOffset);
    if (suffix !== "") replaceSuffix(terminal, cursorOffset, byte + suffix);
  }
  terminal.writeGlyph(byte.charCodeAt(0), true);
}

function applyControlKey(terminal: Terminal, editState: EditState, key: string): void {
  const { startColumn, isInsertMode } = editState;
  const { firstRow, bytes, cursorOffset } = getCurrentLine(terminal);
  const startOffset = firstRow === terminal.anchorRow ? startColumn - 1 : 0;
  const deleteCharacter = (offset: number) => {
    if (offset < bytes.length) replaceSuffix(terminal, offset, bytes.slice(offset + 1));
    else moveToOffset(terminal, offset);
  };
  const arrowDelta = ARROW_DELTAS[key];
  if (key === KEYS.left) {
    terminal.moveCursor(0, terminal.isWrapPending ? 0 : -1);
    terminal.isWrapPending = false;
  } else if (arrowDelta) terminal.moveCursor(...arrowDelta);
  else if (key === KEYS.home) terminal.locate(1, 1);
  else if (key === KEYS.end) moveToOffset(terminal, bytes.length);
  else if (key === KEYS.clearScreen) terminal.clearScrollRegion();
  else if (key === KEYS.escape) replaceSuffix(terminal, startOffset, "");
  else if (key === CLEAR_TO_END_KEY) replaceSuffix(terminal, cursorOffset, "");
  else if (key === KEYS.delete) deleteCharacter(cursorOffset);
  else if (key === "\b") deleteCharacter(cursorOffset - (cursorOffset > startOffset ? 1 : 0));
  else if (key === "\t") {
    const tabStopOffset = cursorOffset + TAB_WIDTH - (cursorOffset % TAB_WIDTH);
    for (let offset = cursorOffset; offset < tabStopOffset; offset++) {
      typeCharacter(terminal, isInsertMode ? " " : (bytes[offset] ?? " "), isInsertMode);
    }
  }
}

/** Handles any `key` except RETURN. */
export function applyEditKey(terminal: Terminal, editState: EditState, key: string): EditState {
  let { isInsertMode, startColumn, endColumn } = editState;
  if (key >= " ") typeCharacter(terminal, toBytes(key), isInsertMode);
  else applyControlKey(terminal, editState, key);
  if (key === KEYS.insert) isInsertMode = !isInsertMode;
  if (key in ARROW_DELTAS || key === KEYS.home || key === KEYS.end) isInsertMode = false;
  if (terminal.row === terminal.anchorRow) {
    startColumn = Math.min(startColumn, getCursorColumn(terminal));
    endColumn = Math.max(endColumn, getCursorColumn(terminal));
  }
  return { ...editState, isInsertMode, startColumn, endColumn };
}

/** Moves to the end of the logical line and returns its bytes, without the prompt in input mode. */
export function submitLine(terminal: Terminal, editState: EditState): string {
  const { mode, startColumn, endColumn } = editState;
  const { firstRow, lastRow, bytes, cursorOffset } = getCurrentLine(terminal);
  moveToOffset(terminal, Math.max(bytes.length, cursorOffset, (lastRow - firstRow) * COLUMN_COUNT));
  if (mode === "command" || firstRow !== terminal.anchorRow) return bytes;
  const endOffset = firstRow === lastRow ? endColumn - 1 : undefined;
  return trimTrailingSpaces(bytes.slice(startColumn - 1, endOffset));
}
