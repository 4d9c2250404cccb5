/** Parses the text of one ROM value from a file, a link, the editor or the listing. */
import * as v from "valibot";
import {
  getCharacterCode,
  getGlyph,
  isBlankCode,
  normalizeTypedText,
} from "../hardware/code-page.ts";
import {
  createError,
  type ParseResult,
  toExcerpt,
  truncateErrors,
  type ValidationError,
} from "../i18n/errors.ts";
import { hasInvalidUtf8, parseChoice, parseInteger } from "./fields.ts";
import {
  findDuplicateSymbol,
  MAX_SYMBOL_COUNT,
  MIN_SYMBOL_COUNT,
  type Rom,
  ROM_RANGES,
  type RomKey,
  symbolSchema,
} from "./rom.ts";

interface SymbolToken {
  readonly text: string;
  /** A quoted 3 is the character "3"; an unquoted 3 is code 3. */
  readonly isQuoted: boolean;
  /** The line number, if the token comes from a file. */
  readonly line?: number;
}

/** Fits all 256 symbol codes with their commas, which take 915 characters. */
export const MAX_VALUE_LENGTH = 1000;

/** Call before any other check: normalizing a run of combining marks takes quadratic time. */
export const validateLength = (key: RomKey, text: string): ValidationError | undefined =>
  text.trim().length > MAX_VALUE_LENGTH
    ? createError("valueTooLong", key, MAX_VALUE_LENGTH)
    : undefined;

export function parseRomValue(key: RomKey, input: string): ParseResult<Partial<Rom>> {
  const lengthError = validateLength(key, input);
  if (lengthError) return { value: {}, errors: [lengthError] };
  if (key === "symbols") return parseSymbols(tokenizeSymbols(input));
  const errors: ValidationError[] = [];
  const value =
    key === "edge_beep"
      ? parseChoice(key, input, ["true", "false"], errors) === "true"
      : parseInteger(key, input, ROM_RANGES[key], errors);
  return { value: errors.length > 0 ? {} : { [key]: value }, errors };
}

/** A list pasted from a file includes its brackets. A single bracket is a symbol. */
const stripBrackets = (text: string) => /^\s*\[([^,\s].*)\]\s*$/s.exec(text)?.[1] ?? text;

/** Splits JON or ♥♦♣ into characters. Text with digits or punctuation (3;4) stays one token. */
function splitUnquotedText(input: string): string[] {
  const text = normalizeTypedText(input);
  return /^[A-Za-z\P{ASCII}]+$/u.test(text) ? Array.from(text) : [text];
}

/** Unquoted commas and whitespace separate the tokens. */
const tokenizeSymbols = (input: string): SymbolToken[] =>
  [...stripBrackets(input).matchAll(/["“]([^"“”]+|")["”]|[^,\s]+/g)].flatMap<SymbolToken>(
    ([matchedText, quotedText]) =>
      quotedText === undefined
        ? splitUnquotedText(matchedText).map((text) => ({ text, isQuoted: false }))
        : { text: quotedText, isQuoted: true },
  );

/** `listLine` is the line number for an error that concerns the list rather than one token. */
export function parseSymbols(
  tokens: readonly SymbolToken[],
  listLine?: number,
): ParseResult<Partial<Rom>> {
  const errors: ValidationError[] = [];
  if (tokens.length < MIN_SYMBOL_COUNT || tokens.length > MAX_SYMBOL_COUNT) {
    const range = [MIN_SYMBOL_COUNT, MAX_SYMBOL_COUNT] as const;
    errors.push({ ...createError("invalidSymbolCount", tokens.length, ...range), line: listLine });
  }

  const digitToken = tokens.find(({ text, isQuoted }) => isQuoted && /^\d$/.test(text));
  if (digitToken && tokens.some(({ text, isQuoted }) => isQuoted && /^\d\d+$/.test(text))) {
    const { text, line } = digitToken;
    errors.push({ ...createError("ambiguousDigit", text, getCharacterCode(text) ?? 0), line });
    return { value: {}, errors };
  }

  const symbols: number[] = [];
  for (const token of tokens) {
    const codeOrError = parseSymbol(token);
    const isValid = typeof codeOrError === "number";
    const error = isValid ? validateUniqueness(codeOrError, symbols) : codeOrError;
    if (isValid) symbols.push(codeOrError);
    if (error) errors.push({ ...error, line: token.line });
  }
  return { value: { symbols }, errors: truncateErrors(errors) };
}

function validateUniqueness(code: number, previousCodes: number[]): ValidationError | undefined {
  const duplicateCode = findDuplicateSymbol(code, previousCodes);
  if (duplicateCode === undefined) return undefined;
  return duplicateCode === code
    ? createError("duplicateSymbol", code, isBlankCode(code) ? " " : getGlyph(code))
    : createError("duplicateBlankSymbol", duplicateCode, code);
}

function parseSymbol(token: SymbolToken): number | ValidationError {
  const text = normalizeTypedText(token.text);
  const isCode = (token.isQuoted ? /^\d\d+$/ : /^\d+$/).test(text);
  const code = isCode ? Number(text) : getCharacterCode(text);
  if (v.is(symbolSchema, code)) return code;

  if (hasInvalidUtf8(text)) return createError("invalidUtf8", `symbols = "${toExcerpt(text)}"`);
  const isSingleCharacter = !isCode && /^.\p{M}*$/u.test(text);
  return createError(isSingleCharacter ? "unencodableSymbol" : "invalidSymbol", toExcerpt(text));
}
