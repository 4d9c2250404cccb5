/** Parses a .BAS file or pasted text into numbered source lines. */
import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { utf8toString } from "@exodus/bytes/utf8.js";
import { getGlyph } from "../../hardware/code-page.ts";
import {
  createError,
  type ParseResult,
  toExcerpt,
  truncateErrors,
  type ValidationError,
} from "../../i18n/errors.ts";
import { findUnencodableCharacter, normalizeQuotes, toText } from "../encoding.ts";
import { MAX_LINE_LENGTH, MAX_LINE_NUMBER, MAX_PROGRAM_BYTES } from "../limits.ts";
import { parseNumberedLine } from "../parser/lexer.ts";
import type { SourceLine } from "../program.ts";
import { applyPatch, formatLine, getProgramSize } from "./lines.ts";

const EOF_MARKER = "\x1a";

/** The first byte that SAVE writes without `,A`: 255 if tokenized, 254 if also protected. */
const TOKENIZED_FILE_MARKERS = [255, 254];

const createFailure = (error: ValidationError): ParseResult<SourceLine[]> => ({
  value: [],
  errors: [error],
});

const TOO_LARGE_RESULT = createFailure(createError("programTooLarge", MAX_PROGRAM_BYTES / 1024));

/** Decodes `bytes` as Unicode if they have a BOM or are valid UTF-8, else as code page 437. */
export function parseProgramFile(bytes: Uint8Array): ParseResult<SourceLine[]> {
  if (bytes.length > MAX_PROGRAM_BYTES) return TOO_LARGE_RESULT;
  const hasBom = getBOMEncoding(bytes) !== null;
  const isTokenized = !hasBom && TOKENIZED_FILE_MARKERS.includes(bytes[0] ?? 0);
  if (isTokenized) return createFailure(createError("tokenizedProgram"));
  const text = hasBom ? legacyHookDecode(bytes) : decodeWithoutBom(bytes);
  return text.trim() === "" ? createFailure(createError("emptyProgram")) : parseProgramText(text);
}

function decodeWithoutBom(bytes: Uint8Array): string {
  try {
    return utf8toString(bytes);
  } catch {
    return toText(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  }
}

/** As at the prompt, lines may be in any order, and a repeated number replaces the earlier line. */
export function parseProgramText(text: string): ParseResult<SourceLine[]> {
  if (text.length > MAX_PROGRAM_BYTES) return TOO_LARGE_RESULT;
  const [programText = ""] = normalizeQuotes(text).split(EOF_MARKER);
  if (programText.includes("\0")) return createFailure(createError("binaryProgram"));
  const parsedLines: SourceLine[] = [];
  const errors: ValidationError[] = [];
  for (const [rowIndex, rowText] of programText.split(/\r\n?|\n/).entries()) {
    if (rowText.trim() === "") continue;
    const lineOrError = parseRow(rowText, rowIndex + 1);
    if ("code" in lineOrError) errors.push(lineOrError);
    else parsedLines.push(lineOrError);
  }
  const lines = applyPatch([], parsedLines);
  if (getProgramSize(lines) > MAX_PROGRAM_BYTES) return TOO_LARGE_RESULT;
  return { value: lines, errors: truncateErrors(errors, "tooManyProgramErrors") };
}

/** In program text, a control character other than tab represents its code page 437 glyph. */
const replaceControlCharacters = (text: string) =>
  text.replace(/[^\t -~\x80-\uffff]/g, (character) => getGlyph(character.charCodeAt(0)));

function parseRow(rowText: string, rowNumber: number): SourceLine | ValidationError {
  const line = parseNumberedLine(replaceControlCharacters(rowText));
  if (!line) return createError("missingLineNumber", rowNumber, toExcerpt(rowText.trim()));
  if (line.number > MAX_LINE_NUMBER)
    return createError("lineNumberTooLarge", rowNumber, MAX_LINE_NUMBER);
  const character = findUnencodableCharacter(line.text);
  if (character) return createError("unencodableCharacter", line.number, toExcerpt(character));
  if (formatLine(line).length > MAX_LINE_LENGTH)
    return createError("programLineTooLong", line.number, MAX_LINE_LENGTH);
  return line;
}
