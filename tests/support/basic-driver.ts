/** Drives a BASIC program without pacing or history. */
import { createInterpreter } from "../../src/basic/interpreter.ts";
import { parseProgramText } from "../../src/basic/source/read.ts";
import { getScreenRows } from "./game-driver.ts";

const MAX_STEP_COUNT = 2_000_000;

export const createTestInterpreter = (lines, options = {}) =>
  createInterpreter({ lines, loopsPerSecond: 2000, timerStartSeconds: 0, ...options });

export function createProgram(sourceText, options) {
  const { value: lines, errors } = parseProgramText(sourceText);
  if (errors.length > 0) throw new Error(`Invalid program (${errors[0].code}): ${sourceText}`);
  return createTestInterpreter(lines, options);
}

export function createBasicDriver(program) {
  const driver = {
    program,
    state: program.initialState,
    events: [],
    loopCount: 0,
    stepCount: 0,
    get waitReason() {
      return program.getWaitReason(driver.state);
    },
    get view() {
      return program.getView(driver.state);
    },
    get inspection() {
      return program.inspect(driver.state);
    },
    get lineNumber() {
      return program.getLineNumber(driver.state);
    },
    get listing() {
      return program.getListing(driver.state).map(({ number, text }) => `${number} ${text}`);
    },
    get screenText() {
      return getScreenRows(driver.view.screen)
        .map((row) => row.trimEnd())
        .join("\n")
        .trimEnd();
    },
    runStep: (input) => applyResult(program.step(driver.state, input)),
    runUntilInput(maxStepCount = MAX_STEP_COUNT) {
      if (driver.waitReason.kind === "input") return driver;
      const limits = { stepCount: maxStepCount, loopCount: Infinity };
      return applyResult(program.runBatch(driver.state, limits));
    },
    typeText(...texts) {
      for (const text of texts) driver.runStep({ text }).runUntilInput();
      return driver;
    },
    enterLines: (...lines) => driver.typeText(...lines.map((line) => `${line}\r`)),
  };
  function applyResult({ state, events, loopCount, stepCount = 1 }) {
    driver.state = state;
    driver.events = driver.events.concat(events);
    driver.loopCount += loopCount;
    driver.stepCount += stepCount;
    return driver;
  }
  return driver;
}

export const loadProgram = (sourceText, options) =>
  createBasicDriver(createProgram(sourceText, options));

export const runProgram = (sourceText, options) => loadProgram(sourceText, options).runUntilInput();

export const startAtPrompt = (sourceText = "") => loadProgram(sourceText, { startsAtPrompt: true });
