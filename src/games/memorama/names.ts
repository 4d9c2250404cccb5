/** Formats the players' names for the code page 437 screen and for the page. */
import { getAt } from "../../arrays.ts";
import { getCharacterCode, normalizeTypedText } from "../../hardware/code-page.ts";
import type { Messages } from "../../i18n/messages.ts";
import type { Match } from "../cards/match.ts";
import { type Player, splitGraphemes } from "../cards/players.ts";

/** Letters that NFD does not decompose, and the apostrophe that phone keyboards insert. */
const ASCII_FALLBACKS: Record<string, string> = {
  Ł: "L",
  ł: "l",
  Ø: "O",
  ø: "o",
  Đ: "D",
  đ: "d",
  ı: "i",
  "’": "'",
};

/** Transliterates `name` to code page 437, one cell per grapheme, or returns `undefined`. */
export function toScreenName(name: string): string | undefined {
  if (/^[ -~]*$/.test(name)) return name;
  const glyphs = splitGraphemes(normalizeTypedText(name)).map((grapheme) => {
    const baseLetter = grapheme.normalize("NFD").replace(/\p{M}/gu, "");
    return [grapheme, baseLetter, ASCII_FALLBACKS[baseLetter] ?? ""].find(getCharacterCode);
  });
  return glyphs.includes(undefined) ? undefined : glyphs.join("");
}

export interface DisplayName {
  readonly unicodeName: string;
  /** "Player N" if `unicodeName` cannot be transliterated. */
  readonly screenName: string;
}

const appendPlayerNumber = (name: DisplayName, playerIndex: number): DisplayName => ({
  unicodeName: `${name.unicodeName} ${playerIndex + 1}`,
  screenName: `${name.screenName} ${playerIndex + 1}`,
});

const hasDuplicate = (name: DisplayName, names: readonly DisplayName[]) =>
  names.some(
    (otherName) =>
      otherName !== name &&
      (otherName.screenName === name.screenName || otherName.unicodeName === name.unicodeName),
  );

/** Returns a unique, non-empty name for each player. Duplicates get the player's number. */
export function getDisplayNames(players: readonly Player[], messages: Messages): DisplayName[] {
  const names = players.map(({ name }, playerIndex) => {
    const defaultName = messages.memorama.defaultPlayerName(playerIndex + 1);
    const unicodeName = name.trim() || defaultName;
    return { unicodeName, screenName: toScreenName(unicodeName) ?? defaultName };
  });
  const numberedNames = names.map((name, playerIndex) =>
    hasDuplicate(name, names) ? appendPlayerNumber(name, playerIndex) : name,
  );
  // "Ane", "Ane" and "Ane 2" still collide. Numbering every name makes them unique.
  const hasCollision = numberedNames.some((name) => hasDuplicate(name, numberedNames));
  return hasCollision ? names.map(appendPlayerNumber) : numberedNames;
}

/** Returns a "Player N: name" line for each name that the screen cannot draw. */
export const formatLegend = (players: readonly Player[], messages: Messages): string[] =>
  players.flatMap(({ name }, playerIndex) =>
    toScreenName(name) === undefined
      ? [`${messages.memorama.defaultPlayerName(playerIndex + 1)}: ${name.trim()}`]
      : [],
  );

export const formatScores = ({ scores }: Match, names: DisplayName[], messages: Messages): string =>
  messages.memorama.scoreSummary(
    scores.map(
      (score, playerIndex) => `${getAt(names, playerIndex).unicodeName}: ${score.pairCount}`,
    ),
  );
