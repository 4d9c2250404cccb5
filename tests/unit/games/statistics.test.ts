import * as fc from "fast-check";
import { expect, test } from "vitest";
import { startPlayback } from "../../../src/engine/debugger.ts";
import { countMissedMatches, countPerfectSessions } from "../../../src/games/cards/statistics.ts";
import { dealArbitrary, SEEDED_RUN_OPTIONS } from "../../support/arbitraries.ts";
import { createGameDriver, getDealtTable } from "../../support/game-driver.ts";

test.each([
  [[1, 1, 2, 2], 2],
  [[1, 2, 1, 2], 3],
  [[1, 2, 3, 1, 2, 3], 5],
  [[1, 2, 1, 2, 3, 3], 4],
])("perfect memory solves %j in %i sessions", (table, expectedCount) => {
  expect(countPerfectSessions(table)).toBe(expectedCount);
});

test("perfect memory solves any 24-pair deal in 24 to 47 sessions", async () => {
  const property = fc.property(dealArbitrary, (deal) => {
    const sessionCount = countPerfectSessions(getDealtTable(deal));
    return sessionCount >= 24 && sessionCount <= 47;
  });
  await fc.assert(property, SEEDED_RUN_OPTIONS);
});

test("a mismatch counts as a missed match only if the first card's match was revealed earlier", () => {
  const driver = createGameDriver("memori", { pause: 0 });
  const [[firstIndex, matchingIndex], [secondIndex], [thirdIndex], [fourthIndex]] = driver.pairs;
  const tapAndCountMisses = (...boxIndexes) =>
    countMissedMatches(
      driver.tapBoxes(...boxIndexes).advanceTime().runner.history.current.eventLog,
    );
  expect(tapAndCountMisses(firstIndex, secondIndex)).toBe(0);
  expect(tapAndCountMisses(firstIndex, thirdIndex)).toBe(0);
  expect(tapAndCountMisses(matchingIndex, fourthIndex)).toBe(1);
  expect(tapAndCountMisses(matchingIndex, firstIndex)).toBe(1);
});

test("playback replays a game with delays, and a key skips to its end without being recorded", () => {
  const driver = createGameDriver("memori", { symbols: [3, 4] })
    .playMismatches()
    .playMatches(2);
  const inputs = [...driver.runner.history.inputs];
  startPlayback(driver.runner);
  expect(driver.advanceTime(100).findBoxes("down")).toHaveLength(4);
  expect(driver.advanceTime().view.stage).toBe("over");
  startPlayback(driver.runner);
  expect(driver.advanceTime(300).pressKeys("return").view.stage).toBe("over");
  expect(driver.runner.history.inputs).toEqual(inputs);
});
