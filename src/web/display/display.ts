import { COLUMN_COUNT, isBlinkingCell, ROW_COUNT, type Screen } from "../../hardware/screen.ts";
import { Framebuffer, HEIGHT_PX, WIDTH_PX } from "./framebuffer.ts";
import { type Monitor, PALETTES } from "./monitors.ts";
import { createPixiRenderer, type PixiRenderer } from "./pixi-renderer.ts";

/** 8 CGA frames. The cursor toggles on every tick, and blinking text on every second tick. */
const BLINK_TICK_MS = (8 * 1000) / 59.92;
/** Blinking stops after this long without input, so that an idle page uses no CPU. */
const BLINK_TIMEOUT_MS = 30_000;
/** Above this scale the browser's interpolation is invisible, and a larger canvas is only slower. */
const MAX_SCALE = 6;
/** Each frame copies the entire canvas, so stretching up to this ratio is faster than a larger scale. */
const MAX_STRETCH_RATIO = 1.1;

/** Returns an integer, so that strokes have equal widths. The browser interpolates the remainder. */
function getScale(cssLengthPx: number, framebufferLengthPx: number): number {
  const exactScale = (cssLengthPx * devicePixelRatio) / framebufferLengthPx;
  return Math.min(Math.ceil(exactScale / MAX_STRETCH_RATIO), MAX_SCALE);
}

export const createDisplay = async (canvas: HTMLCanvasElement): Promise<Display> =>
  new Display(canvas, await createPixiRenderer(canvas));

/** Renders a `Screen` to the canvas, redrawing only the cells that changed. */
export class Display {
  readonly #canvas: HTMLCanvasElement;
  readonly #renderer: PixiRenderer;
  readonly #framebuffer = new Framebuffer();
  /** The last rendered value of each cell, with the cursor flag in bit 16; -1 if invalidated. */
  readonly #renderedCells = new Int32Array(COLUMN_COUNT * ROW_COUNT);
  readonly #reducedMotionQuery = matchMedia("(prefers-reduced-motion: reduce)");
  #screen: Screen | undefined;
  #monitor: Monitor = "colour";
  #scale: { readonly x: number; readonly y: number } | undefined;
  #blinkTick = 0;
  #blinkTimer: number | undefined;
  #blinkDeadlineMs = 0;

  constructor(canvas: HTMLCanvasElement, renderer: PixiRenderer) {
    this.#canvas = canvas;
    this.#renderer = renderer;
    new ResizeObserver(() => this.#updateScale()).observe(canvas);
    // A change of `devicePixelRatio` resizes the window but not the canvas.
    addEventListener("resize", () => this.#updateScale());
    addEventListener("pointerdown", () => this.resetBlinkTimeout());
    canvas.addEventListener("contextrestored", () => this.#renderAllCells());
    document.addEventListener("visibilitychange", () => this.#renderFrame());
    this.#reducedMotionQuery.addEventListener("change", () => this.#renderFrame());
  }

  /** Call on user input: restarts `BLINK_TIMEOUT_MS`, and resumes blinking if it had expired. */
  resetBlinkTimeout(): void {
    const hasExpired = performance.now() > this.#blinkDeadlineMs;
    this.#blinkDeadlineMs = performance.now() + BLINK_TIMEOUT_MS;
    if (hasExpired) this.#renderFrame();
  }

  showScreen(screen: Screen, monitor: Monitor): void {
    if (monitor !== this.#monitor) this.#renderedCells.fill(-1);
    else if (screen === this.#screen) return;
    this.#screen = screen;
    this.#monitor = monitor;
    this.#blinkDeadlineMs = performance.now() + BLINK_TIMEOUT_MS;
    this.#renderFrame();
  }

  #updateScale(): void {
    const { width, height } = this.#canvas.getBoundingClientRect();
    if (width * height === 0) return;
    const scale = { x: getScale(width, WIDTH_PX), y: getScale(height, HEIGHT_PX) };
    if (scale.x === this.#scale?.x && scale.y === this.#scale.y) return;
    this.#scale = scale;
    this.#renderer.setScale(scale.x, scale.y);
    this.#renderAllCells();
  }

  #renderAllCells(): void {
    this.#renderedCells.fill(-1);
    this.#renderFrame(this.#blinkTick);
  }

  /** Everything is visible at `blinkTick` 0, so a cursor that has just moved is never hidden. */
  #renderFrame(blinkTick = 0): void {
    // `#scale` is undefined until the first `ResizeObserver` callback.
    if (!this.#screen || !this.#scale) return;
    const { rows, row, column, isCursorVisible } = this.#screen;
    const palette = PALETTES[this.#monitor];
    let hasBlinkingText = false;
    rows.forEach((cells, y) => {
      const isCursorRow = isCursorVisible && y === row - 1;
      cells.forEach((cell, x) => {
        hasBlinkingText ||= isBlinkingCell(cell);
        const visibleCell = isBlinkingCell(cell) && blinkTick % 4 >= 2 ? cell & 0xff00 : cell;
        const hasCursor = isCursorRow && x === column - 1 && blinkTick % 2 === 0;
        const renderedCell = (Number(hasCursor) << 16) | visibleCell;
        if (renderedCell === this.#renderedCells[y * COLUMN_COUNT + x]) return;
        this.#renderedCells[y * COLUMN_COUNT + x] = renderedCell;
        this.#framebuffer.drawCell(y, x, visibleCell, palette, hasCursor);
      });
    });
    const dirtyRect = this.#framebuffer.takeDirtyRect();
    if (dirtyRect) this.#renderer.renderRect(this.#framebuffer.imageData, dirtyRect);

    this.#blinkTick = blinkTick;
    clearTimeout(this.#blinkTimer);
    if (isCursorVisible || hasBlinkingText) this.#scheduleBlink(isCursorVisible ? 1 : 2);
  }

  #scheduleBlink(tickCount: number): void {
    if (document.hidden || this.#reducedMotionQuery.matches) return;
    // Blinking stops only on a tick at which both the cursor and the text are visible.
    if (this.#blinkTick % 4 === 0 && performance.now() > this.#blinkDeadlineMs) return;
    const renderNextFrame = () => this.#renderFrame(this.#blinkTick + tickCount);
    this.#blinkTimer = window.setTimeout(renderNextFrame, tickCount * BLINK_TICK_MS);
  }
}
