import { describe, expect, test } from "vitest";
import { createListing } from "../../../src/games/memori/listing/listing.ts";
import { MESSAGES } from "../../../src/i18n/catalogs.ts";
import { readRecording } from "../../reference/recordings.ts";
import { SCENARIOS } from "../../reference/scenarios.ts";
import { createStateFormatter, createTranscript } from "../../reference/transcript.ts";
import { createGameDriver } from "../../support/game-driver.ts";

const SCENARIO_NAMES = Object.keys(SCENARIOS);

const isLineEntry = (entry) => /^\d/.test(entry);
const isBranchEntry = (entry) => entry.startsWith("if ");

/** Reports only the first difference and the 4 entries before it, out of thousands. */
function expectSameEntries(actualEntries, expectedEntries) {
  const mismatchIndex = expectedEntries.findIndex((entry, index) => entry !== actualEntries[index]);
  const endIndex = (mismatchIndex < 0 ? expectedEntries.length : mismatchIndex) + 1;
  const getExcerpt = (entries) => entries.slice(Math.max(0, endIndex - 5), endIndex);
  expect(getExcerpt(actualEntries)).toEqual(getExcerpt(expectedEntries));
}

test.each(SCENARIO_NAMES)("lines, variables, beeps and screens match PC-BASIC in %s", (name) => {
  const expectedEntries = readRecording(name).filter((entry) => !isBranchEntry(entry));
  expectSameEntries(createTranscript(SCENARIOS[name]()), expectedEntries);
});

describe("coverage of the listing", () => {
  const { rom, deal } = createGameDriver("memori");
  const lines = createListing({ rom, deal, messages: MESSAGES.en.listing });
  const coverage = new Set();
  let lineNumber;
  for (const entry of SCENARIO_NAMES.flatMap(readRecording)) {
    if (isLineEntry(entry)) coverage.add((lineNumber = entry.split(" ")[0]));
    else if (isBranchEntry(entry)) coverage.add(`${lineNumber} ${entry}`);
  }

  test("the recordings execute every line", () => {
    expect(lines.filter(({ number }) => !coverage.has(String(number)))).toEqual([]);
  });

  test("the recordings take both branches of every IF", () => {
    const ifLines = lines.filter(({ basic }) => /\bIF\b/.test(basic));
    expect(ifLines.length).toBeGreaterThan(20);
    expect(ifLines.filter(({ basic }) => /\bIF\b.*\bIF\b/.test(basic))).toEqual([]);
    const branches = ifLines.flatMap(({ number }) => [`${number} if true`, `${number} if false`]);
    expect(branches.filter((branch) => !coverage.has(branch))).toEqual([]);
  });
});

test.each([
  ["won", /You won.*Pairs 24 of 24/],
  ["lost-at-100", /Taula osoa ikusgai.*100 \/ 100/],
  ["won-on-the-last-session", /Has ganado.*Sesiones 3 de 3/],
  ["control-codes-and-a-short-row", /Se ve la tabla entera/],
  ["27-pairs", /Irabazi duzu.*27 \/ 27/],
])("the scenario %s ends with the status %s", (name, statusPattern) => {
  expect(SCENARIOS[name]().view.status).toMatch(statusPattern);
});

test("stepping through a game in the debugger matches PC-BASIC's lines and variables", () => {
  const driver = SCENARIOS.won();
  const { history } = driver.runner;
  const formatState = createStateFormatter();
  driver.debugger.seek(0);
  const actualEntries = [formatState(history.current.state)];
  while (history.current.step < history.latest.step) {
    driver.debugger.step();
    actualEntries.push(formatState(history.current.state));
  }

  // A wait for a key is one step, so PC-BASIC's empty INKEY$ iterations are removed. PRESS$ is
  // ignored, because those iterations clear it.
  const stripPressVariable = (entry) => entry.replace(/ PRESS\$=\w*/, "");
  const expectedEntries = readRecording("won")
    .filter(isLineEntry)
    .map(stripPressVariable)
    .filter((entry, index, entries) => entry !== entries[index - 1]?.split(" ")[0]);
  expectSameEntries(actualEntries.map(stripPressVariable), expectedEntries);
});
