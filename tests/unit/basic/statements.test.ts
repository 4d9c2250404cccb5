import { expect, test } from "vitest";
import { FUNCTIONS } from "../../../src/basic/compiler/functions.ts";
import { KEYWORDS } from "../../../src/basic/parser/lexer.ts";
import { STATEMENTS } from "../../../src/basic/statements/index.ts";
import { loadProgram, runProgram } from "../../support/basic-driver.ts";

test("every statement and function starts with a reserved word", () => {
  const keywords = [...STATEMENTS.keys(), ...Object.keys(FUNCTIONS)];
  expect(keywords.filter((keyword) => !KEYWORDS.has(keyword.split(" ")[0]))).toEqual([]);
});

test.each([
  ["PLAY", 'PLAY "C"'],
  ["PRINT USING", 'PRINT USING "#";1'],
  ["ON ERROR", "ON ERROR GOTO 10"],
  ["WIDTH 80", "WIDTH 80"],
  ["SCREEN 1", "SCREEN 1"],
  ["LINE", "LINE (0,0)-(9,9)"],
  ["KEY", "KEY ON"],
  ["TIMER ON", "TIMER ON"],
  ["OPEN", 'OPEN "O",1,"F"'],
  ["INP", "A=INP(96)"],
  ["POKE", "DEF SEG=0:POKE 1047,0"],
  ["TIME$", 'IF TIME$="" THEN END'],
])("%s stops the program with an error that names it as unsupported", (token, statement) => {
  const { screenText, inspection } = runProgram(`10 ${statement}`);
  expect(screenText).toBe(`${token} is not available in 10\nOk`);
  expect(inspection.error).toEqual({ kind: "unsupported", line: 10, token });
});

const EXPONENTIAL_FUNCTIONS = Array.from(
  { length: 20 },
  (_, index) => `${index + 1} DEF FNA${index + 1}=FNA${index}+FNA${index}`,
).join("\n");

test.each([
  "10 GOSUB 10",
  "10 FOR I=1 TO 2:FOR J=1 TO 2:GOSUB 10:NEXT J,I",
  "10 DIM A(32767,32767,32767)",
  "10 DIM A$(999):FOR I=0 TO 999:A$(I)=SPACE$(255):NEXT",
  `${EXPONENTIAL_FUNCTIONS}\n90 DEF FNA0=1:PRINT FNA20`,
])("%j runs out of memory", (sourceText) => {
  expect(runProgram(sourceText).inspection.error.kind).toBe("outOfMemory");
});

test("jumping out of loops and replacing strings leaks no memory", () => {
  const driver = loadProgram(
    "10 FOR I=1 TO 9:WHILE 1:A$=SPACE$(200):DIM B$(99):B$(1)=A$:ERASE B$:GOTO 10:WEND:NEXT",
  ).runUntilInput(20_000);
  expect(driver.inspection.error).toBeUndefined();
  expect(driver.state.registers.loopStack).toHaveLength(2);
});

test("a statement that runs again after DEFINT or CLEAR uses the current default types", () => {
  const driver = runProgram(
    "10 GOSUB 20:DEFINT A:GOSUB 20:CLEAR:GOSUB 20:END\n20 A=1.5:PRINT A;:RETURN",
  );
  expect(driver.screenText).toBe(" 1.5  2  1.5\nOk");
});

test("an inner loop with zero iterations may share its NEXT, unlike in PC-BASIC", () => {
  expect(runProgram("10 FOR I=1 TO 2:FOR J=2 TO 1:NEXT J,I:PRINT I").screenText).toBe(" 3\nOk");
});
