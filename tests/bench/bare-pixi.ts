/** A page with the application's renderer and no game, to measure the cost of pixi alone. */
import { Framebuffer } from "../../src/web/display/framebuffer.ts";
import { createPixiRenderer } from "../../src/web/display/pixi-renderer.ts";

const PALETTE = [0x000000, 0xffff55];
const BLACK_CELL = 0x0000;
const YELLOW_CELL = 0x1000;

const renderer = await createPixiRenderer(document.querySelector("canvas"));
const framebuffer = new Framebuffer();
let cursorColumn = 0;

function moveCursor(columnOffset) {
  framebuffer.drawCell(0, cursorColumn, BLACK_CELL, PALETTE, false);
  framebuffer.drawCell(0, (cursorColumn += columnOffset), YELLOW_CELL, PALETTE, false);
  renderer.renderRect(framebuffer.imageData, framebuffer.takeDirtyRect());
}

renderer.setScale(3, 4);
moveCursor(0);
addEventListener("keydown", ({ key }) => moveCursor(key === "ArrowRight" ? 1 : -1));
