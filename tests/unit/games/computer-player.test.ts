import { expect, test } from "vitest";
import { chooseBox } from "../../../src/games/cards/computer-player.ts";
import { simulateDeals } from "../../../src/games/cards/statistics.ts";
import { ROM_1989 } from "../../../src/rom/rom.ts";
import { createGameDriver, createSeededRandom, getDealtTable } from "../../support/game-driver.ts";

const DEAL_COUNT = 2000;
const getMean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const getStandardDeviation = (values, mean = getMean(values)) =>
  Math.sqrt(getMean(values.map((value) => (value - mean) ** 2)));
const simulateGames = (pairCount, dealCount) =>
  Array.from(
    simulateDeals(
      (deal) => getDealtTable(deal, { symbols: ROM_1989.symbols.slice(0, pairCount) }),
      dealCount,
      1989,
    ),
  );

test.each([
  [2, 8 / 3],
  [3, 13 / 3],
  [4, 622 / 105],
  [24, 38.216],
])(
  "the mean session count of perfect memory for %i pairs is within sampling error of theory",
  (pairCount, expectedMean) => {
    const sessionCounts = simulateGames(pairCount, DEAL_COUNT).map(({ perfect }) => perfect);
    expect(Math.abs(getMean(sessionCounts) - expectedMean)).toBeLessThan(
      (3 * getStandardDeviation(sessionCounts)) / Math.sqrt(DEAL_COUNT),
    );
    expect(Math.max(...sessionCounts)).toBeLessThanOrEqual(2 * pairCount - 1);
  },
);

test("each difficulty needs significantly fewer sessions than the previous one", () => {
  const results = simulateGames(24, 300);
  const [forgetfulCounts, averageCounts, perfectCounts] = ["forgetful", "average", "perfect"].map(
    (difficulty) => results.map((sessionCounts) => sessionCounts[difficulty]),
  );
  expect(getMean(forgetfulCounts)).toBeGreaterThan(1.5 * getMean(averageCounts));
  expect(getMean(averageCounts)).toBeGreaterThan(1.2 * getMean(perfectCounts));
  expect(Math.abs(getStandardDeviation(perfectCounts) - 1.04)).toBeLessThan(0.1);
});

test("chooseBox completes a pair only if the other card is still in memory", () => {
  const revealedCards = [
    [0, 9],
    [1, 1],
    [2, 2],
    [3, 3],
    [4, 4],
    [5, 5],
    [6, 9],
  ];
  const log = revealedCards.reduce(
    (previous, [boxIndex, code]) => ({ event: { kind: "reveal", boxIndex, code }, previous }),
    undefined,
  );
  const faces = Array(48).fill("down").with(6, "up");
  expect(chooseBox(faces, log, "average", createSeededRandom(1))).toBe(0);
  expect(chooseBox(faces, log, "forgetful", () => 20)).toBe(20);
});

test("autoplay wins Memori with arrow and RETURN inputs, after an initial delay", () => {
  const driver = createGameDriver("memori");
  driver.input.autoplayDifficulty = "perfect";
  expect(driver.advanceTime(599).runner.history.inputs).toEqual([]);
  expect(driver.advanceTime().view.status).toMatch(/You won/);
  expect(driver.state.variables.SESSIONS).toBeLessThanOrEqual(47);
  expect(new Set(driver.runner.history.inputs)).toEqual(
    new Set(["up", "down", "left", "right", "return"]),
  );
  expect(driver.beepCount).toBe(0);
});

test("a key press stops autoplay", () => {
  const driver = createGameDriver("memori");
  driver.input.autoplayDifficulty = "perfect";
  driver.advanceTime(5000).pressKeys("up").advanceTime();
  expect([driver.input.autoplayDifficulty, driver.view.stage, driver.timers.size]).toEqual([
    undefined,
    "play",
    0,
  ]);
});

test("a Memorama computer player plays only its own turn, during which user input is ignored", () => {
  const players = [
    { name: "Ane", type: "human" },
    { name: "PC", type: "perfect" },
  ];
  const driver = createGameDriver("memorama", { players }).tapBoxes(0, 1).advanceTime(1250);
  expect(driver.view.status).toContain("PC's turn");
  expect(driver.tapBoxes(5).pressKeys("return").findBoxes("up")).toEqual([]);
  expect(driver.advanceTime().view.status).toContain("Ane's turn");
  expect([driver.findBoxes("up"), driver.timers.size]).toEqual([[], 0]);
});
