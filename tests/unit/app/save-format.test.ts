import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { getMatchingKeys } from "../../../src/app/lookup-keys.ts";
import { groupCopiesByGame, parseSaveV1 } from "../../../src/app/save-format-1.ts";
import { parseSave, parseSaveHeader, serializeSave } from "../../../src/app/save-format.ts";
import { createGameDriver, createHumanPlayers } from "../../support/game-driver.ts";

const readFixture = (name) =>
  readFileSync(new URL(`../../fixtures/release-1.0.0/${name}.json`, import.meta.url), "utf8");

const resumeGame = ({ config: { game, rom, ...otherConfig }, inputLog }) =>
  createGameDriver(game, { ...rom, ...otherConfig, inputLog });

const getSaveKeys = ({ config, summary }) => getMatchingKeys(config, summary);

const METADATA = { id: "a", revision: 1, order: 1, playedAt: 0 };

test("a version 1 save of Memori resumes at its saved position", () => {
  expect(resumeGame(parseSaveV1(readFixture("save-1-memori"))).view.status).toBe(
    "♣, code 5. ♥, code 3. No pair. Sessions 2 of 40. Pairs 0 of 4.",
  );
});

test("a version 1 save of Memorama resumes at its saved position", () => {
  expect(resumeGame(parseSaveV1(readFixture("save-1-memorama"))).view.status).toBe(
    "♥, code 3. Player 2's turn. Pairs: Íñigo: 0, Player 2: 0, PC: 0.",
  );
});

test.each([
  ["truncated", (text) => text.slice(0, 100), "corrupt"],
  ["null", () => "null", "corrupt"],
  ["invalid (unknown key)", (text) => text.replace('"up"', '"sideways"'), "corrupt"],
  ["invalid (duplicate symbol)", (text) => text.replace("3,4", "3,3"), "corrupt"],
  ["of version 2", (text) => text.replace('"version":1', '"version":2'), "unsupportedVersion"],
])("a format-1 item that is %s is rejected", (_, corruptText, expectedError) => {
  expect(parseSaveV1(corruptText(readFixture("save-1-memori")))).toBe(expectedError);
});

test("copies are grouped under the longest one, and diverged copies stay separate", () => {
  const createCopy = (name, savedAt, inputs, deal = 1) => ({
    name,
    savedAt,
    config: createGameDriver("memori", { deal }).config,
    inputLog: { inputs, isBusy: false },
  });
  const groups = groupCopiesByGame([
    createCopy("start", 9, ["down"]),
    createCopy("longest", 5, ["down", "right", "return"]),
    createCopy("diverged", 1, ["down", "down"]),
    createCopy("other deal", 7, ["down"], 2),
  ]);
  expect(groups.map((copies) => copies.map(({ name }) => name))).toEqual([
    ["diverged"],
    ["longest", "start"],
    ["other deal"],
  ]);
});

test("a save survives a round trip through its record", () => {
  const { save } = createGameDriver("memorama", { draftPlayers: createHumanPlayers("Ane", "李") })
    .pressKeys("return")
    .playMatches()
    .tapBoxes(0);
  expect(parseSave(structuredClone(serializeSave(save, METADATA)))).toEqual(save);
});

test("a corrupt record and an unsupported version are distinguished", () => {
  const record = serializeSave(createGameDriver("memori").tapBoxes(3).save, METADATA);
  expect(parseSaveHeader({ ...record, setup: {} })).toBe("corrupt");
  expect(parseSave({ ...record, inputs: '["sideways"]' })).toBe("corrupt");
  expect(parseSaveHeader({ version: 3 })).toBe("unsupportedVersion");
});

test("the lookup keys match the released ones", () => {
  expect(
    getSaveKeys(
      createGameDriver("memorama", { symbols: [3, 4], players: createHumanPlayers("Ane ", "") })
        .save,
    ),
  ).toEqual([
    '["memorama",[[3,4]],null,null]',
    '["memorama",[[3,4]],null,[["Ane","human"],["","human"]]]',
    '["memorama",[[3,4]],1989,null]',
    '["memorama",[[3,4]],1989,[["Ane","human"],["","human"]]]',
  ]);
  expect(getSaveKeys(createGameDriver("memori", { symbols: [3, 4] }).save)[1]).toBe(
    '["memori",[[3,4],100],1989,null]',
  );
});
