/**
 * A test case is a program and its keyboard input. In programs/*.txt, each case starts with
 * `=== name`. A row such as `> 12,3` is typed followed by RETURN, and `>> "\u0000H"` is a JSON
 * string of raw keys. If the first row is `prompt`, the program is loaded but not run.
 *
 * A recording has one JSON line per case, with the screen at each wait for a key: `rows` as byte
 * strings, `colours` as hexadecimal attributes, and `cursor` as a row and a column.
 */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { getCellCode } from "../../src/hardware/screen.ts";
import { loadProgram } from "../support/basic-driver.ts";
import { generateExpressionCases, generateProgramCases } from "./program-generator.ts";
import { computeHash } from "./recordings.ts";

const PROGRAM_DIRECTORY = join(import.meta.dirname, "programs");

function parseCases(text) {
  const [, ...sections] = text.split(/^=== /m).map((section) => section.trimEnd().split("\n"));
  return sections.map(([name, ...rows]) => ({
    name,
    startsAtPrompt: rows[0] === "prompt",
    lines: rows.filter((row) => /^\d/.test(row)),
    inputs: rows
      .filter((row) => row.startsWith(">"))
      .map((row) => (row.startsWith(">>") ? JSON.parse(row.slice(2)) : `${row.slice(2)}\r`)),
  }));
}

/** Test cases by recording name. */
export const CASE_GROUPS = {
  ...Object.fromEntries(
    readdirSync(PROGRAM_DIRECTORY).map((fileName) => [
      fileName.replace(".txt", ""),
      parseCases(readFileSync(join(PROGRAM_DIRECTORY, fileName), "utf8")),
    ]),
  ),
  "generated-expressions": generateExpressionCases(1989, 30),
  "generated-doubles": generateExpressionCases(1990, 30, true),
  "generated-programs": generateProgramCases(1989, 40),
};

/** The prefix and the hashed keys are part of the recording format. */
export function formatGroupHeader(testCases) {
  const records = testCases.map(({ name, startsAtPrompt, lines, inputs }) => ({
    name,
    atPrompt: startsAtPrompt,
    lines,
    typed: inputs,
  }));
  return `sessions ${computeHash(JSON.stringify(records))}`;
}

const serializeScreen = ({ rows, row, column }) => ({
  rows: rows.map((cells) => String.fromCharCode(...cells.map(getCellCode)).replace(/ +$/, "")),
  colours: rows.map((cells) =>
    cells.map((cell) => (cell >> 8).toString(16).padStart(2, "0")).join(""),
  ),
  cursor: [row, column],
});

/** Runs a test case in the interpreter, and returns its screens in the recording format. */
export function captureScreens({ lines, startsAtPrompt, inputs }) {
  const driver = loadProgram(lines.join("\n"), { startsAtPrompt }).runUntilInput();
  const screens = [driver.view.screen, ...inputs.map((text) => driver.typeText(text).view.screen)];
  return screens.map(serializeScreen);
}
