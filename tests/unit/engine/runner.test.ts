import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BREAK_CHARACTER } from "../../../src/hardware/keyboard.ts";
import {
  dealArbitrary,
  keysArbitrary,
  romArbitrary,
  SEEDED_RUN_OPTIONS,
} from "../../support/arbitraries.ts";
import { createGameDriver, createHumanPlayers } from "../../support/game-driver.ts";

const stepBack = (driver) => driver.debugger.seek(driver.runner.history.current.step - 1);

describe("during the pause", () => {
  test("the buffer holds 15 keys and drops the rest", () => {
    const driver = createGameDriver("memori")
      .tapBoxes(0, 1)
      .pressKeys(...Array(20).fill("up"));
    expect(driver.beepCount).toBe(0);
    expect(driver.advanceTime().beepCount).toBe(15);
  });

  test("a key press does not extend the pause", () => {
    const driver = createGameDriver("memori")
      .tapBoxes(0, 1)
      .advanceTime(1000)
      .pressKeys("down")
      .advanceTime(250);
    expect(driver.findBoxes("up")).toEqual([]);
  });

  test("only the latest tap is buffered", () => {
    expect(
      createGameDriver("memori").tapBoxes(0, 1, 5, 6, 7).advanceTime().findBoxes("up"),
    ).toEqual([7]);
  });

  test("a full key buffer does not truncate a tap", () => {
    const driver = createGameDriver("memori")
      .tapBoxes(0, 1)
      .pressKeys(...Array(15).fill("up"))
      .tapBoxes(47);
    expect(driver.advanceTime().findBoxes("up")).toEqual([47]);
  });

  test("a double tap counts once, and a later tap on the same box is buffered", () => {
    expect(createGameDriver("memori").tapBoxes(0, 1, 1).advanceTime().findBoxes("up")).toEqual([]);
    expect(
      createGameDriver("memori")
        .tapBoxes(0, 1)
        .advanceTime(800)
        .tapBoxes(1)
        .advanceTime()
        .findBoxes("up"),
    ).toEqual([1]);
  });

  test("suspend cancels the timer, and activate restarts the pause", () => {
    const driver = createGameDriver("memori").tapBoxes(0, 1).advanceTime(1000);
    driver.runner.suspend();
    expect(driver.timers.size).toBe(0);
    driver.runner.activate();
    expect(driver.advanceTime(1249).findBoxes("up")).toHaveLength(2);
  });

  test("elapsedPauseLoops tracks the clock", () => {
    expect(
      createGameDriver("memori").tapBoxes(0, 1).advanceTime(500).runner.elapsedPauseLoops,
    ).toBe(1000);
  });
});

