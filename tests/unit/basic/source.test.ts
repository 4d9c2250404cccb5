import * as fc from "fast-check";
import { expect, test } from "vitest";
import { findParseError } from "../../../src/basic/parser/parse-line.ts";
import { applyPatch, diffLines } from "../../../src/basic/source/lines.ts";
import { parseProgramFile, parseProgramText } from "../../../src/basic/source/read.ts";
import { formatProgram, serializeProgram } from "../../../src/basic/source/write.ts";
import { getListingLines } from "../../../src/games/memori/listing/listing.ts";
import { createMemori } from "../../../src/games/memori/memori.ts";
import { MESSAGES } from "../../../src/i18n/catalogs.ts";
import { formatError } from "../../../src/i18n/errors.ts";
import { LANGUAGES } from "../../../src/i18n/languages.ts";
import { ROM_1989 } from "../../../src/rom/rom.ts";
import { SEEDED_RUN_OPTIONS } from "../../support/arbitraries.ts";

const EXPECTED_LINES = [
  { number: 10, text: 'PRINT "Año ♥":REM Note' },
  { number: 20, text: "  GOTO 10" },
];

test.each([
  [
    "code page 437",
    Buffer.from('10 PRINT "A\xa4o \x03":REM Note\r\n20   GOTO 10\r\n\x1a\0\0', "latin1"),
  ],
  ["UTF-8", Buffer.from(formatProgram(EXPECTED_LINES))],
  ["UTF-8 with a BOM", Buffer.from(`\ufeff${formatProgram(EXPECTED_LINES)}`)],
  ["UTF-16", Buffer.from(`\ufeff${formatProgram(EXPECTED_LINES)}`, "utf16le")],
  [
    "unsorted, unnormalized text",
    Buffer.from("20 END\r 20\t\u00a0 go to 10 \n\n30 X\n30\n10 ? “An\u0303o ♥\ufe0f”:rem Note"),
  ],
])("a file in %s parses to the normalized lines", (_, bytes) => {
  expect(parseProgramFile(bytes)).toEqual({ value: EXPECTED_LINES, errors: [] });
});

test.each([
  [Buffer.from("10 REM\n\nPRINT 1"), /Row 3 .* no line number: “PRINT 1”/],
  [Buffer.from("65530 END"), /Row 1 .* above 65529/],
  [Buffer.from('10 PRINT "5€"'), /Line 10 has “€”/],
  [Buffer.from(`10 REM ${"X".repeat(249)}`), /Line 10 has more than 255/],
  [Buffer.of(255, 0x7a, 0x12, 10, 0), /SAVE "NAME",A/],
  [Buffer.of(0x89, 0x50, 0, 0), /not text/],
  [Buffer.from("\r\n"), /no lines/],
  [Buffer.from("10 REM\n".repeat(10_000)), /64 kB/],
])("invalid file %# produces one error that names the cause", (bytes, messagePattern) => {
  const messages = parseProgramFile(bytes).errors.map((error) => formatError(error, MESSAGES.en));
  expect(messages).toEqual([expect.stringMatching(messagePattern)]);
});

test("empty text parses to an empty program", () => {
  expect(parseProgramText("").value).toEqual([]);
});

test.each(LANGUAGES)("MEMORI.BAS in %s parses to the listing without errors", (language) => {
  const game = createMemori(ROM_1989, 7, MESSAGES[language]);
  const lines = game.getListing(game.initialState);
  const bytes = serializeProgram(
    getListingLines({ rom: ROM_1989, deal: 7, messages: MESSAGES[language].listing }),
  );
  expect([parseProgramFile(bytes).value, serializeProgram(lines)]).toEqual([lines, bytes]);
  expect(lines.filter(({ text }) => findParseError(text))).toEqual([]);
});

test.each(["░ñ☺", "♪◙→", "○"])("serializing and parsing a program preserves %s", (glyphs) => {
  const lines = [{ number: 10, text: `PRINT "${glyphs}"` }];
  expect(parseProgramFile(serializeProgram(lines)).value).toEqual(lines);
});

test("applying the diff of two programs to the first produces the second", async () => {
  const programArbitrary = fc
    .array(fc.record({ number: fc.nat(9), text: fc.constantFrom("END", "CLS", "") }))
    .map((lines) => applyPatch([], lines));
  const property = fc.property(programArbitrary, programArbitrary, (oldLines, newLines) => {
    expect(applyPatch(oldLines, diffLines(oldLines, newLines))).toEqual(newLines);
    expect(diffLines(oldLines, oldLines)).toEqual([]);
  });
  await fc.assert(property, SEEDED_RUN_OPTIONS);
});
