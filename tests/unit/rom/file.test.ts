import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { MESSAGES } from "../../../src/i18n/catalogs.ts";
import { formatError } from "../../../src/i18n/errors.ts";
import { parseRomFile, serializeRom } from "../../../src/rom/file.ts";
import { SYMBOL_SETS } from "../../../src/rom/presets.ts";
import { ROM_1989, romSchema } from "../../../src/rom/rom.ts";
import { parseRomValue } from "../../../src/rom/values.ts";
import { languageArbitrary, romArbitrary, SEEDED_RUN_OPTIONS } from "../../support/arbitraries.ts";

const SAMPLE_TOML = readFileSync(
  new URL("../../fixtures/release-1.0.0/class.toml", import.meta.url),
  "utf8",
);
const SAMPLE_ROM = {
  sessions: 40,
  pause: 5000,
  symbols: [3, 4, 65, 165, 55, 256],
  edge_beep: false,
  beep_hz: 440,
  beep_ms: 100,
  loops_per_second: 800,
};

const parseContent = (content) => parseRomFile(Buffer.from(content));
const formatErrors = ({ errors }, language = "en") =>
  errors.map((error) => formatError(error, MESSAGES[language]));
const getFileErrors = (content, language) => formatErrors(parseContent(content), language);

test("an empty file parses to the fixed 1989 defaults", () => {
  expect(parseContent("")).toEqual({
    errors: [],
    value: {
      sessions: 100,
      pause: 2500,
      symbols: [
        1, 3, 4, 5, 6, 9, 11, 12, 14, 15, 19, 20, 21, 24, 29, 30, 35, 36, 63, 156, 227, 234, 236,
        240,
      ],
      edge_beep: true,
      beep_hz: 800,
      beep_ms: 250,
      loops_per_second: 2000,
    },
  });
});

test.each([
  ["as released", SAMPLE_TOML],
  ["with a BOM", `\ufeff${SAMPLE_TOML}`],
  ["as UTF-16 LE", Buffer.from(`\ufeff${SAMPLE_TOML}`, "utf16le")],
  ["as UTF-16 BE", Buffer.from(`\ufeff${SAMPLE_TOML}`, "utf16le").swap16()],
  ["with CRLF", SAMPLE_TOML.replaceAll("\n", "\r\n")],
  ["with CR", SAMPLE_TOML.replaceAll("\n", "\r")],
  ["in uppercase", SAMPLE_TOML.toUpperCase()],
  ["with numbers in quotes", SAMPLE_TOML.replace(/= (\w+)$/gm, '= "$1"')],
  ["with a decomposed accent", SAMPLE_TOML.normalize("NFD")],
  ["with emoji selectors", SAMPLE_TOML.replace("3, 4", '"♥\ufe0f", "♦\ufe0e"')],
  ["with curly quotes", SAMPLE_TOML.replace(/"(.)"/g, "“$1”")],
  ["with no-break spaces", SAMPLE_TOML.replaceAll(" ", "\u00a0")],
  ["with the list over several lines", SAMPLE_TOML.replaceAll(", ", ", # a = b\n  ")],
  [
    "with Windows-1252 in a comment only",
    Buffer.from(`# año\n${SAMPLE_TOML.replace('"Ñ"', "165")}`, "latin1"),
  ],
])("the sample file parses to the same ROM %s", (_, content) => {
  expect(parseContent(content)).toEqual({ value: SAMPLE_ROM, errors: [] });
});

