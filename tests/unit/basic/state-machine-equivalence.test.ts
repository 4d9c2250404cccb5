import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createMemori } from "../../../src/games/memori/memori.ts";
import { createPatchedMemori } from "../../../src/games/memori/patched.ts";
import { COLUMN_COUNT } from "../../../src/hardware/screen.ts";
import { MESSAGES } from "../../../src/i18n/catalogs.ts";
import { SCENARIOS } from "../../reference/scenarios.ts";
import {
  dealArbitrary,
  keysArbitrary,
  languageArbitrary,
  romArbitrary,
  SEEDED_RUN_OPTIONS,
} from "../../support/arbitraries.ts";

/** Omits zero and empty variables, which the interpreter creates only on first use. */
function serializeResult(program, { state, events }) {
  const { callStack, variables, arrays } = program.inspect(state);
  return JSON.stringify([
    program.getLineNumber(state),
    program.getWaitReason(state).kind === "input",
    callStack,
    Object.entries(variables)
      .filter(([, value]) => value)
      .sort(([a], [b]) => a.localeCompare(b)),
    [arrays.TABLE, arrays.FACE].map((array) => array && Array.from(array.values)),
    events,
  ]);
}

/** The state machine's `column` can be `COLUMN_COUNT + 1`, and its cursor is initially visible. */
const serializeScreen = ({ rows, row, column, attribute }) =>
  JSON.stringify([rows, row, Math.min(column, COLUMN_COUNT), attribute]);

function serializeView(program, { state }) {
  const view = program.getView(state);
  const { screen } = view;
  return JSON.stringify([{ ...view, screen: serializeScreen(screen) }, screen.isCursorVisible]);
}

function expectSameSteps(rom, deal, language, inputs) {
  const stateMachine = createMemori(rom, deal, MESSAGES[language]);
  const interpreter = createPatchedMemori(rom, deal, [], MESSAGES[language]);
  const pendingInputs = [...inputs];
  let actual = { state: interpreter.initialState, events: [] };
  let expected = { state: stateMachine.initialState, events: [] };
  expect(interpreter.getListing(actual.state)).toEqual(stateMachine.getListing(expected.state));
  for (let previousRows; ;) {
    // `expect` is slow, so it is called only after a string comparison fails.
    const actualJson = serializeResult(interpreter, actual);
    const expectedJson = serializeResult(stateMachine, expected);
    if (actualJson !== expectedJson) expect(actualJson).toBe(expectedJson);
    const actualScreen = actual.state.terminal.screen;
    const expectedScreen = expected.state.screen;
    const hasNewRows = expectedScreen.rows !== previousRows;
    if (hasNewRows && serializeScreen(actualScreen) !== serializeScreen(expectedScreen)) {
      expect(actualScreen).toEqual(expectedScreen);
    }
    previousRows = expectedScreen.rows;

    const waitReason = stateMachine.getWaitReason(expected.state);
    if (waitReason.kind === "input") {
      expect(serializeView(interpreter, actual)).toBe(serializeView(stateMachine, expected));
      if (pendingInputs.length === 0) return;
    }
    const input = waitReason.kind === "input" ? pendingInputs.shift() : undefined;
    actual = interpreter.step(actual.state, input);
    expected = stateMachine.step(expected.state, input);
    if (waitReason.kind === "pause")
      expect(actual.loopCount).toBe(Math.max(1, waitReason.loopCount));
  }
}

test("the interpreted listing matches the state machine for any ROM, language and keys", async () => {
  const property = fc.property(
    romArbitrary,
    dealArbitrary,
    languageArbitrary,
    keysArbitrary,
    (rom, deal, language, inputs) => expectSameSteps(rom, deal, language, inputs.slice(0, 80)),
  );
  await fc.assert(property, { ...SEEDED_RUN_OPTIONS, numRuns: 20 });
});

test.each(["won-on-the-last-session", "control-codes-and-a-short-row", "silent-and-again"])(
  "the interpreted listing matches the state machine through the end of the scenario %s",
  (name) => {
    const { rom, deal, lang, runner } = SCENARIOS[name]();
    expectSameSteps(rom, deal, lang, runner.history.inputs);
  },
);
