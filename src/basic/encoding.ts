/** BASIC strings are byte strings: one character per code page 437 byte, as ASC and `<` require. */
import { getCharacterCode, getGlyph, normalizeTypedText } from "../hardware/code-page.ts";

/** ■, which replaces a character that code page 437 lacks. */
export const REPLACEMENT_BYTE = "\xfe";

const NON_ASCII_PATTERN = /[^\p{ASCII}]/gu;

export const toBytes = (text: string): string =>
  text.replace(NON_ASCII_PATTERN, (glyph) => {
    const code = getCharacterCode(glyph);
    return code === undefined ? REPLACEMENT_BYTE : String.fromCharCode(code);
  });

/** Unlike `toGlyphs`, leaves codes below 32 as control characters. */
export const toText = (bytes: string): string =>
  bytes.replace(/[\x7f-\xff]/g, (byte) => getGlyph(byte.charCodeAt(0)));

export const toGlyphs = (bytes: string): string =>
  Array.from(bytes, (byte) => getGlyph(byte.charCodeAt(0) || 32)).join("");

/** `String.trim` would also remove bytes such as 160, which is á in code page 437. */
export const trimSpaces = (bytes: string): string => bytes.replace(/^ +| +$/g, "");

/** Returns the first character of `text` that code page 437 lacks. */
export const findUnencodableCharacter = (text: string): string | undefined =>
  text.match(NON_ASCII_PATTERN)?.find((character) => getCharacterCode(character) === undefined);

/** Reverts the typographic substitutions of word processors and phone keyboards. */
export const normalizeQuotes = (text: string): string =>
  normalizeTypedText(text).replace(/[“”„]/g, '"').replace(/[‘’]/g, "'");