describe("an error message names the line, the value and the fix", () => {
  test.each([
    ["\nsessions 40", /^Line 2: .*“sessions 40”.*sessions = 100/],
    ["sessions = 4\npause\n", /^Line 2: .*“pause”/],
    ["sessions =", /^Line 1: Cannot read “sessions =”/],
    ["symbols = [3, 4\n# the end\n", /^Line 1: .*“symbols = \[3, 4”.*square brackets/],
    ["symbols = [A, B]", /characters in quotes/],
    ["symbols = 3, 4", /square brackets/],
    ['symbols = "AB"', /“symbols = "AB"”.*square brackets/],
    ["sesions = 4", /“sesions”. Did you mean sessions\?/],
    ["beep-hz = 400", /Did you mean beep_hz\?/],
    ["colour = 4", /“colour”.*sessions, pause, symbols/],
    ["[rom]", /no key “rom”/],
    ["__proto__ = 1", /no key “__proto__”/],
    ["pause = 1\npause = 2", /^Line 2: pause is given twice/],
    ["pause = 1\nPAUSE = 1", /^Line 2: pause is given twice/],
    ["sessions = 0", /sessions cannot be “0”.*1 to 9999/],
    ["pause = -1", /“-1”.*0 to 1000000/],
    ["pause = 2.5", /“2.5”.*whole number/],
    ["sessions = many", /“many”.*1 to 9999/],
    ["sessions = true", /“true”.*1 to 9999/],
    ["sessions = [40]", /“\[40\]”.*1 to 9999/],
    ["edge_beep = 2", /“2”.*true, false/],
    ["pause = 2.500", /“2.500”.*thousands.*2500/],
    ["sessions = 1.000 # a lot", /“1.000”.*thousands.*1000/],
    ['pause = "2.500"', /thousands/],
    ["pause = 2,500", /“2,500”.*thousands/],
    ["pause = 1.000.000", /thousands.*1000000/],
    ["symbols = [3]", /2 to 27.*has 1/],
    ["symbols = [3, 257]", /“257”.*1 to 256/],
    ["symbols = [3, 0]", /“0”.*1 to 256/],
    ["symbols = [3, 1.000]", /“1.000”/],
    ['symbols = [3, "AB"]', /“AB”.*one character/],
    ['symbols = [3, "♥"]', /code 3 \(♥\) twice/],
    ['symbols = [" ", 256]', /32 and 256.*blank/],
    ['symbols = [3, "Á"]', /“Á”.*code page 437/],
    ['symbols = [3, "😀"]', /“😀”.*code page 437/],
    ['symbols = ["3", "14"]', /"3" could be a code or a digit.*51/],
    ["symbols = [3, true]", /“true”.*1 to 256/],
    ["symbols = [3, [4]]", /“symbols = \[3, \[4\]\]”.*1 to 256/],
    ['symbols = ["\\", 3]', /backslash as "\\\\" or as its code, 92/],
    ['symbols = [\n3,\n"\\", "A"]', /^Line 3: .*backslash/],
    ["symbols = [3, \\]", /backslash/],
    ['symbols = [""", 3]', /double quote as "\\"" or 34/],
    ["symbols = [3 4]", /"A"\]\.$/],
    ["symbols = [3, 4]\nhello", /^Line 2: .*“hello”.*sessions = 100/],
    ["pause = 3\n# \x01", /^Line 2: /],
    [Buffer.from('symbols = [3, "Ñ"]', "latin1"), /^Line 1: .*not UTF-8/],
    [Buffer.from("sessions = 4", "utf16le"), /not UTF-8/],
  ])("the file %j has one error", (content, expectedPattern) => {
    expect(getFileErrors(content)).toEqual([expect.stringMatching(expectedPattern)]);
  });

  test("a file over 1 MB is rejected", () => {
    expect(getFileErrors("#".repeat(2 ** 20))).toEqual([]);
    expect(getFileErrors("#".repeat(2 ** 20 + 1))).toEqual([expect.stringContaining("1 MB")]);
  });

  test("all errors in a file are reported in the selected language", () => {
    const messages = getFileErrors(
      "sessions = 0\nbeep_ms = [\npause = 2.500\nsymbols = [1, 1, 999]",
      "es",
    );
    expect(messages.map((message) => message.split(":")[0])).toEqual(
      [1, 2, 3, 4, 4].map((line) => `Línea ${line}`),
    );
  });

  test("the error list is truncated after 20 errors", () => {
    expect(getFileErrors("x = 1\n".repeat(50_000))).toHaveLength(21);
  });
});

test("a backslash and a double quote can be escaped as the hint describes", () => {
  expect(parseContent(String.raw`symbols = ["\\", "\""]`).value.symbols).toEqual([92, 34]);
});

describe("a multiline symbol list", () => {
  const getErrorLines = (content) =>
    getFileErrors(content).map((message) => Number(/\d+/.exec(message)));

  test.each(["257", '"AB"', '"Á"', "3", "255", "1.000", "true", "[5]", "B", '"14"'])(
    "the invalid item %s is reported with its line number",
    (item) => {
      const list = `symbols = [ # 1, 2\n  3, "#", ",", # 7.5, ]\n\n  # 8,\n  "]", " ",\n  ${item}, "7",\n  9,\n]`;
      expect(getErrorLines(`pause = 1\n${list}`)).toEqual([7]);
    },
  );

  test.each([
    ["on the first and last lines", "symbols = [0,\n3,\n4, 999]", [1, 3]],
    ["with commas first", "symbols = [ 3\n, 0\n, 4\n, 999\n]", [2, 4]],
    ["with curly quotes", "symbols = [\n“A”,\n“BC”,\n“D”]", [3]],
    ["in the list length", "\nsymbols = [\n3,\n]", [2]],
  ])("an error %s has the correct line number", (_, content, expectedLines) => {
    expect(getErrorLines(content)).toEqual(expectedLines);
  });
});

describe("the 1000-character limit on a value", () => {
  const LENGTH_ERRORS = [expect.stringMatching(/value of \w+ is over 1000 characters/)];
  const getValueErrors = (key, text) => formatErrors(parseRomValue(key, text));

  test.each([
    ["combining marks", `symbols = [3, "a${"\u0301\u0323".repeat(250_000)}"]`],
    ["true items", `symbols = [${"true,".repeat(200_000)}]`],
    ["items after a # in quotes", `symbols = ["#", ${"1,".repeat(500_000)}]`],
    ["an item on each line", `symbols = [${"1,\n".repeat(300_000)}]`],
    ["digits", `pause = ${"1".repeat(100_000)}`],
    ["a bare word", `edge_beep = ${"y".repeat(1_000_000)}`],
  ])("an oversized value of %s is rejected", (_, content) => {
    expect(getFileErrors(content)).toEqual(LENGTH_ERRORS);
  });

  test("files and text input have the same length limit", () => {
    const [maxLengthValue, oversizedValue] = [1000, 1001].map((length) =>
      "7".padStart(length, "0"),
    );
    expect([
      getFileErrors(`pause = "${maxLengthValue}"`),
      getValueErrors("pause", maxLengthValue),
    ]).toEqual([[], []]);
    expect(getFileErrors(`pause = "${oversizedValue}"`)).toEqual(LENGTH_ERRORS);
    expect(getValueErrors("pause", oversizedValue)).toEqual(LENGTH_ERRORS);
    expect(getValueErrors("symbols", `3,a${"\u0301\u0323".repeat(250_000)}`)).toEqual(
      LENGTH_ERRORS,
    );
  });

  test("a list of all 256 codes is within the length limit", () => {
    const codes = Array.from({ length: 256 }, (_, index) => index + 1);
    expect(parseRomValue("symbols", String(codes)).value.symbols).toEqual(codes);
  });

  test("comments do not count toward the length limit", () => {
    const comment = `# ${"why, ".repeat(10_000)}\n`;
    expect(parseContent(SAMPLE_TOML.replaceAll(", ", `, ${comment}${comment}`))).toEqual({
      value: SAMPLE_ROM,
      errors: [],
    });
  });
});

test.each(["hello", "pause 3", "= 3", "]", '"""', "my key = 3", "[3, 4]", "“", "\0"])(
  "the invalid line %j at any index does not affect the other keys",
  (invalidLine) => {
    const lines = SAMPLE_TOML.replace('"Ñ"', "“Ñ”").replace("false", "False").split("\n");
    for (let index = 0; index <= lines.length; index++) {
      const content = lines.toSpliced(index, 0, invalidLine).join("\n");
      expect(parseContent(content).value).toEqual(SAMPLE_ROM);
      expect(getFileErrors(content)).toEqual([expect.stringMatching(`^Line ${index + 1}: `)]);
    }
  },
);

test("an unclosed list does not affect other keys, and a valid list is kept before an invalid line", () => {
  expect(parseContent("pause = 1\nsymbols = [3,\n4\nsessions = 2").value).toEqual({
    ...ROM_1989,
    pause: 1,
    sessions: 2,
  });
  expect(parseContent("symbols = [3,\n4]\n\nhello").value.symbols).toEqual([3, 4]);
});

describe("symbols from the editor or a link", () => {
  test.each([
    ["JON", [74, 79, 78]],
    ["Jon, 3 AB", [74, 111, 110, 3, 65, 66]],
    ["IN\u0303O", [73, 165, 79]],
    ["♥\ufe0f♦♣", [3, 4, 5]],
    ["\ufe0f♥,4", [3, 4]],
    ["12,13", [12, 13]],
  ])("%s parses to one symbol for each letter or code", (text, symbols) => {
    expect(parseRomValue("symbols", text)).toEqual({ value: { symbols }, errors: [] });
  });

  test.each(["3;4;5", "A;B", "A1", '"JON"', "ANA"])(
    "the ambiguous or repeated symbols %s are rejected",
    (text) => {
      expect(parseRomValue("symbols", `9,${text}`).errors).toHaveLength(1);
    },
  );
});

test("any ROM round-trips through serializeRom and parseRomFile", async () => {
  const property = fc.property(romArbitrary, languageArbitrary, (rom, language) => {
    expect(parseContent(serializeRom(rom, MESSAGES[language].romFile))).toEqual({
      value: rom,
      errors: [],
    });
  });
  await fc.assert(property, SEEDED_RUN_OPTIONS);
});

test("a random edit of the sample file parses to a valid ROM or reports an error", async () => {
  const property = fc.property(
    fc.nat(SAMPLE_TOML.length),
    fc.nat(4),
    fc.string({ maxLength: 3 }),
    (index, deleteCount, insertedText) => {
      const { value, errors } = parseContent(
        SAMPLE_TOML.slice(0, index) + insertedText + SAMPLE_TOML.slice(index + deleteCount),
      );
      expect(errors.length > 0 || v.is(romSchema, value)).toBe(true);
    },
  );
  await fc.assert(property, { ...SEEDED_RUN_OPTIONS, numRuns: 2000 });
});

test.each(Object.entries(SYMBOL_SETS))(
  "the %s symbol set satisfies the ROM schema",
  (_, symbols) => {
    expect(v.is(romSchema, { ...ROM_1989, symbols })).toBe(true);
  },
);