describe("stepping", () => {
  test("getStatesSinceLastInput reflects the new branch after a rewind", () => {
    const driver = createGameDriver("memori");
    const branchStep = driver.runner.history.current.step;
    driver.pressKeys("right").runner.history.getStatesSinceLastInput();
    driver.debugger.seek(branchStep);
    driver.pressKeys("down").debugger.run();
    const expectedDriver = createGameDriver("memori").pressKeys("down");
    expect(driver.runner.history.getStatesSinceLastInput()).toEqual(
      expectedDriver.runner.history.getStatesSinceLastInput(),
    );
  });

  test("stepping back restores each state that stepping forward visited", async () => {
    const property = fc.property(
      romArbitrary,
      dealArbitrary,
      keysArbitrary,
      fc.nat(),
      fc.nat(40),
      (rom, deal, pressedKeys, stepSelector, maxStepCount) => {
        const driver = createGameDriver("memori", { ...rom, deal });
        for (const key of pressedKeys) driver.pressKeys(key).advanceTime();
        const { history } = driver.runner;
        driver.debugger.seek(stepSelector % history.latest.step);
        const stepCount = Math.min(maxStepCount, history.latest.step - history.current.step);

        const visitedStates = [];
        for (let step = 0; step < stepCount; step++) {
          visitedStates.push(JSON.stringify(driver.state));
          driver.debugger.step();
        }
        while (visitedStates.length > 0) {
          stepBack(driver);
          expect(JSON.stringify(driver.state)).toBe(visitedStates.pop());
        }
      },
    );
    await fc.assert(property, SEEDED_RUN_OPTIONS);
  });

  test("a key read and a pause each take one step", () => {
    const driver = createGameDriver("memori").tapBoxes(0);
    driver.debugger.step();
    expect(driver.state.line).toBe(280);
    expect(driver.pressKeys("right").state.line).toBe(290);
    driver.debugger.run();
    driver.pressKeys("return").debugger.stop();
    expect(driver.state.line).toBe(510);
    driver.debugger.step();
    expect(driver.state).toMatchObject({ line: 520, variables: { "DELAY!": 2501 } });
  });

  test("a replayed step emits no beep event", () => {
    const driver = createGameDriver("memori").pressKeys("up");
    driver.debugger.seek(0);
    driver.debugger.run();
    expect(driver.runner.history.current.consumedInputCount).toBe(1);
    expect(driver.beepCount).toBe(1);
  });

  test("tapping another box after a rewind replaces a mismatch with a match", () => {
    const driver = createGameDriver("memori");
    const [firstIndex, matchingIndex] = driver.pairs[0];
    const { step } = driver.tapBoxes(firstIndex).runner.history.current;
    driver.tapBoxes(driver.pairs[1][0]).advanceTime().playMismatches(20);
    driver.debugger.seek(step);
    driver.tapBoxes(matchingIndex).debugger.run();
    expect(driver.view.status).toContain("Sessions 1 of 100. Pairs 1 of 24");

    const { state } = driver.playMismatches(20).runner.history.current;
    driver.debugger.seek(Infinity);
    expect(driver.state).toEqual(state);
  });

  test("a breakpoint stops before its line, and Run continues from it", () => {
    const driver = createGameDriver("memori");
    driver.debugger.toggleBreakpoint(400);
    expect([driver.pressKeys("up").state.line, driver.beepCount]).toEqual([400, 0]);
    driver.debugger.run();
    expect([driver.state.line, driver.beepCount]).toEqual([280, 1]);
  });

  test("run honors linesPerSecond, and runToInput ignores it", () => {
    const driver = createGameDriver("memori");
    driver.debugger.seek(0);
    driver.debugger.linesPerSecond = 2;
    driver.debugger.run();
    expect(driver.advanceTime(2000).state.line).toBe(50);
    driver.debugger.runToInput();
    expect([driver.state.line, driver.debugger.isStopped]).toEqual([280, true]);
  });

  test("getStatesSinceLastInput lists the lines that the last key executed", () => {
    const lines = createGameDriver("memori")
      .pressKeys("left")
      .runner.history.getStatesSinceLastInput()
      .map(({ line }) => line);
    expect(lines).toEqual([280, 290, 300, 310, 320, 330, 340, 350, 360, 400, 410]);
  });
});

test("stepOver runs an entire subroutine, but stops at a breakpoint inside it", () => {
  const driver = createGameDriver("memori");
  driver.debugger.toggleBreakpoint(380);
  driver.pressKeys("right").debugger.stepOver();
  expect([driver.state.line, driver.debugger.isStopped]).toEqual([390, true]);
  driver.debugger.toggleBreakpoint(830);
  driver.debugger.stepOver();
  driver.debugger.stepOver();
  expect([driver.state.line, driver.state.callStack]).toEqual([830, [270]]);
});

test("Break stops the interpreter at the state machine's current line", async () => {
  const property = fc.property(
    romArbitrary,
    dealArbitrary,
    keysArbitrary,
    fc.nat(),
    (rom, deal, pressedKeys, stepSelector) => {
      const driver = createGameDriver("memori", { ...rom, deal });
      for (const key of pressedKeys.slice(0, 30)) driver.pressKeys(key).advanceTime();
      driver.debugger.seek(stepSelector % (driver.runner.history.current.step + 1));
      const { inputs, current } = driver.runner.history;
      const inputLog = {
        inputs: [
          ...inputs.slice(0, current.consumedInputCount),
          { text: BREAK_CHARACTER, step: current.step },
        ],
        isBusy: false,
      };
      const interpreterDriver = createGameDriver("memori", {
        ...rom,
        deal,
        source: { lines: [] },
        inputLog,
      }).advanceTime();
      expect(interpreterDriver.view.status).toContain(`Break in ${driver.state.line}`);
    },
  );
  await fc.assert(property, { ...SEEDED_RUN_OPTIONS, numRuns: 20 });
});

