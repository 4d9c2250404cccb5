/** Plays a game through its runner and input source, against a fake clock. */
import { Debugger } from "../../src/engine/debugger.ts";
import { getInputLog } from "../../src/engine/replay.ts";
import { Runner } from "../../src/engine/runner.ts";
import { CardInputSource } from "../../src/games/cards/input-source.ts";
import { GAME_NAMES } from "../../src/games/game.ts";
import { dealTable } from "../../src/games/memori/memori.ts";
import { loadGameFactory } from "../../src/games/registry.ts";
import { getGlyph } from "../../src/hardware/code-page.ts";
import { advanceSeed, scaleToInteger } from "../../src/hardware/random.ts";
import { getCellCode } from "../../src/hardware/screen.ts";
import { MESSAGES } from "../../src/i18n/catalogs.ts";
import { ROM_1989 } from "../../src/rom/rom.ts";

export const createSeededRandom = (seed) => (limit) =>
  scaleToInteger((seed = advanceSeed(seed)), limit);

export const getDealtTable = (deal, romValues = {}) =>
  dealTable({ ...ROM_1989, ...romValues }, deal, MESSAGES.en);

/** Returns the two box indexes of each pair. */
export const findPairs = (table) =>
  table.flatMap((code, index) =>
    table.indexOf(code) < index ? [[table.indexOf(code), index]] : [],
  );

export const getScreenRows = (screen) =>
  screen.rows.map((row) => row.map((cell) => getGlyph(getCellCode(cell))).join(""));

export const createHumanPlayers = (...names) => names.map((name) => ({ name, type: "human" }));

const GAME_FACTORIES = Object.fromEntries(
  await Promise.all(GAME_NAMES.map(async (game) => [game, await loadGameFactory({ game })])),
);
GAME_FACTORIES.interpreted = await loadGameFactory({ game: "memori", source: { lines: [] } });

export function createFakeClock() {
  const timers = new Set();
  let timeMs = 0;
  return {
    timers,
    getTimeMs: () => timeMs,
    setTimer(delayMs, callback) {
      const timer = { dueMs: timeMs + delayMs, callback };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    /** With no `durationMs`, advances until no timer remains. */
    advanceTime(durationMs = Infinity) {
      const endMs = timeMs + durationMs;
      for (let [timer] = timers; timer && timer.dueMs <= endMs; [timer] = timers) {
        timers.delete(timer);
        timeMs = timer.dueMs;
        timer.callback();
      }
      timeMs = endMs === Infinity ? timeMs + 1000 : endMs;
    },
  };
}

/** Options that are not named here are ROM values. */
export function createGameDriver(gameName, options = {}) {
  const { deal = 1989, lang = "en", inputLog, ...configOptions } = options;
  const { players, draftPlayers, source, interruptedGameId, ...romValues } = configOptions;
  const rom = { ...ROM_1989, ...romValues };
  const table = getDealtTable(deal, rom);
  const config = { game: gameName, rom, deal, players, draftPlayers, source, interruptedGameId };
  const game = GAME_FACTORIES[source ? "interpreted" : gameName](config, MESSAGES[lang]);
  const events = [];
  const clock = createFakeClock();
  const getView = () => runner.history.machine.getView(runner.history.current.state);
  const randomInt = createSeededRandom(deal + 1);
  const input = new CardInputSource({ clock, randomInt, getRunner: () => runner, getView });
  const listeners = { onChange() {}, onDiverge() {}, onEvent: (event) => events.push(event) };
  const dependencies = { clock, inputSource: input, ...listeners };
  const runner = new Runner(game, rom.loops_per_second, dependencies, inputLog);
  runner.activate();
  let gameDebugger;

  const getHiddenPairs = () =>
    driver.pairs.filter(([boxIndex]) => getView().table.boxes[boxIndex].face === "down");

  const driver = {
    rom,
    deal,
    lang,
    game,
    runner,
    input,
    table,
    config,
    events,
    timers: clock.timers,
    pairs: findPairs(table),
    /** Attached on first access. */
    get debugger() {
      return (gameDebugger ??= new Debugger(runner, false));
    },
    get inputLog() {
      return getInputLog(runner.history);
    },
    get save() {
      const summary = game.getSummary(runner.history.latest.state);
      return { config, inputLog: driver.inputLog, summary };
    },
    get view() {
      return getView();
    },
    get state() {
      return runner.history.current.state;
    },
    get screenText() {
      return getScreenRows(getView().screen).join("\n");
    },
    get beepCount() {
      return events.filter((event) => event.shouldBeep).length;
    },
    findBoxes: (face) =>
      getView().table.boxes.flatMap((box, index) => (box.face === face ? [index] : [])),
    pressKeys(...keys) {
      for (const key of keys) input.submitInput(key);
      return driver;
    },
    tapBoxes(...boxIndexes) {
      for (const boxIndex of boxIndexes) input.tapBox(boxIndex);
      return driver;
    },
    advanceTime(durationMs) {
      clock.advanceTime(durationMs);
      return driver;
    },
    playMatches(sessionCount = 1) {
      for (let index = 0; index < sessionCount; index++) {
        driver.tapBoxes(...getHiddenPairs()[0]).advanceTime();
      }
      return driver;
    },
    playMismatches(sessionCount = 1) {
      for (let index = 0; index < sessionCount; index++) {
        const [[firstIndex], [secondIndex]] = getHiddenPairs();
        driver.tapBoxes(firstIndex, secondIndex).advanceTime();
      }
      return driver;
    },
  };
  return driver;
}
