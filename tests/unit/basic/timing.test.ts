import { expect, test } from "vitest";
import { BREAK_CHARACTER } from "../../../src/hardware/keyboard.ts";
import { loadProgram, runProgram } from "../../support/basic-driver.ts";

/** Returns `lineNumber:loopCount` for each step up to the first wait for input. */
function traceSteps(sourceText, maxStepCount = 50) {
  const driver = loadProgram(sourceText);
  const steps = [];
  while (driver.waitReason.kind !== "input" && steps.length < maxStepCount) {
    const { lineNumber, loopCount } = driver;
    steps.push(`${lineNumber}:${driver.runStep().loopCount - loopCount}`);
  }
  return steps.join(" ");
}

test("a step runs one line, and each statement costs one loop", () => {
  expect(traceSteps("10 A=1:GOSUB 40\n20 GOSUB 40:A=2\n30 END\n40 RETURN")).toBe(
    "10:2 40:1 20:1 40:2 30:1",
  );
});

test("an infinite loop within one line is split into steps, and Break stops it", () => {
  const sourceText = "10 WHILE 1:A=A+1:WEND";
  expect(traceSteps(sourceText, 2)).toBe("10:101 10:100");
  const driver = loadProgram(sourceText).runUntilInput(5).runStep({ text: BREAK_CHARACTER });
  expect(driver.screenText).toBe("^C\nBreak in 10\nOk");
});

test("a delay loop runs in one step, which ends before the rest of its line", () => {
  const sourceText = '10 PRINT "A":FOR I=1 TO 2500:NEXT:CLS\n20 END';
  expect(traceSteps(sourceText)).toBe("10:2501 10:1 20:1");
  expect(loadProgram(sourceText).runStep().screenText).toBe("A");
});

test("TIMER counts both execution time and idle time", () => {
  const sourceText = "10 FOR I=1 TO 3998:NEXT:K$=INPUT$(1):T=TIMER";
  const driver = runProgram(sourceText, { timerStartSeconds: 100 });
  driver.runStep({ text: "x", idleSeconds: 30 });
  expect(driver.inspection.variables.T).toBeCloseTo(132, 2);
});

test("SOUND blocks until the previous tone ends, and BEEP does not block", () => {
  const driver = loadProgram("10 SOUND 440,18.2:BEEP:BEEP:SOUND 32767,9.1:SOUND 880,1.82");
  const frequencies = driver.runStep().events.map(({ frequencyHz }) => frequencyHz);
  expect([frequencies, driver.loopCount]).toEqual([[440, 800], 2000]);
  expect(Math.abs(driver.runStep().loopCount - 3000)).toBeLessThan(5);
  expect(driver.runStep().events.slice(2)).toEqual([
    { kind: "sound", frequencyHz: 880, durationMs: 100 },
  ]);
});

test.each([
  ["at a breakpoint", { breakpoints: new Set([20]) }, 20],
  ["at its loop limit", { loopCount: 6 }, 30],
  ["before a step that would read pending input", { hasPendingInput: true }, 30],
])("a batch stops %s", (_, limits, expectedLineNumber) => {
  const { program, state } = loadProgram("10 A=A+1\n20 B=B+1\n30 K$=INKEY$:GOTO 10");
  const batchResult = program.runBatch(state, { stepCount: 99, loopCount: 999, ...limits });
  expect(program.getLineNumber(batchResult.state)).toBe(expectedLineNumber);
});