describe("replay", () => {
  test("an input log restores the state without events, also during a pause", () => {
    const originalDriver = createGameDriver("memori")
      .pressKeys("up")
      .playMatches(2)
      .tapBoxes(30, 31);
    const resumedDriver = createGameDriver("memori", { inputLog: originalDriver.inputLog });
    expect(resumedDriver.state).toEqual(originalDriver.state);
    expect(resumedDriver.events).toEqual([]);
    const afterPauseDriver = createGameDriver("memori", {
      inputLog: originalDriver.advanceTime().inputLog,
    });
    expect(afterPauseDriver.state).toEqual(originalDriver.state);
  });

  test("replaceMachine continues at the current step", () => {
    const driver = createGameDriver("memori").playMatches(2);
    driver.debugger.seek(900);
    const { current, latest } = driver.runner.history;
    driver.runner.replaceMachine(createGameDriver("memori", { lang: "eu" }).game, 2000);
    expect(driver.view.status).toContain("Saioak");
    expect(driver.state.variables).toEqual(current.state.variables);
    expect(driver.runner.history.latest.step).toBe(latest.step);
  });

  test("replaceMachine during a pause preserves buffered keys and elapsed time", () => {
    const driver = createGameDriver("memori").tapBoxes(0, 1).pressKeys("down").advanceTime(1000);
    driver.runner.replaceMachine(createGameDriver("memori", { lang: "eu" }).game, 2000);
    expect(driver.advanceTime(249).findBoxes("up")).toEqual([0, 1]);
    expect([driver.advanceTime(1).findBoxes("up"), driver.view.table.cursorIndex]).toEqual([[], 9]);
  });

  test("seek restores every past state after checkpoints have been evicted", () => {
    const driver = createGameDriver("memori", { sessions: 300, pause: 0 });
    const snapshots = Array.from(
      { length: 299 },
      () => driver.playMismatches().runner.history.current,
    );
    expect(snapshots.at(-1).step).toBeGreaterThan(256 * 256);
    for (const snapshot of snapshots.toReversed()) {
      driver.debugger.seek(snapshot.step);
      expect(driver.state).toEqual(snapshot.state);
    }
  });
});

describe("keys buffered during the last pause do not dismiss the results", () => {
  test("in Memori", () => {
    const driver = createGameDriver("memori", { sessions: 1 })
      .tapBoxes(0, 1)
      .pressKeys("space")
      .advanceTime();
    expect(driver.screenText).toContain("Game over");
    expect([driver.events.at(-1).kind, driver.save.summary.isFinished]).toEqual(["reveal", true]);
  });

  test("in Memorama", () => {
    const driver = createGameDriver("memorama", {
      symbols: [3, 4],
      players: createHumanPlayers("Ane", "Jon"),
    }).playMatches();
    expect(
      driver
        .tapBoxes(...driver.pairs[1])
        .pressKeys("space", "space")
        .advanceTime().screenText,
    ).toContain("THE END");
  });
});

test("detaching the debugger during playback preserves the later moves", () => {
  const driver = createGameDriver("memori").playMismatches(3).playMatches(2);
  const { inputs } = structuredClone(driver.inputLog);
  driver.debugger.seek(0);
  driver.debugger.run();
  driver.advanceTime(600).debugger.detach();
  expect([driver.advanceTime().inputLog.inputs, driver.state.variables.FOUND]).toEqual([inputs, 2]);
});

test("Space after a rewind preserves the later moves", () => {
  const driver = createGameDriver("memori").playMatches(2);
  driver.debugger.seek(0);
  driver.pressKeys("space").debugger.detach();
  expect(driver.state.variables.FOUND).toBe(2);
});
