import { getGlyph, isBlankCode } from "../../hardware/code-page.ts";
import type { Messages } from "../../i18n/messages.ts";
import type { Box, TableView } from "./game.ts";
import { getColumnIndex, getRowIndex, type GridShape } from "./grid.ts";

export const formatSymbolLabel = (code: number, { table: labels }: Messages): string =>
  labels.symbolLabel(isBlankCode(code) ? labels.blankSymbol : getGlyph(code), code);

export function formatBoxLabel(shape: GridShape, boxIndex: number, box: Box, messages: Messages) {
  const labels = messages.table;
  const content = "code" in box ? formatSymbolLabel(box.code, messages) : labels[box.face];
  return labels.boxLabel(
    getRowIndex(shape, boxIndex) + 1,
    getColumnIndex(shape, boxIndex) + 1,
    box.face === "found" ? labels.foundLabel(content) : content,
  );
}

/** Returns a status sentence for each box that is face up and not yet matched. */
export const formatFaceUpLabels = ({ boxes }: TableView, messages: Messages): string[] =>
  boxes.flatMap((box) => (box.face === "up" ? [`${formatSymbolLabel(box.code, messages)}.`] : []));
