/** Parses TOML one key at a time: smol-toml stops at the first error and omits line numbers. */
import { parse, TomlError } from "smol-toml";
import { createError, type ParseResult, toExcerpt, type ValidationError } from "../i18n/errors.ts";
import { hasInvalidUtf8 } from "./fields.ts";
import { MAX_VALUE_LENGTH } from "./values.ts";

/** An assignment or table header, with all following lines up to the next one. */
export interface TomlStatement {
  readonly startLine: number;
  readonly lines: string[];
}

type TomlEntries = [key: string, value: unknown][];

const ASSIGNMENT_PATTERN = /^\s*["']?([^\s"'=#,[\]]+)["']?\s*=([^#]*)/;

const hasContent = (line: string) => /^\s*[^\s#]/.test(line);

/**
 * Firefox and WebKit take seconds to parse a huge integer, or throw. The truncated token still
 * exceeds `MAX_VALUE_LENGTH`, so it still fails validation.
 */
const truncateToken = (token: string) =>
  token.length > 2 * MAX_VALUE_LENGTH
    ? token.slice(0, MAX_VALUE_LENGTH) + token.slice(-MAX_VALUE_LENGTH)
    : token;

export function* splitStatements(text: string): Generator<TomlStatement> {
  const lines = text.replace(/[\w.]+/g, truncateToken).split(/\r\n?|\n/);
  let statement: TomlStatement = { startLine: 1, lines: [] };
  for (const [index, line] of lines.entries()) {
    if (ASSIGNMENT_PATTERN.test(line) || /^\s*\[\s*[a-z]/i.test(line)) {
      yield statement;
      statement = { startLine: index + 1, lines: [] };
    }
    statement.lines.push(line);
  }
  yield statement;
}

/** Returns the unparsed text on each side of the `=` in the statement's first line. */
export function splitAssignment({ lines }: TomlStatement): { key: string; rawValue: string } {
  const [, key = "", rawValue = ""] = ASSIGNMENT_PATTERN.exec(lines[0] ?? "") ?? [];
  return { key, rawValue: rawValue.trim() };
}

export function parseStatement(statement: TomlStatement): ParseResult<TomlEntries> {
  const { startLine, lines } = statement;
  const result = parseLenientToml(lines.join("\n"));
  if (!(result instanceof TomlError)) return { value: result, errors: [] };

  // TOML rejects 2,500 and True with a generic error. `parseRomValue` handles them as raw text.
  const { key, rawValue } = splitAssignment(statement);
  const isList = key.toLowerCase() === "symbols";
  if (!isList && result.line === 1 && /^[\w.,+-][\w.,\s]*$/.test(rawValue)) {
    const remainder = parseStatement({ startLine: startLine + 1, lines: lines.slice(1) });
    return { value: [[key, rawValue], ...remainder.value], errors: remainder.errors };
  }

  const precedingEntries = parseLenientToml(lines.slice(0, result.line - 1).join("\n"));
  const isUnclosed = precedingEntries instanceof TomlError;
  // An unclosed list fails at the end of the text, where the lines may be only comments.
  const lineIndex = isUnclosed
    ? lines.slice(0, result.line).findLastIndex(hasContent)
    : result.line - 1;
  const entries = isUnclosed ? [] : precedingEntries;
  const error = createSyntaxError(lines[lineIndex]?.trim() ?? "", isList && entries.length === 0);
  return { value: entries, errors: [{ ...error, line: startLine + lineIndex }] };
}

function createSyntaxError(lineText: string, isInList: boolean): ValidationError {
  const excerpt = toExcerpt(lineText);
  if (hasInvalidUtf8(lineText)) return createError("invalidUtf8", excerpt);
  if (!isInList) return createError("invalidSyntax", excerpt);
  const error = createError("invalidListSyntax", excerpt);
  return /\\|"""/.test(lineText) ? { ...error, hint: "escapeHint" } : error;
}

/** Returns each list item's index in `lines`, by parsing every line as a list of its own. */
export function getItemLineIndexes({ lines }: TomlStatement, itemCount: number): number[] {
  const lineIndexes: number[] = [];
  for (const [index, line] of lines.entries()) {
    if (lineIndexes.length >= itemCount) break;
    if (!hasContent(line)) continue;
    const unclosedList = index === 0 ? line : `items = [${line.replace(/^\s*,/, "")}`;
    const result = parseLenientToml(`${unclosedList}\n]`);
    const items = result instanceof TomlError ? undefined : result[0]?.[1];
    // The line with the closing bracket fails to parse, and contains all remaining items.
    const lineItemCount = Array.isArray(items) ? items.length : itemCount - lineIndexes.length;
    lineIndexes.push(...Array<number>(lineItemCount).fill(index));
  }
  return lineIndexes;
}

/** Accepts curly quotes (from phones and TextEdit) and no-break spaces (from web pages). */
function parseLenientToml(text: string): TomlEntries | TomlError {
  const result = parseToml(text);
  if (!(result instanceof TomlError)) return result;
  const normalizedText = text
    .replace(/[“”]/g, '"')
    .replace(/[‘’]/g, "'")
    .replace(/(?<!["'])\u00a0/g, " ");
  return normalizedText === text ? result : parseToml(normalizedText);
}

function parseToml(text: string): TomlEntries | TomlError {
  try {
    // With `integersAsBigInt`, a value of type number had a decimal point or an exponent.
    return Object.entries(parse(text, { integersAsBigInt: true }));
  } catch (error) {
    if (error instanceof TomlError) return error;
    throw error;
  }
}
