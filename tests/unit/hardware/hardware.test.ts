import { expect, test } from "vitest";
import { getCharacterCode, getGlyph } from "../../../src/hardware/code-page.ts";
import { advanceSeed, INITIAL_SEED, randomize } from "../../../src/hardware/random.ts";
import { BLANK_SCREEN, ScreenWriter } from "../../../src/hardware/screen.ts";
import { getScreenRows } from "../../support/game-driver.ts";

test("advanceSeed produces GW-BASIC's seed sequence", () => {
  const generateSeeds = (seed) => [0, 1, 2].map(() => (seed = advanceSeed(seed)));
  expect(generateSeeds(INITIAL_SEED)).toEqual([2035917, 10936412, 14577071]);
  expect(generateSeeds(randomize(INITIAL_SEED, 1))).toEqual([6875740, 4214703, 10300342]);
});

test("each of the 256 codes maps to a unique glyph", () => {
  for (let code = 0; code < 256; code++) expect(getCharacterCode(getGlyph(code))).toBe(code);
  expect([3, 65, 165, 219, 256].map(getGlyph)).toEqual(["♥", "A", "Ñ", "█", "\0"]);
});

test("print pads numbers as BASIC does, and does not mutate the source screen", () => {
  const { screen } = new ScreenWriter(BLANK_SCREEN).locate(2, 3).print("A", 12, "B");
  expect(getScreenRows(screen)[1].trimEnd()).toBe("  A 12 B");
  expect(getScreenRows(BLANK_SCREEN).join("").trim()).toBe("");
});

test("print throws for text that is off screen or not in code page 437", () => {
  expect(() => new ScreenWriter().locate(1, 40).print("ab")).toThrow("Column 41 is off screen");
  expect(() => new ScreenWriter().print("Á")).toThrow("code page 437");
});
