/** Vite plugins for the display chunk: its font and its size. */
import { readFileSync } from "node:fs";
import { convertIndexedToRgb, decode } from "fast-png";
import type { Plugin } from "vite";

const MODULE_ID = "virtual:character-rom";

/** Converts the font's 16 by 16 glyph sheet to the CGA's ROM layout: 8 bytes per glyph. */
function readCharacterRom(): Uint8Array {
  const image = decode(readFileSync("assets/font/cga-8x8.png"));
  const rgba = convertIndexedToRgb(image);
  return Uint8Array.from({ length: 256 * 8 }, (_, address) => {
    const [characterCode, scanline] = [address >> 3, address & 7];
    const pixelIndex =
      (8 * (characterCode >> 4) + scanline) * image.width + 8 * (characterCode & 15);
    let glyphBits = 0;
    for (let x = 0; x < 8; x++)
      glyphBits = 2 * glyphBits + (rgba[4 * (pixelIndex + x) + 3] ? 1 : 0);
    return glyphBits;
  });
}

/** Decodes at build time, because browsers that resist fingerprinting add noise to `getImageData`. */
export const createCharacterRomPlugin = (): Plugin => ({
  name: "character-rom",
  resolveId: (id) => (id === MODULE_ID ? `\0${MODULE_ID}` : undefined),
  load: (id) =>
    id === `\0${MODULE_ID}` ? `export default [${readCharacterRom().join()}];` : undefined,
});

/**
 * Importing pixi registers loaders for video, sprite sheets and browser events, which the renderer
 * does not use. Tree-shaking them and pixi's developer warnings removes 6% of the first load's bytes.
 */
export const createPixiTreeShakingPlugin = (): Plugin => ({
  name: "without-pixi-loaders",
  apply: "build",
  config: () => ({
    build: { rolldownOptions: { treeshake: { manualPureFunctions: ["deprecation", "warn"] } } },
  }),
  transform: {
    filter: { id: /pixi\.js\/lib\/(index|spritesheet\/init|rendering\/init)\.mjs$/ },
    handler: () => ({ moduleSideEffects: false }),
  },
});
