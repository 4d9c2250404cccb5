import { getGlyph } from "../../hardware/code-page.ts";
import {
  BLACK,
  BLINK,
  BLUE,
  COLUMN_COUNT,
  GRAY,
  GREEN,
  LIGHT_BLUE,
  LIGHT_GREEN,
  ScreenWriter,
  WHITE,
  YELLOW,
} from "../../hardware/screen.ts";
import type { Box, ButtonControl, ScreenArea } from "../cards/game.ts";

const TABLE_COLOR = GREEN;

export const FOOTER_AREA: ScreenArea = { row: 23, column: 9, width: 24, height: 3 };

function getCardStyle(box: Box): [foreground: number, background: number, glyphs: string] {
  if ("code" in box) return [BLACK, GRAY, ` ${getGlyph(box.code)} `];
  return box.face === "down" ? [LIGHT_BLUE, BLUE, "▄▒▀"] : [LIGHT_GREEN, TABLE_COLOR, " · "];
}

/** Draws the elements of Memorama's screens on a cleared screen. */
export class MemoramaWriter extends ScreenWriter {
  constructor(title?: string) {
    super();
    this.color(GRAY, BLACK).cls().hideCursor();
    if (title === undefined) return;
    this.fillBackground(COLUMN_COUNT, 1);
    this.printCentered(1, title, WHITE, TABLE_COLOR);
  }

  printAt(row: number, column: number, text: string, foreground: number, background = BLACK): this {
    return this.color(foreground, background).locate(row, column).print(text);
  }

  printCentered(row: number, text: string, foreground: number, background = BLACK): void {
    const column = 1 + Math.floor((COLUMN_COUNT - text.length) / 2);
    this.printAt(row, column, text, foreground, background);
  }

  /** Fills `width` by `height` cells with `TABLE_COLOR`, from the top left corner. */
  fillBackground(width: number, height: number): void {
    const spaces = " ".repeat(width);
    for (let row = 1; row <= height; row++) this.printAt(row, 1, spaces, GRAY, TABLE_COLOR);
  }

  /** A card is 3 by 3 cells. The cursor also covers the rows above and below it. */
  drawCard(row: number, column: number, box: Box, hasCursor = false): void {
    const [foreground, background, glyphs] = getCardStyle(box);
    const borderColor = hasCursor ? YELLOW : TABLE_COLOR;
    for (let y = 0; y < 3; y++) {
      this.printAt(row + y, column, "▌", borderColor, background);
      this.color(foreground, background).print(glyphs.charAt(y));
      this.color(borderColor, background).print("▐");
    }
    if (!hasCursor) return;
    this.#drawCursorEdge(row - 1, column, "▄", "▼");
    this.#drawCursorEdge(row + 3, column, "▀", "▲");
  }

  #drawCursorEdge(row: number, column: number, borderGlyph: string, arrowGlyph: string): void {
    this.printAt(row, column, borderGlyph, YELLOW, TABLE_COLOR);
    this.color(YELLOW + BLINK, TABLE_COLOR).print(arrowGlyph);
    this.color(YELLOW, TABLE_COLOR).print(borderGlyph);
  }

  /** A frame is 3 rows high, which is the minimum touch target on the smallest phone. */
  drawFrame({ row, column, width }: ScreenArea, isSelected = false): void {
    const rowGlyphs = isSelected ? ["╔═╗", "║ ║", "╚═╝"] : ["┌─┐", "│ │", "└─┘"];
    rowGlyphs.forEach((glyphs, y) => {
      const text = glyphs.charAt(0) + glyphs.charAt(1).repeat(width - 2) + glyphs.charAt(2);
      this.printAt(row + y, column, text, isSelected ? YELLOW : LIGHT_GREEN);
    });
  }

  /** Draws a button and returns the control that overlays it. */
  drawButton(caption: string, control: Omit<ButtonControl, "kind">): ButtonControl {
    const { area, isSelected } = control;
    if (caption.length > area.width - 2)
      throw new RangeError(`Caption "${caption}" does not fit a button of width ${area.width}`);
    this.drawFrame(area, isSelected);
    const column = area.column + Math.floor((area.width - caption.length) / 2);
    this.printAt(area.row + 1, column, caption, isSelected ? YELLOW : WHITE);
    return { kind: "button", ...control };
  }

  /** Draws the centered button at the bottom of the screen, which enters RETURN. */
  drawFooterButton(id: string, caption: string, label: string): ButtonControl {
    return this.drawButton(caption, { id, label, area: FOOTER_AREA, input: "return" });
  }
}
