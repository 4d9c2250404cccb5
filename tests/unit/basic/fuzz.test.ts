import * as fc from "fast-check";
import { expect, test } from "vitest";
import { getHighlightTokens, KEYWORDS } from "../../../src/basic/parser/lexer.ts";
import { findParseError } from "../../../src/basic/parser/parse-line.ts";
import { previewExpressions } from "../../../src/basic/preview.ts";
import { parseProgramFile } from "../../../src/basic/source/read.ts";
import { UNSUPPORTED_KEYWORDS } from "../../../src/basic/statements/index.ts";
import { createPatchedMemori } from "../../../src/games/memori/patched.ts";
import { BREAK_CHARACTER } from "../../../src/hardware/keyboard.ts";
import { MESSAGES } from "../../../src/i18n/catalogs.ts";
import { ROM_1989 } from "../../../src/rom/rom.ts";
import { CASE_GROUPS } from "../../reference/program-cases.ts";
import { SEEDED_RUN_OPTIONS } from "../../support/arbitraries.ts";
import { createBasicDriver, createTestInterpreter } from "../../support/basic-driver.ts";

/** The environment variable FUZZ multiplies `runCount`. */
const getFuzzOptions = (runCount) => ({
  ...SEEDED_RUN_OPTIONS,
  numRuns: runCount * Number(process.env.FUZZ ?? 1),
});

const tokenArbitrary = fc.oneof(
  fc.constantFrom(...KEYWORDS.difference(UNSUPPORTED_KEYWORDS)),
  fc.constantFrom(
    ...'( ) , ; : = + - * / ^ \\ < \' " A A$ A% A# A(1) I 0 1 10 20 25 40 255 -1 32767 1E38 1D99 1D38 1D-38 .1# 1E-38 .5 &HFFFF "X" "" €'.split(
      " ",
    ),
  ),
);

/** Valid lines and their mutations cover more code than random token sequences do. */
const validLineArbitrary = fc.constantFrom(
  ...[
    ...CASE_GROUPS.words,
    ...CASE_GROUPS.games,
    ...CASE_GROUPS.doubles,
    ...CASE_GROUPS["generated-programs"].slice(0, 5),
  ].flatMap(({ lines }) =>
    lines.map((line) =>
      line
        .replace(/^\d+ /, "")
        .replace(/(?<=GOTO |GOSUB |THEN )\d+/g, (lineNumber) => 10 + (lineNumber % 50)),
    ),
  ),
  "SOUND 440,RND:BEEP:K$=INKEY$",
  "LOCATE 25,40:INPUT;A$,B",
);

const mutatedLineArbitrary = fc
  .tuple(validLineArbitrary, fc.nat(), tokenArbitrary)
  .map(([line, index, replacement]) => {
    const tokens = line.split(/\b/);
    return tokens.with(index % tokens.length, replacement).join("");
  });

const lineArbitrary = fc.oneof(
  { arbitrary: validLineArbitrary, weight: 4 },
  { arbitrary: mutatedLineArbitrary, weight: 3 },
  fc.array(tokenArbitrary, { maxLength: 9 }).map((tokens) => tokens.join(" ")),
  fc.string({ unit: "binary" }),
);

const programArbitrary = fc
  .array(lineArbitrary, { maxLength: 6 })
  .map((texts) => texts.map((text, index) => ({ number: 10 * (index + 1), text })));

const keyArbitrary = fc.constantFrom(
  ..."\r\n\b\t\x1b\f\x05€".split(""),
  BREAK_CHARACTER,
  ...Array.from("HPKMGORS", (scanCode) => `\0${scanCode}`),
);

const inputsArbitrary = fc.array(
  fc.oneof(
    keyArbitrary,
    fc.tuple(keyArbitrary, fc.nat(45)).map(([key, repeatCount]) => key.repeat(repeatCount)),
    fc.constantFrom(
      ...["RUN", "CONT", "LIST", "GOTO 20", "GOSUB 30", "EDIT 10", "5"].map((text) => `${text}\r`),
      "X".repeat(500),
    ),
    lineArbitrary,
    lineArbitrary.map((text) => `\x1b${text}\r`),
    lineArbitrary.map((text) => `\x1b20 ${text}\r`),
  ),
  { maxLength: 20, size: "max" },
);

