import * as fc from "fast-check";
import { expect, test } from "vitest";
import { serializeProgram } from "../../../src/basic/source/write.ts";
import { getListingLines } from "../../../src/games/memori/listing/listing.ts";
import { getPhase } from "../../../src/games/memori/view.ts";
import { MESSAGES } from "../../../src/i18n/catalogs.ts";
import { ROM_1989 } from "../../../src/rom/rom.ts";
import { ARROWS } from "../../../src/web/ui/debugger/memori/phase-diagram.tsx";
import {
  dealArbitrary,
  keysArbitrary,
  languageArbitrary,
  romArbitrary,
  SEEDED_RUN_OPTIONS,
} from "../../support/arbitraries.ts";
import { createGameDriver, getDealtTable } from "../../support/game-driver.ts";

const formatListing = (romValues, deal) =>
  Buffer.from(
    serializeProgram(
      getListingLines({ rom: { ...ROM_1989, ...romValues }, deal, messages: MESSAGES.en.listing }),
    ),
  ).toString("latin1");

test("an arrow at the edge of the table beeps and does not move the cursor", () => {
  const driver = createGameDriver("memori").pressKeys("up", "left");
  expect([driver.beepCount, driver.view.table.cursorIndex]).toEqual([2, 0]);
  driver.tapBoxes(47).pressKeys("right", "down");
  expect([driver.beepCount, driver.view.table.cursorIndex]).toEqual([4, 47]);
});

test("the cursor cannot enter a missing box of an incomplete last row", () => {
  const driver = createGameDriver("memori", { symbols: [1, 2, 3, 4, 5, 6, 7] })
    .tapBoxes(9)
    .pressKeys("down");
  expect([driver.beepCount, driver.view.table.cursorIndex]).toEqual([1, 9]);
});

test("RETURN twice on one box reveals it once and does not count a session", () => {
  const driver = createGameDriver("memori").pressKeys("return", "return");
  expect(driver.findBoxes("up")).toEqual([0]);
  expect(driver.view.status).toContain("Sessions 0 of 100");
});

test("a matched pair stays visible and increments both counters", () => {
  const driver = createGameDriver("memori").playMatches();
  expect(driver.findBoxes("found")).toEqual(driver.pairs[0]);
  expect(driver.view.status).toBe("A pair! Sessions 1 of 100. Pairs 1 of 24.");
});

test("a mismatch stays visible for pause / loops_per_second seconds", () => {
  const driver = createGameDriver("memori").tapBoxes(0, 1).advanceTime(1249);
  expect(driver.findBoxes("up")).toEqual([0, 1]);
  expect(driver.advanceTime(1).findBoxes("up")).toEqual([]);
  expect(driver.view.status).toBe("Sessions 1 of 100. Pairs 0 of 24.");
});

test.each(["j", "J"])("%s reveals every box only after the session limit is reached", (key) => {
  const driver = createGameDriver("memori", { sessions: 2 }).pressKeys(key).playMismatches(2);
  expect(driver.findBoxes("down")).toHaveLength(48);
  expect(driver.screenText).toContain("Game over. Pairs missing: 24");
  expect(driver.pressKeys(key).view.table.boxes.map(({ code }) => code)).toEqual(driver.table);
});

test("matching the last pair in the last session wins, and space then emits newGame", () => {
  const driver = createGameDriver("memori", { sessions: 3, symbols: [3, 4] })
    .playMismatches()
    .playMatches(2);
  expect(driver.screenText).toContain("Solved in 3 sessions!");
  expect(driver.pressKeys("space").events.at(-1)).toEqual({ kind: "newGame" });
});

test("deal 1989 produces the released table", () => {
  expect(getDealtTable(1989).join()).toMatchInlineSnapshot(
    `"240,24,3,156,29,227,9,35,20,9,24,227,15,5,63,234,6,236,11,35,6,5,1,12,1,36,63,19,3,14,36,15,11,14,234,156,19,21,4,20,30,30,29,21,236,240,4,12"`,
  );
});

