import { createError, toExcerpt, type ValidationError } from "../../i18n/errors.ts";

export const MIN_PLAYER_COUNT = 2;
export const MAX_PLAYER_COUNT = 6;
/** In grapheme clusters. */
export const MAX_NAME_LENGTH = 10;

/** The computer player's memory sizes, in increasing order. */
export const DIFFICULTIES = ["forgetful", "average", "perfect"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const PLAYER_TYPES = ["human", ...DIFFICULTIES] as const;
export type PlayerType = (typeof PLAYER_TYPES)[number];

export interface Player {
  readonly name: string;
  readonly type: PlayerType;
}

export const splitGraphemes = (text: string): string[] =>
  Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);

export function validatePlayerName(name: string): ValidationError | undefined {
  if (/[\p{Cc}\p{Cs}\ufffd]/u.test(name))
    return createError("invalidNameCharacter", toExcerpt(name));
  const isTooLong = name.length > MAX_NAME_LENGTH && splitGraphemes(name).length > MAX_NAME_LENGTH;
  return isTooLong ? createError("nameTooLong", toExcerpt(name), MAX_NAME_LENGTH) : undefined;
}
