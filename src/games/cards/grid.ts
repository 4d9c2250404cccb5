import type { Arrow, Key } from "../../hardware/keyboard.ts";

/** Boxes are indexed from 0 in row-major order. The last row may be incomplete. */
export interface GridShape {
  readonly boxCount: number;
  readonly rowCount: number;
  readonly columnCount: number;
}

const MAX_ROW_COUNT = 6;

export function getGridShape(pairCount: number): GridShape {
  const boxCount = 2 * pairCount;
  const rowCount = Math.min(MAX_ROW_COUNT, Math.floor(Math.sqrt(boxCount)));
  return { boxCount, rowCount, columnCount: Math.ceil(boxCount / rowCount) };
}

export const getRowIndex = (shape: GridShape, boxIndex: number): number =>
  Math.floor(boxIndex / shape.columnCount);

export const getColumnIndex = (shape: GridShape, boxIndex: number): number =>
  boxIndex % shape.columnCount;

/** Returns the box adjacent to `index` in the direction of `arrow`, or `undefined` at an edge. */
export function getNeighborIndex(shape: GridShape, index: number, arrow: Arrow) {
  const offsets = { up: -shape.columnCount, down: shape.columnCount, left: -1, right: 1 };
  const targetIndex = index + offsets[arrow];
  const isHorizontal = arrow === "left" || arrow === "right";
  if (isHorizontal && getRowIndex(shape, targetIndex) !== getRowIndex(shape, index))
    return undefined;
  return targetIndex >= 0 && targetIndex < shape.boxCount ? targetIndex : undefined;
}

/** Returns the arrows that move the cursor from `startIndex` to `endIndex`, and then RETURN. */
export function getKeysToReveal(shape: GridShape, startIndex: number, endIndex: number): Key[] {
  const rowDelta = getRowIndex(shape, endIndex) - getRowIndex(shape, startIndex);
  const columnDelta = getColumnIndex(shape, endIndex) - getColumnIndex(shape, startIndex);
  const verticalKeys = Array<Key>(Math.abs(rowDelta)).fill(rowDelta > 0 ? "down" : "up");
  const horizontalKeys = Array<Key>(Math.abs(columnDelta)).fill(columnDelta > 0 ? "right" : "left");
  // Move horizontally in the upper row, because the lower row may be incomplete.
  return rowDelta > 0
    ? [...horizontalKeys, ...verticalKeys, "return"]
    : [...verticalKeys, ...horizontalKeys, "return"];
}