test("the listing uses the article's line ranges and begins with the reconstruction notice", () => {
  const lines = getListingLines({ rom: ROM_1989, messages: MESSAGES.en.listing });
  // Every section begins with a REM of its topic, except the first, which begins with the notice.
  const topics = Object.entries(MESSAGES.en.listing.topics);
  const startIndexes = topics.map(([topic, title]) =>
    topic === "start" ? 0 : lines.findIndex(({ text }) => text === `REM ${title}`),
  );
  expect(startIndexes).not.toContain(-1);
  const ranges = topics.map(([topic], topicIndex) => {
    const sectionLines = lines.slice(startIndexes[topicIndex], startIndexes[topicIndex + 1]);
    return `${topic} ${sectionLines[0].number}-${sectionLines.at(-1).number}`;
  });
  expect(ranges).toEqual(
    expect.arrayContaining([
      "fill 50-130",
      "draw 140-190",
      "keys 260-420",
      "reveal 430-460",
      "compare 470-550",
      "results 580-690",
    ]),
  );
  expect(lines.filter(({ number }) => number % 10 !== 0)).toEqual([]);
  expect(formatListing({})).toMatch(/^10 REM .*reconstruction/);
});

test("ROM values and the deal are interpolated into the listing", () => {
  const lines = formatListing(
    { sessions: 40, pause: 99, symbols: [256, 13], beep_hz: 440 },
    5,
  ).split("\r\n");
  expect(lines).toEqual(
    expect.arrayContaining([
      "40 PAIRS=2:WIDE=2:RANDOMIZE 5",
      "220 LIMIT=40",
      "400 SOUND 440,4.55",
      "510 FOR DELAY!=1 TO 99:NEXT DELAY!",
      "630 DATA 256,13",
    ]),
  );
  expect(formatListing({})).toMatch(/RANDOMIZE TIMER\r\n[^]*\r\n400 BEEP\r\n/);
});

test("the classroom's diagram has exactly the game's phase transitions", () => {
  const { runner } = createGameDriver("memori", { symbols: [3, 4] })
    .playMismatches()
    .playMatches(2)
    .pressKeys("space");
  const transitions = new Set();
  let phase = "dealing";
  for (let step = 0; step <= runner.history.latest.step; step++) {
    const nextPhase = getPhase(runner.history.getSnapshot(step).state);
    if (nextPhase !== phase) transitions.add(`${phase} ${(phase = nextPhase)}`);
  }
  expect(transitions).toEqual(
    new Set(ARROWS.map(([sourcePhase, targetPhase]) => `${sourcePhase} ${targetPhase}`)),
  );
});

test("any deal has every symbol exactly twice", async () => {
  const property = fc.property(romArbitrary, dealArbitrary, (rom, deal) => {
    const sortCodes = (codes) => codes.toSorted((a, b) => a - b);
    expect(sortCodes(getDealtTable(deal, rom))).toEqual(
      sortCodes([...rom.symbols, ...rom.symbols]),
    );
  });
  await fc.assert(property, SEEDED_RUN_OPTIONS);
});

test("for any keys and ROM, at most two boxes are face up and the counters match the events", async () => {
  const property = fc.property(
    romArbitrary,
    dealArbitrary,
    languageArbitrary,
    keysArbitrary,
    (rom, deal, language, pressedKeys) => {
      const driver = createGameDriver("memori", { ...rom, deal, lang: language });
      for (const key of pressedKeys) {
        driver.pressKeys(key);
        if (driver.view.stage === "play")
          expect(driver.findBoxes("up").length).toBeLessThanOrEqual(2);
        driver.advanceTime();

        const revealEvents = driver.events.filter(({ kind }) => kind === "reveal");
        const foundPairCount = revealEvents.filter(
          ({ code }, index) => index % 2 === 1 && code === revealEvents[index - 1].code,
        ).length;
        const sessionCount = Math.floor(revealEvents.length / 2);
        expect(driver.state.variables).toMatchObject({
          SESSIONS: sessionCount,
          FOUND: foundPairCount,
        });
        expect(driver.findBoxes("found")).toHaveLength(2 * foundPairCount);
        expect(driver.view.stage === "over").toBe(
          sessionCount === rom.sessions || foundPairCount === rom.symbols.length,
        );
      }
    },
  );
  await fc.assert(property, SEEDED_RUN_OPTIONS);
});
