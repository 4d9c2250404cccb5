/** Parses and serializes rom.toml. */
import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import { getGlyph, isBlankCode } from "../hardware/code-page.ts";
import {
  createError,
  MAX_ERROR_COUNT,
  type ParseResult,
  toExcerpt,
  truncateErrors,
  type ValidationError,
} from "../i18n/errors.ts";
import type { FeatureMessages } from "../i18n/messages.ts";
import { createKeyParser, hasInvalidUtf8 } from "./fields.ts";
import { type Rom, ROM_1989, ROM_KEYS, type RomKey } from "./rom.ts";
import {
  getItemLineIndexes,
  parseStatement,
  splitAssignment,
  splitStatements,
  type TomlStatement,
} from "./toml.ts";
import { parseRomValue, parseSymbols, validateLength } from "./values.ts";

/** Callers need to read at most one byte more than this for `parseRomFile` to reject a file. */
export const MAX_ROM_FILE_BYTES = 1024 * 1024;

/** The result for a file that could not be read at all. */
export const createRomFailure = (error: ValidationError): ParseResult<Rom> => ({
  value: ROM_1989,
  errors: [error],
});

const attachLine = (errors: readonly ValidationError[], line: number): ValidationError[] =>
  errors.map((error) => ({ ...error, line }));

export function parseRomFile(bytes: Uint8Array): ParseResult<Rom> {
  if (bytes.length > MAX_ROM_FILE_BYTES) return createRomFailure(createError("romFileTooLarge"));

  const parseKey = createKeyParser(ROM_KEYS);
  const rom = { ...ROM_1989 };
  const errors: ValidationError[] = [];
  for (const statement of splitStatements(legacyHookDecode(bytes, "utf-8"))) {
    const { value: entries, errors: syntaxErrors } = parseStatement(statement);
    for (const [rawKey, tomlValue] of entries.slice(0, MAX_ERROR_COUNT + 1)) {
      const keyErrors: ValidationError[] = [];
      const key = parseKey(rawKey, keyErrors);
      errors.push(...attachLine(keyErrors, statement.startLine));
      if (key === undefined) continue;
      const result =
        key === "symbols"
          ? parseSymbolList(tomlValue, statement)
          : parseScalar(key, tomlValue, statement);
      if (result.errors.length === 0) Object.assign(rom, result.value);
      errors.push(...result.errors);
    }
    errors.push(...syntaxErrors);
    if (errors.length > MAX_ERROR_COUNT) break;
  }
  return { value: rom, errors: truncateErrors(errors) };
}

/** Returns undefined where the source text is needed instead: TOML parses 2.500 as 2.5. */
const toLosslessString = (tomlValue: unknown) =>
  ["string", "bigint", "boolean"].includes(typeof tomlValue) ? String(tomlValue) : undefined;

function parseScalar(key: RomKey, tomlValue: unknown, statement: TomlStatement) {
  const text = toLosslessString(tomlValue) ?? splitAssignment(statement).rawValue;
  const { value, errors } = hasInvalidUtf8(text)
    ? { value: {}, errors: [createError("invalidUtf8", toExcerpt(`${key} = ${text}`))] }
    : parseRomValue(key, text);
  return { value, errors: attachLine(errors, statement.startLine) };
}

function parseSymbolList(tomlValue: unknown, statement: TomlStatement): ParseResult<Partial<Rom>> {
  const { startLine, lines } = statement;
  if (!Array.isArray(tomlValue)) {
    const excerpt = toExcerpt(`symbols = ${splitAssignment(statement).rawValue}`);
    const error = createError("invalidListSyntax", excerpt);
    return { value: {}, errors: attachLine([error], startLine) };
  }
  // Validating the parsed items excludes comments from the length limit.
  const lengthError = validateLength("symbols", tomlValue.map(toLosslessString).join());
  if (lengthError) return { value: {}, errors: attachLine([lengthError], startLine) };

  const lineIndexes = getItemLineIndexes(statement, tomlValue.length);
  const floatLiterals = lines.flatMap((line) => line.replace(/#.*/, "").match(/\b\d+\.\d+/g) ?? []);
  const tokens = tomlValue.map((item: unknown, index) => {
    const lineIndex = lineIndexes[index] ?? 0;
    const floatLiteral = typeof item === "number" ? floatLiterals.shift() : undefined;
    return {
      text: toLosslessString(item) ?? toExcerpt(floatLiteral ?? lines[lineIndex]?.trim() ?? ""),
      isQuoted: typeof item === "string",
      line: startLine + lineIndex,
    };
  });
  return parseSymbols(tokens, startLine);
}

/** Writes `symbols` as numeric codes, which are valid in any encoding that an editor saves. */
export function serializeRom(rom: Rom, comments: FeatureMessages["romFile"]): string {
  const glyphs = rom.symbols.map((code) => (isBlankCode(code) ? "□" : getGlyph(code))).join(" ");
  const entries = ROM_KEYS.map((key) =>
    key === "symbols"
      ? `# ${comments[key]}\n# ${glyphs}\n${key} = [${rom.symbols.join(", ")}]`
      : `# ${comments[key]}\n${key} = ${rom[key]}`,
  );
  return `${[`# ${comments.heading}`, ...entries].join("\n\n")}\n`;
}
