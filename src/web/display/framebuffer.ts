import characterRom from "virtual:character-rom";
import { getAt } from "../../arrays.ts";
import {
  type Cell,
  COLUMN_COUNT,
  getBackground,
  getCellCode,
  getForeground,
  ROW_COUNT,
} from "../../hardware/screen.ts";

const CELL_SIZE_PX = 8;
const CURSOR_HEIGHT_PX = 2;
export const WIDTH_PX = COLUMN_COUNT * CELL_SIZE_PX;
export const HEIGHT_PX = ROW_COUNT * CELL_SIZE_PX;

export type DirtyRect = Readonly<Record<"x" | "y" | "width" | "height", number>>;

const EMPTY_BOUNDS = { left: WIDTH_PX, top: HEIGHT_PX, right: 0, bottom: 0 };

/** Converts 0xRRGGBB to an opaque little-endian RGBA pixel. */
const toPixel = (color: number): number =>
  0xff000000 | ((color & 0xff) << 16) | (color & 0xff00) | (color >> 16);

/** The CGA's 320 by 200 pixels, rasterized from its character ROM. */
export class Framebuffer {
  readonly imageData = new ImageData(WIDTH_PX, HEIGHT_PX);
  readonly #pixels = new Int32Array(this.imageData.data.buffer);
  #dirtyBounds = { ...EMPTY_BOUNDS };

  /** `rowIndex` and `columnIndex` are zero-based. `palette` maps color numbers to 0xRRGGBB. */
  drawCell(
    rowIndex: number,
    columnIndex: number,
    cell: Cell,
    palette: readonly number[],
    hasCursor: boolean,
  ): void {
    const foreground = toPixel(getAt(palette, getForeground(cell)));
    const background = toPixel(getAt(palette, getBackground(cell)));
    const glyphOffset = CELL_SIZE_PX * getCellCode(cell);
    const x = CELL_SIZE_PX * columnIndex;
    const y = CELL_SIZE_PX * rowIndex;
    for (let scanline = 0; scanline < CELL_SIZE_PX; scanline++) {
      const isCursorScanline = hasCursor && scanline >= CELL_SIZE_PX - CURSOR_HEIGHT_PX;
      const glyphBits = isCursorScanline ? 0xff : (characterRom[glyphOffset + scanline] ?? 0);
      let pixelIndex = (y + scanline) * WIDTH_PX + x;
      for (let bitMask = 0x80; bitMask > 0; bitMask >>= 1)
        this.#pixels[pixelIndex++] = glyphBits & bitMask ? foreground : background;
    }
    const bounds = this.#dirtyBounds;
    bounds.left = Math.min(bounds.left, x);
    bounds.top = Math.min(bounds.top, y);
    bounds.right = Math.max(bounds.right, x + CELL_SIZE_PX);
    bounds.bottom = Math.max(bounds.bottom, y + CELL_SIZE_PX);
  }

  /** Returns the bounding box of the cells drawn since the previous call, if there are any. */
  takeDirtyRect(): DirtyRect | undefined {
    const { left: x, top: y, right, bottom } = this.#dirtyBounds;
    this.#dirtyBounds = { ...EMPTY_BOUNDS };
    return right > x ? { x, y, width: right - x, height: bottom - y } : undefined;
  }
}
