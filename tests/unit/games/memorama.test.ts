import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { getDisplayNames, toScreenName } from "../../../src/games/memorama/names.ts";
import { MESSAGES } from "../../../src/i18n/catalogs.ts";
import {
  boxIndexesArbitrary,
  dealArbitrary,
  keysArbitrary,
  languageArbitrary,
  romArbitrary,
  SEEDED_RUN_OPTIONS,
} from "../../support/arbitraries.ts";
import { createGameDriver, createHumanPlayers } from "../../support/game-driver.ts";

const PLAYER_NAMES = ["Ane", "Jon", "Miren", "Unai", "Leire", "Iker"];
const createSymbols = (length) => Array.from({ length }, (_, index) => index + 1);
const createMatchDriver = (playerCount, options) =>
  createGameDriver("memorama", {
    players: createHumanPlayers(...PLAYER_NAMES.slice(0, playerCount)),
    ...options,
  });
const getScores = (driver) => driver.state.match.scores.map((score) => score.pairCount);

test("Memorama shows its five screens in order, and space on the last emits newGame", () => {
  const driver = createGameDriver("memorama", { symbols: [3, 4] });
  expect(driver.state.phase).toBe("start");
  expect(driver.pressKeys("return", "left", "right").state.players).toHaveLength(3);
  expect(driver.pressKeys("right", "right", "right", "right").state.players).toHaveLength(6);
  expect(
    driver.pressKeys({ players: createHumanPlayers("Ane", " ") }, "return").screenText,
  ).toMatch(/►Ane[^]*Player 2/);
  expect(driver.playMatches(2).screenText).toContain("THE END");
  expect(driver.pressKeys("return").view.status).toMatch(/^Ane wins! Pairs: Ane: 2, Player 2: 0/);
  expect(driver.pressKeys("space").events.at(-1)).toEqual({ kind: "newGame" });
});

test("a pair scores a point, is removed, and does not end the player's turn", () => {
  const driver = createMatchDriver(2).playMatches();
  expect(driver.findBoxes("taken")).toEqual(driver.pairs[0]);
  expect(getScores(driver)).toEqual([1, 0]);
  expect(driver.view.status).toContain("Ane's turn");
});

test("a mismatch advances to the next player, wrapping from the last to the first", () => {
  const driver = createMatchDriver(6);
  for (const name of [...PLAYER_NAMES.slice(1), "Ane"]) {
    expect(driver.playMismatches().view.status).toContain(`${name}'s turn`);
    expect(driver.screenText).toContain(`►${name}`);
  }
});

test("repeated clicks on a card reveal it once", () => {
  const driver = createMatchDriver(2).tapBoxes(5, 5, 5).advanceTime();
  expect([driver.findBoxes("up"), getScores(driver), driver.state.match.turnNumber]).toEqual([
    [5],
    [0, 0],
    1,
  ]);
});

test("clicks on taken boxes reveal nothing, and the cursor can move through them", () => {
  const driver = createMatchDriver(2, { symbols: [3, 4, 5] }).playMatches(2);
  driver.tapBoxes(...driver.findBoxes("taken")).advanceTime();
  expect([driver.findBoxes("up"), getScores(driver), driver.beepCount]).toEqual([[], [2, 0], 0]);
  expect(driver.screenText).toContain("▼");
  expect(driver.playMatches().state.phase).toBe("end");
});

test("input during the pause after a mismatch is discarded", () => {
  const driver = createMatchDriver(2).tapBoxes(0, 1, 2).pressKeys("right", "return");
  expect(driver.findBoxes("up")).toEqual([0, 1]);
  expect(driver.advanceTime().findBoxes("up")).toEqual([]);
});

test("input during the pause after a match is buffered", () => {
  const driver = createMatchDriver(2);
  const [thirdIndex] = driver.pairs[1];
  expect(driver.tapBoxes(...driver.pairs[0], thirdIndex).findBoxes("up")).toEqual(driver.pairs[0]);
  expect(driver.advanceTime().findBoxes("up")).toEqual([thirdIndex]);
});

describe("the tie-break", () => {
  test("of two tied players, the first to reach the final score wins", () => {
    const driver = createMatchDriver(2, { symbols: createSymbols(6) });
    driver
      .playMatches(1)
      .playMismatches()
      .playMatches(3)
      .playMismatches()
      .playMatches(2)
      .pressKeys("return");
    expect(getScores(driver)).toEqual([3, 3]);
    expect(driver.view.status).toMatch(
      /^Jon wins! .*first\. Jon got there on turn 5\. Ane got there on turn 8\./,
    );
    expect(driver.screenText).toMatch(/reached that score first[^]*► Jon +Turn 5[^]*Ane +Turn 8/);
  });

  test("of three tied players, the first to reach the final score wins", () => {
    const driver = createMatchDriver(3, { symbols: createSymbols(9) });
    driver
      .playMatches(1)
      .playMismatches()
      .playMatches(1)
      .playMismatches()
      .playMatches(3)
      .playMismatches()
      .playMatches(2)
      .playMismatches()
      .playMatches(2)
      .pressKeys("return");
    expect(getScores(driver)).toEqual([3, 3, 3]);
    expect(driver.screenText).toMatch(
      /Miren wins[^]*Miren +Turn 7[^]*Ane +Turn 10[^]*Jon +Turn 13/,
    );
  });

  test("the Winner screen omits the tie rule if there is no tie", () => {
    const driver = createMatchDriver(2, { symbols: createSymbols(3) })
      .playMatches(1)
      .playMismatches()
      .playMatches(2)
      .pressKeys("return");
    expect(driver.screenText).toContain("Jon wins");
    expect(driver.screenText).not.toContain("tie");
  });
});

