import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parseUrlParams, serializeUrlParams } from "../../../src/app/url-params.ts";
import { PLAYER_TYPES, validatePlayerName } from "../../../src/games/cards/players.ts";
import { MESSAGES } from "../../../src/i18n/catalogs.ts";
import { formatError } from "../../../src/i18n/errors.ts";
import { dealArbitrary, romArbitrary, SEEDED_RUN_OPTIONS } from "../../support/arbitraries.ts";

const RELEASED_LINKS = JSON.parse(readFileSync("tests/fixtures/release-1.0.0/links.json", "utf8"));

test.each(Object.entries(RELEASED_LINKS))(
  "the release-1 link %j keeps its meaning",
  (hash, expectedParams) => {
    expect(parseUrlParams(hash)).toEqual({ value: expectedParams, errors: [] });
  },
);

test.each([
  ["#deal=32768", /deal cannot be “32768”.*0 to 32767/],
  ["#deal=", /deal cannot be “”/],
  ["#deal=1.989", /thousands/],
  ["#deal=1&deal=2", /deal is given twice/],
  ["#sesions=4", /Did you mean sessions/],
  ["#lang=fr", /“fr”.*eu, es, en/],
  ["#game=chess", /“chess”.*memori, memorama/],
  ["#symbols=3,3", /twice/],
  ["#game=memorama&players=Ane", /2 to 6 names.*has 1/],
  ["#game=memorama&players=a,b,c,d,e,f,g", /2 to 6 names.*has 7/],
  ["#game=memorama&players=Ane,Maximiliano", /“Maximiliano” is too long.*10/],
  ["#game=memorama&players=Ane,%D1ora", /unreadable/],
  ["#game=memorama&players=a,b&seats=human", /seats needs one item for each name/],
  ["#game=memorama&players=a,b&seats=human,robot", /“robot”/],
  ["#players=Ane,Jon", /game=memorama/],
  ["#game=memorama&view=classroom", /game=memori/],
])("%s is rejected with the cause", (hash, expectedPattern) => {
  expect(parseUrlParams(hash).errors.map((error) => formatError(error, MESSAGES.en))).toEqual([
    expect.stringMatching(expectedPattern),
  ]);
});

test("any ROM and any names survive a round trip through a URL", async () => {
  const nameArbitrary = fc
    .string({
      unit: fc.oneof(
        fc.constantFrom(...Array.from("&=#,%+<>\"' ")),
        fc.string({ unit: "grapheme", maxLength: 1 }),
      ),
      maxLength: 10,
    })
    .map((text) => text.trim())
    .filter((text) => !validatePlayerName(text));
  const playerArbitrary = fc.record({
    name: nameArbitrary,
    type: fc.constantFrom(...PLAYER_TYPES),
  });
  const property = fc.property(
    romArbitrary,
    dealArbitrary,
    fc.array(playerArbitrary, { minLength: 2, maxLength: 6 }),
    (rom, deal, players) => {
      const urlParams = { game: "memorama", deal, players, rom };
      expect(
        parseUrlParams(new URL(serializeUrlParams(urlParams), "http://localhost/").hash),
      ).toEqual({
        value: urlParams,
        errors: [],
      });
    },
  );
  await fc.assert(property, { ...SEEDED_RUN_OPTIONS, numRuns: 300 });
});

test("enclosing brackets are stripped from a symbol list, and a lone bracket is a symbol", () => {
  expect(parseUrlParams('#symbols=[3, "A"]').value.rom.symbols).toEqual([3, 65]);
  expect(parseUrlParams("#symbols=[,A,]").value.rom.symbols).toEqual([91, 65, 93]);
});

test("seats accepts the aliases easy and medium", () => {
  const { players } = parseUrlParams("game=memorama&players=A,B&seats=Easy,medium").value;
  expect(players.map(({ type }) => type)).toEqual(["forgetful", "average"]);
});