const createDriver = (lines) => createBasicDriver(createTestInterpreter(lines));

const serializeState = (state) =>
  JSON.stringify(state, (_, value) => (typeof value === "bigint" ? String(value) : value));

const getTotals = ({ state, events, loopCount, stepCount }) => [
  state,
  events,
  loopCount,
  stepCount,
];

function expectValidState({ view: { screen }, inspection: { variables, arrays } }) {
  const { rows, row, column } = screen;
  const isValidCell = (cell) => (cell & 0xffff) === cell;
  const isValidValue = (value) =>
    typeof value === "string" ? value.length <= 255 : Math.abs(value) <= 2 ** 127;
  const values = [
    ...Object.values(variables),
    ...Object.values(arrays).flatMap((array) => Array.from(array.values)),
  ];
  expect({
    validRowCount: rows.filter((cells) => cells.length === 40 && cells.every(isValidCell)).length,
    isCursorOnScreen: rows[row - 1]?.[column - 1] !== undefined,
    invalidValues: values.filter((value) => !isValidValue(value)),
  }).toEqual({ validRowCount: 25, isCursorOnScreen: true, invalidValues: [] });
}

test("the screen and the variables stay valid for any program and any input", async () => {
  const property = fc.property(programArbitrary, inputsArbitrary, (lines, inputs) => {
    const driver = createDriver(lines).runUntilInput(200);
    for (const text of inputs) expectValidState(driver.runStep({ text }).runUntilInput(200));
    for (const { text } of lines) previewExpressions(text, driver.inspection);
  });
  await fc.assert(property, getFuzzOptions(400));
});

test("Memori has a valid view after any patch", async () => {
  const patchArbitrary = fc.array(
    fc.record({ number: fc.nat(125).map((index) => 10 * index), text: lineArbitrary }),
    { maxLength: 3 },
  );
  const property = fc.property(patchArbitrary, (patch) => {
    const driver = createBasicDriver(createPatchedMemori(ROM_1989, 1, patch, MESSAGES.en));
    driver.runUntilInput(2000);
    for (const key of ["return", "down", "return"]) {
      expectValidState(driver.runStep(key).runUntilInput(2000));
    }
  });
  await fc.assert(property, getFuzzOptions(60));
});

test("a batch equals the same number of single steps, and mutates no earlier state", async () => {
  const property = fc.property(
    programArbitrary,
    inputsArbitrary,
    fc.integer({ min: 1, max: 40 }),
    (lines, inputs, batchSize) => {
      // Separate interpreters, because shared caches could hide a difference.
      const [batchDriver, stepDriver] = [createDriver(lines), createDriver(lines)];
      const checkpoints = [];
      for (const text of ["", ...inputs.slice(0, 8)]) {
        batchDriver.runStep({ text, idleSeconds: 0.25 });
        checkpoints.push([batchDriver.state, serializeState(batchDriver.state)]);
        batchDriver.runUntilInput(batchSize);
        stepDriver.runStep({ text, idleSeconds: 0.25 });
        for (let index = 0; index < batchSize && stepDriver.waitReason.kind !== "input"; index++) {
          // Loads an unrelated state, to detect data that leaks between calls.
          stepDriver.program.step(stepDriver.program.initialState);
          stepDriver.runStep();
        }
        expect(getTotals(batchDriver)).toEqual(getTotals(stepDriver));
      }
      for (const [state, originalJson] of checkpoints) {
        expect(serializeState(state) === originalJson).toBe(true);
      }
    },
  );
  await fc.assert(property, getFuzzOptions(120));
});

test("highlighting and parsing accept any text, and decoding accepts any bytes", async () => {
  const property = fc.property(lineArbitrary, fc.uint8Array(), (text, bytes) => {
    const tokenTexts = getHighlightTokens(text).map((token) => token.text);
    expect(tokenTexts.join("")).toBe(text);
    expect(() => findParseError(text)).not.toThrow();
    const { value: lines } = parseProgramFile(Buffer.concat([Buffer.from("10 "), bytes]));
    const errorKinds = lines.map((line) => findParseError(line.text)?.kind);
    expect(errorKinds).not.toContain("unencodableCharacter");
  });
  await fc.assert(property, getFuzzOptions(1000));
});
