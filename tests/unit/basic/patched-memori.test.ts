import { expect, test } from "vitest";
import { createPatchedMemori } from "../../../src/games/memori/patched.ts";
import { BREAK_CHARACTER } from "../../../src/hardware/keyboard.ts";
import { isBlinkingCell } from "../../../src/hardware/screen.ts";
import { MESSAGES } from "../../../src/i18n/catalogs.ts";
import { ROM_1989 } from "../../../src/rom/rom.ts";
import { createBasicDriver } from "../../support/basic-driver.ts";

function runPatchedMemori(textByLineNumber = {}) {
  const patch = Object.entries(textByLineNumber).map(([lineNumber, text]) => ({
    number: Number(lineNumber),
    text,
  }));
  return createBasicDriver(createPatchedMemori(ROM_1989, 1989, patch, MESSAGES.en)).runUntilInput();
}

test("Break shows a legible, working prompt, and CONT restores the table", () => {
  const driver = runPatchedMemori();
  const gameView = driver.view;
  driver.runStep({ text: BREAK_CHARACTER });
  expect(driver.screenText).toMatch(/\nBreak in 280\nOk$/);
  expect(driver.view).toMatchObject({ stage: "over", status: "Break in 280 Ok" });
  expect(driver.view.table).toBeUndefined();
  const { rows, row, isCursorVisible } = driver.view.screen;
  expect([isCursorVisible, rows[row - 2].some(isBlinkingCell)]).toEqual([true, false]);

  expect(driver.enterLines("PRINT TABLE(0)").view.status).toBe("240 Ok");
  driver.enterLines("LIST 470-490");
  expect(driver.screenText).toContain("\n490 FACE(FIRST)=2:FACE(SECOND)=2\nOk");
  expect(driver.enterLines("CONT").view).toEqual(gameView);
});

test("a line edited at the prompt takes effect after RUN", () => {
  const driver = runPatchedMemori().runStep({ text: BREAK_CHARACTER });
  driver.enterLines("220 limit=5", "RUN");
  expect(driver.listing).toContain("220 LIMIT=5");
  expect(driver.view.status).toBe("Sessions 0 of 5. Pairs 0 of 24.");
});

test("the area of the table is derived from TOP, SIDE and WIDE", () => {
  const { area, shape } = runPatchedMemori({ 40: "PAIRS=6:WIDE=6", 160: "TOP=5:SIDE=3" }).view
    .table;
  expect(area).toEqual({ row: 5, column: 2.5, width: 24, height: 6 });
  expect(shape).toEqual({ boxCount: 12, columnCount: 6, rowCount: 2 });
});

test.each([
  "WIDE=0",
  "WIDE=-3",
  "LAST=500",
  "LAST=-1",
  "CURSOR=99",
  "TOP=30",
  "ERASE FACE",
  "TABLE(0)=-1",
  "DEFSTR A-Z",
])("the view has no table after %s", (statement) => {
  const { view } = runPatchedMemori({ 275: `${statement}:WHILE INKEY$="":WEND` });
  expect([view.table, view.stage]).toEqual([undefined, "play"]);
});

test("a patched edge line plays its own sound instead of the ROM's beep", () => {
  const driver = runPatchedMemori({ 400: "SOUND 100,1.82" }).runStep("up").runUntilInput();
  expect(driver.events).toEqual([
    { kind: "edge", shouldBeep: false },
    { kind: "sound", frequencyHz: 100, durationMs: 100 },
  ]);
});

test("the status reports a mismatch during the pause that follows it", () => {
  const driver = runPatchedMemori().runStep("return").runUntilInput();
  driver.runStep("right").runUntilInput().runStep("return");
  while (driver.lineNumber !== 520) driver.runStep();
  expect(driver.view.status).toContain(MESSAGES.en.table.mismatch);
});

test("END in a patched line shows the prompt below the table", () => {
  expect(runPatchedMemori({ 275: "END" }).screenText).toMatch(/turn a box\nOk$/);
});

test("an error in a patched line is shown below the table with its line number", () => {
  const driver = runPatchedMemori({ 360: "IF FACE(-1) THEN 400" }).runStep("left").runUntilInput();
  expect(driver.screenText).toMatch(/\nIllegal function call in 360\nOk$/);
  expect(driver.inspection.error).toEqual({ kind: "illegalCall", line: 360 });
});
