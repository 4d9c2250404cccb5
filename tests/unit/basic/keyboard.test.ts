import { expect, test } from "vitest";
import { BREAK_CHARACTER } from "../../../src/hardware/keyboard.ts";
import { loadProgram, runProgram } from "../../support/basic-driver.ts";

test.each([
  '10 A$=INKEY$:IF A$="" THEN 10',
  '10 A$=INKEY$\n20 IF A$="" GOTO 10',
  '10 IF INKEY$="" THEN 10',
  '10 PRINT "KEY?":WHILE INKEY$="":WEND',
  '10 WHILE A$="":A$=INKEY$:WEND',
  "10 WHILE LEN(INKEY$)=0\n20 WEND",
  "10 K$=INKEY$:IF LEN(K$)<1 THEN 10 ELSE 20\n20 REM",
  '10 K$=INKEY$:IF K$="Y" THEN 40\n20 IF K$="N" THEN 40\n30 GOTO 10\n40 REM',
  "10 A$=INPUT$(1)",
  "10 DEF SEG=ASC(INPUT$(1))",
])("%j blocks until a key is pressed", (sourceText) => {
  const driver = loadProgram(sourceText).runUntilInput(5);
  expect([driver.waitReason.kind, driver.view.stage]).toEqual(["input", "play"]);
  expect(driver.typeText("Y").view.stage).toBe("over");
});

test.each([
  '10 N=N+1:IF INKEY$="" THEN 10',
  '10 IF INKEY$="" AND TIMER<99 THEN 10',
  '10 X=RND:IF INKEY$="" THEN 10',
])("%j is not a busy wait, so it polls without blocking", (sourceText) => {
  const { waitReason } = loadProgram(sourceText).runUntilInput(5);
  expect(waitReason).toEqual({ kind: "step", isTimed: true, pollsInput: true });
});

test("a RETURN polls for input if it can return to an INKEY$ within a line", () => {
  const driver = loadProgram("10 GOSUB 30:K$=INKEY$:GOTO 10\n30 A=1\n40 RETURN");
  expect(driver.runStep().waitReason.pollsInput).toBeUndefined();
  expect(driver.runStep().waitReason.pollsInput).toBe(true);
});

test("a key pressed before it is read is buffered, and Break clears the buffer", () => {
  const pressReturn = () =>
    loadProgram("10 A=1\n20 A=2\n30 PRINT ASC(INPUT$(1))").runStep("return");
  expect(pressReturn().runUntilInput().screenText).toBe(" 13\nOk");
  const driver = pressReturn().runStep({ text: BREAK_CHARACTER }).enterLines("CONT");
  expect([driver.waitReason.kind, driver.lineNumber]).toEqual(["input", 30]);
});

test("an INPUT response that wraps on the last row excludes the prompt", () => {
  const driver = runProgram('10 LOCATE 24:INPUT "A QUESTION THAT FILLS MOST OF ITS ROW";A$');
  expect(driver.enterLines("ANSWER").inspection.variables.A$).toBe("ANSWER");
});

test("INPUT rejects a response with a character outside code page 437", () => {
  expect(runProgram("10 INPUT A$").enterLines("Á").screenText).toBe("? ■\n?Redo from start\n?");
});
