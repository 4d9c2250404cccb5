import { describe, expect, test } from "vitest";
import { PLAYER_TYPES } from "../../../src/games/cards/players.ts";
import { createListing } from "../../../src/games/memori/listing/listing.ts";
import { encodeText } from "../../../src/hardware/code-page.ts";
import { MESSAGES } from "../../../src/i18n/catalogs.ts";
import { LANGUAGES, selectLanguage } from "../../../src/i18n/languages.ts";
import { SYMBOL_SETS } from "../../../src/rom/presets.ts";
import { ROM_1989 } from "../../../src/rom/rom.ts";
import { createGameDriver, createHumanPlayers, getScreenRows } from "../../support/game-driver.ts";

const TRANSLATED_LANGUAGES = LANGUAGES.filter((language) => language !== "en");

/** Returns `[path, text]` for each message, with placeholders such as <0> as its arguments. */
function flattenMessages(value, path = "") {
  if (typeof value === "string") return [[path, value]];
  if (typeof value !== "function") {
    return Object.entries(value).flatMap(([key, child]) =>
      flattenMessages(child, `${path}.${key}`),
    );
  }
  return [[path, value(...Array.from({ length: value.length }, (_, index) => [`<${index}>`]))]];
}

const getPlaceholdersByPath = (language) =>
  new Map(
    flattenMessages(MESSAGES[language]).map(([path, text]) => [path, new Set(text.match(/<\d>/g))]),
  );

test.each(TRANSLATED_LANGUAGES)(
  "the %s catalog has the same keys and placeholders as English",
  (language) => {
    expect(getPlaceholdersByPath(language)).toEqual(getPlaceholdersByPath("en"));
  },
);

test.each(TRANSLATED_LANGUAGES)("the %s catalog has no untranslated sentence", (language) => {
  const englishTexts = new Map(flattenMessages(MESSAGES.en));
  const untranslatedMessages = flattenMessages(MESSAGES[language]).filter(
    ([path, text]) => text === englishTexts.get(path) && /[a-z] [a-z]/.test(text),
  );
  expect(untranslatedMessages).toEqual([]);
});

test("selectLanguage returns the first supported language, or English", () => {
  expect(selectLanguage(["fr-FR", "eu-ES", "es"])).toBe("eu");
  expect(selectLanguage(["est", "de"])).toBe("en");
});

// `ScreenWriter` throws on text outside the screen or code page 437, so rendering also validates it.
describe.each(LANGUAGES)("the %s catalog", (language) => {
  const messages = MESSAGES[language];
  const widestConfig = { lang: language, symbols: SYMBOL_SETS.alphabet, sessions: 9999 };

  test("every screen string is in code page 437, and has no double quote or control code", () => {
    const strings = flattenMessages([
      messages.listing,
      messages.memorama.screen,
      messages.page.startBlocked,
    ]).map(([, text]) => text);
    expect(strings.flatMap(encodeText).filter((code) => code < 32 || code === 34)).toEqual([]);
    expect(messages.page.startBlocked.length).toBeLessThan(40);
  });

  test("the line explanations match the listing's non-REM lines", () => {
    const lines = createListing({ rom: ROM_1989, messages: messages.listing }).filter(
      ({ basic }) => !basic.startsWith("REM"),
    );
    expect(Object.keys(messages.lineExplanations)).toEqual(
      lines.map(({ number }) => String(number)),
    );
  });

  test.each([27, 10])(
    "Memori's counters and result fit the frame at maximum length, with %i pairs found",
    (foundCount) => {
      const { game, state: initialState } = createGameDriver("memori", widestConfig);
      let state = {
        ...initialState,
        line: 230,
        variables: { ...initialState.variables, SESSIONS: 9999, FOUND: foundCount },
      };
      while (state.line !== 640) state = game.step(state).state;
      const rows = getScreenRows(state.screen);
      expect(rows[1]).toMatch(/^║.*║$/);
      expect(rows[1]).toContain(
        foundCount === 27 ? messages.listing.won("9999") : messages.listing.lost("17"),
      );
      expect(rows[21]).toMatch(
        new RegExp(
          `^╚ ${messages.listing.sessions} 9999 / 9999 .*${messages.listing.pairs} ${foundCount} / 27 ╝$`,
        ),
      );
      expect(rows[23]).toMatch(new RegExp(`│ *${messages.listing.playAgain} *│`));
      if (foundCount < 27)
        expect(rows[23]).toMatch(new RegExp(`^│ *${messages.listing.revealAll} *│`));
    },
  );

  test("Memorama's screens fit six of the longest names, in a six-way tie", () => {
    const longestName = "Bartolomeo";
    const driver = createGameDriver("memorama", { lang: language });
    expect(driver.screenText).toContain(messages.memorama.screen.start);
    driver.pressKeys("return", { players: PLAYER_TYPES.map((type) => ({ name: "", type })) });
    for (const type of PLAYER_TYPES)
      expect(driver.screenText).toContain(messages.memorama.screen.playerTypes[type]);
    expect(driver.screenText).toContain(messages.memorama.screen.playerCountPrompt);

    driver.pressKeys({ players: createHumanPlayers(...Array(6).fill(longestName)) }, "return");
    for (let playerIndex = 0; playerIndex < 5; playerIndex++)
      driver.playMatches(4).playMismatches();
    expect(driver.screenText).toContain(`►${longestName} 6`);
    expect(driver.playMatches(4).screenText).toContain(messages.memorama.screen.allPairsFound);
    expect(driver.pressKeys("return").screenText).toContain(
      messages.memorama.winner(`${longestName} 1`),
    );
    expect(driver.screenText).toContain(`${longestName} 6`);
  });

  test("Memorama's panel fits a computer player's maximum score and a five-digit turn number", () => {
    const { game, state } = createGameDriver("memorama", {
      ...widestConfig,
      players: [
        { name: "", type: "human" },
        { name: "", type: "perfect" },
      ],
    });
    const match = {
      ...state.match,
      turnNumber: 99999,
      scores: Array(2).fill({ pairCount: 26, lastPairTurn: 1 }),
    };
    expect(getScreenRows(game.getView({ ...state, match }).screen).join()).toContain(
      `${messages.memorama.screen.pairCounter(26)} ☻`,
    );
  });
});