describe("player names", () => {
  test.each([
    ["Íñigo", "Iñigo"],
    ["I\u0301n\u0303igo", "Iñigo"],
    ["Łucja", "Lucja"],
    ["<b>A&B", "<b>A&B"],
    ["👩‍👩‍👧李", undefined],
  ])("%s is drawn as %s", (name, expectedName) => {
    expect(toScreenName(name)).toBe(expectedName);
  });

  test.each([
    [
      ["Ane", "Jon", "Ane"],
      ["Ane 1", "Jon", "Ane 3"],
    ],
    [
      ["Íker", "Iker"],
      ["Íker 1", "Iker 2"],
    ],
    [
      ["Player 2", ""],
      ["Player 2 1", "Player 2 2"],
    ],
    [
      ["Ane", "Ane", "Ane 2"],
      ["Ane 1", "Ane 2", "Ane 2 3"],
    ],
  ])("the duplicate names in %j get player numbers", (names, expectedNames) => {
    expect(
      getDisplayNames(createHumanPlayers(...names), MESSAGES.en).map(
        ({ unicodeName }) => unicodeName,
      ),
    ).toEqual(expectedNames);
  });

  test("a non-Latin name is drawn as Player N, and appears unchanged in the status and legend", () => {
    const { screenText, view } = createGameDriver("memorama", {
      players: createHumanPlayers("Даша", "Маша", "Ane"),
    });
    expect(screenText).toMatch(/►Player 1[^]*Player 2[^]*Ane/);
    expect(view.status).toBe("Даша's turn. Pairs: Даша: 0, Маша: 0, Ane: 0.");
    expect(view.legend).toEqual(["Player 1: Даша", "Player 2: Маша"]);
  });
});

test("for any keys, at most two cards are face up and the scores sum to the taken pair count", async () => {
  const property = fc.property(
    romArbitrary,
    dealArbitrary,
    languageArbitrary,
    fc.integer({ min: 2, max: 6 }),
    keysArbitrary,
    (rom, deal, language, playerCount, pressedKeys) => {
      const driver = createMatchDriver(playerCount, { ...rom, deal, lang: language });
      for (const key of pressedKeys) {
        const { faces } = driver.pressKeys(key).state.match;
        const takenCodes = driver.table.filter((_, boxIndex) => faces[boxIndex] === "taken");
        expect(faces.filter((face) => face === "up").length).toBeLessThanOrEqual(2);
        expect(getScores(driver).reduce((sum, score) => sum + score)).toBe(takenCodes.length / 2);
        expect(new Set(takenCodes).size).toBe(takenCodes.length / 2);
        driver.advanceTime();
      }
    },
  );
  await fc.assert(property, { ...SEEDED_RUN_OPTIONS, numRuns: 30 });
});

test("both games find the same pairs for the same deal and taps", async () => {
  const property = fc.property(
    romArbitrary,
    dealArbitrary,
    boxIndexesArbitrary,
    (rom, deal, boxIndexes) => {
      const options = { ...rom, deal, sessions: 9999 };
      const [memoriDriver, memoramaDriver] = [
        createGameDriver("memori", options),
        createMatchDriver(3, options),
      ];
      for (const boxIndex of boxIndexes) {
        for (const driver of [memoriDriver, memoramaDriver])
          driver.tapBoxes(boxIndex % memoriDriver.table.length).advanceTime();
        const { faces, turnNumber } = memoramaDriver.state.match;
        expect(memoriDriver.findBoxes("found")).toEqual(
          faces.flatMap((face, index) => (face === "taken" ? [index] : [])),
        );
        expect(memoriDriver.state.variables.SESSIONS).toBe(turnNumber - 1);
      }
    },
  );
  await fc.assert(property, { ...SEEDED_RUN_OPTIONS, numRuns: 30 });
});

test("increasing the player count restores the players that a decrease removed", () => {
  const driver = createGameDriver("memorama", {
    draftPlayers: createHumanPlayers("Ane", "Jon", "Miren", "Unai"),
  }).pressKeys("left", "left", "right");
  expect(driver.state.players).toEqual(createHumanPlayers("Ane", "Jon", "Miren"));
  driver.pressKeys(driver.view.controls.find(({ id }) => id === "count-5").input);
  expect(driver.state.players).toEqual(createHumanPlayers("Ane", "Jon", "Miren", "Unai", ""));
});

test("with pause = 0, the second card stays visible for a minimum time unless input is pending", () => {
  const driver = createGameDriver("memorama", {
    pause: 0,
    players: createHumanPlayers("Ane", "Jon"),
  });
  expect(driver.tapBoxes(0, 1).advanceTime(500).findBoxes("up")).toEqual([0, 1]);
  expect(driver.advanceTime(200).findBoxes("up")).toEqual([]);
  expect(driver.tapBoxes(2, 3, 4).findBoxes("up")).toEqual([4]);
  expect(driver.view.turnLabel).toBe("Ane's turn.");
});
