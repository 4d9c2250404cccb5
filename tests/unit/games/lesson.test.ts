/** Runs each lesson step, and checks that every language's answers contain the resulting values. */
import { expect, test } from "vitest";
import { MEMORY_SIZES } from "../../../src/games/cards/computer-player.ts";
import { simulateDeals } from "../../../src/games/cards/statistics.ts";
import { createLessonSave, LESSON_STEPS } from "../../../src/games/memori/lesson.ts";
import { getGlyph } from "../../../src/hardware/code-page.ts";
import { MESSAGES } from "../../../src/i18n/catalogs.ts";
import { LANGUAGES } from "../../../src/i18n/languages.ts";
import { getWorstCaseSessionCount } from "../../../src/rom/presets.ts";
import { ROM_1989, toSeconds } from "../../../src/rom/rom.ts";
import { parseRomValue } from "../../../src/rom/values.ts";
import { createGameDriver, findPairs, getDealtTable } from "../../support/game-driver.ts";

function createLessonDriver(step, options) {
  const { config, inputLog } = createLessonSave(step, MESSAGES.en);
  const driver = createGameDriver("memori", {
    ...config.rom,
    deal: config.deal,
    inputLog,
    ...options,
  }).advanceTime();
  driver.debugger.seek(step.stopLine ? inputLog.targetStep : Infinity);
  if (!step.stopLine) driver.debugger.run();
  return driver;
}

const createPatchedDriver = (step) =>
  createLessonDriver(step, { source: { lines: [step.editedLine] }, inputLog: undefined });

function traceLines(driver, stepCount) {
  return Array.from({ length: stepCount }, () => (driver.debugger.step(), driver.state.line));
}

/** Each function returns, per question, the values that the answer must contain. */
const EXPECTED_VALUE_GETTERS = {
  deal: (step) => [[getGlyph(createLessonDriver(step).tapBoxes(2).view.table.boxes[2].code)]],

  shuffle(step) {
    const driver = createLessonDriver(step);
    const previousTable = driver.state.variables.TABLE;
    driver.debugger.step();
    const swappedIndexes = previousTable.flatMap((code, boxIndex) =>
      driver.state.variables.TABLE[boxIndex] === code ? [] : boxIndex,
    );
    expect(swappedIndexes).toHaveLength(2);
    return [
      [...swappedIndexes, ...swappedIndexes.map((boxIndex) => getGlyph(previousTable[boxIndex]))],
    ];
  },

  edge(step) {
    const driver = createLessonDriver(step);
    const lineNumbers = traceLines(driver, 10);
    const { COLUMN, CURSOR } = driver.state.variables;
    const assignmentLineNumber = driver.game
      .getListing()
      .find(({ text }) => text.startsWith("CURSOR=TARGET")).number;
    expect([CURSOR, lineNumbers.includes(assignmentLineNumber), lineNumbers.at(-1)]).toEqual([
      0,
      false,
      280,
    ]);
    return [[COLUMN, lineNumbers[lineNumbers.indexOf(400) - 1]], [assignmentLineNumber]];
  },

  miss(step) {
    const driver = createLessonDriver(step);
    const [nextLineNumber] = traceLines(driver, 2);
    const delayCounter = driver.state.variables["DELAY!"];
    driver.debugger.seek(driver.runner.history.current.lastInputStep);
    driver.tapBoxes(3 * 8 + 4).debugger.run();
    const { SESSIONS, FOUND, TABLE, SECOND } = driver.advanceTime().state.variables;
    expect(FOUND).toBe(1);
    return [[nextLineNumber], [delayCounter], [SESSIONS, getGlyph(TABLE[SECOND])]];
  },

  pause(step) {
    const driver = createLessonDriver(step).tapBoxes(0, 1);
    const pauseSeconds = toSeconds(driver.rom.pause, driver.rom);
    expect(driver.advanceTime(1000 * pauseSeconds - 1).findBoxes("up")).toHaveLength(2);
    expect(driver.advanceTime(1).findBoxes("up")).toHaveLength(0);
    return [[`${pauseSeconds} s`], []];
  },

  initials(step) {
    const driver = createLessonDriver({ ...step, rom: parseRomValue("symbols", "A,E").value });
    expect(parseRomValue("symbols", "A,A").errors).toHaveLength(1);
    return [
      [
        driver.game
          .getListing()
          .find(({ number }) => number === 630)
          .text.replace("DATA ", ""),
      ],
      [],
    ];
  },

  limit(step) {
    // The worst case for two pairs is one mismatch followed by two matches.
    const driver = createLessonDriver(step).playMismatches().playMatches(2);
    expect(driver.state.variables.SESSIONS).toBe(getWorstCaseSessionCount(driver.pairs.length));
    return [[driver.state.variables.SESSIONS]];
  },

  generous() {
    const results = [...simulateDeals(getDealtTable, 400, 1989)];
    const meanSessionCount =
      results.reduce((sum, { perfect }) => sum + perfect, 0) / results.length;
    const getWinRate = (difficulty) =>
      results.filter((sessionCounts) => sessionCounts[difficulty] <= 100).length / results.length;
    expect(getWinRate("average")).toBeGreaterThan(0.99);
    expect(Math.abs(getWinRate("forgetful") - 0.5)).toBeLessThan(0.12);
    return [
      [Math.round(meanSessionCount), getWorstCaseSessionCount(24)],
      [MEMORY_SIZES.average, MEMORY_SIZES.forgetful],
    ];
  },

  wrap(step) {
    const driver = createPatchedDriver(step).pressKeys("left").advanceTime();
    const { cursorIndex } = driver.view.table;
    expect(driver.beepCount).toBe(0);
    expect([driver.pressKeys("up").advanceTime().beepCount, driver.view.table.cursorIndex]).toEqual(
      [1, cursorIndex],
    );
    return [[cursorIndex], [370]];
  },

  spoil(step) {
    const { game, state } = createPatchedDriver(step);
    const table = Array.from(game.inspect(state).arrays.TABLE.values);
    const unshuffledTable = ROM_1989.symbols.flatMap((code) => [code, code]);
    expect(table).toEqual([...unshuffledTable.slice(1), unshuffledTable[0]]);
    const pairs = findPairs(table);
    return [[...pairs[0], ...pairs[1], ...pairs.at(-1)], [0]];
  },
};

test.each(LESSON_STEPS)(
  "the answers of lesson step $name contain the values that the machine produces",
  (step) => {
    const expectedValues = EXPECTED_VALUE_GETTERS[step.name](step);
    for (const language of LANGUAGES) {
      const { questions } = MESSAGES[language].lesson.steps[step.name];
      expect(questions).toHaveLength(expectedValues.length);
      questions.forEach(({ answer }, questionIndex) => {
        for (const expectedValue of expectedValues[questionIndex])
          expect(answer).toMatch(new RegExp(`(?<!\\d)${expectedValue}(?!\\d)`));
      });
    }
  },
);
