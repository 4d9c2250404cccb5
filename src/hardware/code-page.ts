import { getAt } from "../arrays.ts";

/** The glyphs of code page 437, indexed by code. Codes below 32 have glyphs too. */
const GLYPHS =
  "\0☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼" +
  " !\"#$%&'()*+,-./0123456789:;<=>?" +
  "@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_" +
  "`abcdefghijklmnopqrstuvwxyz{|}~⌂" +
  "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒ" +
  "áíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐" +
  "└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀" +
  "αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0";

const CODES_BY_GLYPH = new Map(Array.from(GLYPHS, (glyph, code) => [glyph, code]));
// Codes 225 and 230 also represent Greek beta and mu.
CODES_BY_GLYPH.set("β", 225).set("μ", 230);

/** `code` is taken modulo 256, so a ROM can write code 0 as 256. */
export const getGlyph = (code: number): string => getAt(GLYPHS, code % 256);

export const getCharacterCode = (character: string): number | undefined =>
  CODES_BY_GLYPH.get(character);

export const isBlankCode = (code: number): boolean => [0, 32, 255].includes(code % 256);

/** Applies NFC and removes the variation selectors that phone keyboards append to ♥. */
export const normalizeTypedText = (text: string): string =>
  text.replace(/\p{Variation_Selector}/gu, "").normalize("NFC");

/** Throws a RangeError if a character of `text` is not in code page 437. */
export function encodeText(text: string): number[] {
  const codes = [];
  for (const character of text) {
    const code = CODES_BY_GLYPH.get(character);
    if (code === undefined) throw new RangeError(`"${character}" is not in code page 437`);
    codes.push(code);
  }
  return codes;
}
