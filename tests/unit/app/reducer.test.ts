import { describe, expect, test } from "vitest";
import { reduceAction } from "../../../src/app/reducer.ts";
import { parseUrlParams, serializeUrlParams } from "../../../src/app/url-params.ts";
import { ROM_1989 } from "../../../src/rom/rom.ts";
import { createHumanPlayers } from "../../support/game-driver.ts";

const createRom = (values) => ({ ...ROM_1989, ...values });
const toUrlParams = (hash) => parseUrlParams(hash).value;

function createState(id, deal, hash = "", overrides = {}) {
  const urlParams = toUrlParams(hash);
  const { game = "memori", players, rom } = urlParams;
  const config = { game, deal, players, rom: createRom(rom) };
  return { id, config, urlParams, isUserUrl: true, fileRom: ROM_1989, ...overrides };
}

const createCurrentGame = (hash, stateOverrides, summary = {}) => ({
  state: createState("current", 909, hash, stateOverrides),
  hasUserData: true,
  summary: { isFinished: false, ...summary },
});

const PLAYERS = createHumanPlayers("Ane", "Jon");
const IN_PROGRESS = createCurrentGame();
const UNPLAYED = { ...IN_PROGRESS, hasUserData: false };
const FINISHED = createCurrentGame("", {}, { isFinished: true });
const WITH_EDITOR_ROM = createCurrentGame("sessions=7", { isUserUrl: false });
const WITH_URL_ROM = createCurrentGame("deal=909&sessions=7");
const MEMORAMA_MATCH = createCurrentGame("game=memorama", {}, { players: PLAYERS, scores: [1, 0] });
const MEMORAMA_SETUP = createCurrentGame("game=memorama", {}, { players: PLAYERS });
const SAVED_STATE = createState("saved", 5);
const PATCH = { lines: [{ number: 360, text: "REM" }] };

const createOpenAction = (hash, savedGame) => ({
  kind: "openUrl",
  urlParams: toUrlParams(hash),
  savedGame,
});

const createFileRomContext = (values) => ({ fileRom: createRom(values) });

const runReducer = (action, current, contextOverrides) =>
  reduceAction(action, {
    fileRom: ROM_1989,
    current,
    canUndo: false,
    isDebuggerStopped: false,
    newGame: { id: "new", deal: 77 },
    ...contextOverrides,
  });

function formatTransition({ state, history, undo }) {
  return [state.id, state.config.deal, serializeUrlParams(state.urlParams), history, undo].join(
    " | ",
  );
}

// prettier-ignore
test.each([
  ["a reload", { kind: "reload", state: SAVED_STATE }, undefined, "saved | 5 | # | stateOnly | keep"],
  ["Back or Forward", { kind: "traverseHistory", state: SAVED_STATE }, IN_PROGRESS, "saved | 5 | # | replace | clear"],
  ["an empty URL with a matching save", createOpenAction("", SAVED_STATE), undefined, "saved | 5 | # | stateOnly | keep"],
  ["an empty URL with no matching save", createOpenAction(""), undefined, "new | 77 | # | stateOnly | keep"],
  ["a URL whose deal has a save", createOpenAction("deal=5", SAVED_STATE), IN_PROGRESS, "saved | 5 | #deal=5 | stateOnly | offer"],
  ["a URL whose deal has no save", createOpenAction("deal=6"), IN_PROGRESS, "new | 6 | #deal=6 | stateOnly | offer"],
  ["the current game's URL", createOpenAction("deal=909", SAVED_STATE), IN_PROGRESS, "current | 909 | #deal=909 | stateOnly | keep"],
  ["the current game's URL with another pause", createOpenAction("deal=909&pause=0"), IN_PROGRESS, "current | 909 | #deal=909&pause=0 | stateOnly | keep"],
  ["the current game's URL with another session limit", createOpenAction("deal=909&sessions=5"), IN_PROGRESS, "new | 909 | #deal=909&sessions=5 | stateOnly | offer"],
  ["the current game's URL with other symbols", createOpenAction("deal=909&symbols=1,2"), IN_PROGRESS, "new | 909 | #deal=909&symbols=1,2 | stateOnly | offer"],
  ["a finished game's URL", createOpenAction("deal=909"), FINISHED, "new | 909 | #deal=909 | stateOnly | clear"],
  ["the current Memorama game's URL", createOpenAction("game=memorama&deal=909&players=Ane,Jon&sessions=5"), MEMORAMA_MATCH, "current | 909 | #game=memorama&deal=909&players=Ane,Jon&sessions=5 | stateOnly | keep"],
  ["the current game's URL with other players", createOpenAction("game=memorama&players=Ane,Unai"), MEMORAMA_MATCH, "new | 77 | #game=memorama&players=Ane,Unai | stateOnly | offer"],
  ["a navigation link", { ...createOpenAction("game=memorama"), kind: "followLink" }, IN_PROGRESS, "new | 77 | #game=memorama | push | offer"],
  ["an invalid URL", { kind: "openInvalidUrl", urlParams: toUrlParams("deal=7&lang=eu") }, IN_PROGRESS, "current | 909 | #lang=eu | stateOnly | keep"],
  ["an invalid URL, with no game", { kind: "openInvalidUrl", urlParams: toUrlParams("deal=7") }, undefined, undefined],
  ["a changed line", { kind: "setSource", source: PATCH }, createCurrentGame("deal=909&best=40"), "new | 909 | #deal=909 | push | offer"],
  ["a program opened in Memorama", { kind: "setSource", source: PATCH }, MEMORAMA_MATCH, "new | 909 | # | push | offer"],
  ["Break", { kind: "break" }, IN_PROGRESS, "new | 909 | # | push | clear"],
  ["CONT after Break", { kind: "continue" }, { ...IN_PROGRESS, state: runReducer({ kind: "break" }, { ...IN_PROGRESS, state: SAVED_STATE }, { newGame: { id: "prompt" } }).state }, "saved | 5 | # | replace | clear"],
  ["a step of the lesson", { kind: "startLessonStep", save: { config: SAVED_STATE.config } }, IN_PROGRESS, "new | 5 | #deal=5&view=lesson | push | clear"],
  ["closing the lesson", { kind: "updateUrlParams", change: { view: undefined } }, createCurrentGame("view=lesson", { suspendedGame: SAVED_STATE }), "saved | 5 | # | push | clear"],
  ["a deal that differs from the challenge's", { kind: "newGame", deal: 3 }, createCurrentGame("deal=909&best=40"), "new | 3 | #deal=3 | push | offer"],
  ["New game", { kind: "newGame" }, WITH_URL_ROM, "new | 77 | #sessions=7 | push | offer"],
  ["New game after the end", { kind: "newGame" }, FINISHED, "new | 77 | # | push | clear"],
  ["New game before any move", { kind: "newGame" }, UNPLAYED, "new | 77 | # | push | keep"],
  ["New game twice", { kind: "newGame" }, UNPLAYED, "new | 77 | # | replace | keep", { canUndo: true }],
  ["entering the current deal", { kind: "newGame", deal: 909 }, IN_PROGRESS, "new | 909 | #deal=909 | push | offer"],
  ["Restart", { kind: "restart" }, IN_PROGRESS, "new | 909 | # | push | offer"],
  ["a rematch", { kind: "newGame" }, MEMORAMA_MATCH, "new | 77 | #game=memorama&players=Ane,Jon | push | offer"],
  ["Players", { kind: "changePlayers" }, MEMORAMA_MATCH, "new | 77 | #game=memorama | push | offer"],
  ["another session limit", { kind: "setRom", rom: createRom({ sessions: 5 }) }, IN_PROGRESS, "new | 909 | #sessions=5 | push | offer"],
  ["another session limit in Memorama", { kind: "setRom", rom: createRom({ sessions: 5 }) }, MEMORAMA_MATCH, "current | 909 | #game=memorama&sessions=5 | replace | keep"],
  ["another pause", { kind: "setRom", rom: createRom({ pause: 5 }) }, IN_PROGRESS, "current | 909 | #pause=5 | replace | keep"],
  ["Use rom.toml", { kind: "setRom", rom: ROM_1989 }, WITH_URL_ROM, "new | 909 | #deal=909 | push | offer"],
  ["another language", { kind: "updateUrlParams", change: { lang: "es" } }, IN_PROGRESS, "current | 909 | #lang=es | replace | keep"],
  ["an unchanged rom.toml", { kind: "applyRomFile" }, WITH_EDITOR_ROM, undefined],
  ["an edited rom.toml", { kind: "applyRomFile" }, IN_PROGRESS, "new | 77 | # | push | offer", createFileRomContext({ pause: 5 })],
  ["an edited rom.toml after a ROM editor change", { kind: "applyRomFile" }, WITH_EDITOR_ROM, "new | 77 | # | push | offer", createFileRomContext({ sessions: 9 })],
  ["an edited rom.toml with URL values", { kind: "applyRomFile" }, WITH_URL_ROM, "new | 909 | #deal=909&sessions=7 | push | offer", createFileRomContext({ pause: 5 })],
  ["an edited rom.toml key that the URL overrides", { kind: "applyRomFile" }, WITH_URL_ROM, "current | 909 | #deal=909&sessions=7 | replace | keep", createFileRomContext({ sessions: 9 })],
  ["an edited rom.toml before any move", { kind: "applyRomFile" }, UNPLAYED, "new | 77 | # | replace | keep", createFileRomContext({ pause: 5 })],
  ["Resume", { kind: "resume", savedGame: createState("saved", 5, "sessions=3") }, IN_PROGRESS, "saved | 5 | #deal=5&sessions=3 | push | offer"],
  ["Resume of the current game", { kind: "resume", savedGame: IN_PROGRESS.state }, IN_PROGRESS, undefined],
  ["Undo", { kind: "undo", state: SAVED_STATE }, UNPLAYED, "saved | 5 | # | replace | clear", { canUndo: true }],
  ["Undo after a move", { kind: "undo", state: SAVED_STATE }, IN_PROGRESS, "saved | 5 | # | push | offer", { canUndo: true }],
])("transition for %s", (_, action, current, expected, contextOverrides) => {
  const transition = runReducer(action, current, contextOverrides);
  expect(transition && formatTransition(transition)).toBe(expected);
});

const PROGRESS = { inputLog: { inputs: ["down"], isBusy: false }, summary: { isFinished: false } };

// prettier-ignore
test.each([
  ["an opened URL stops at the first line", createOpenAction("deal=6"), false, { isStopped: true }],
  ["Restart stops at the first line", { kind: "restart" }, false, { isStopped: true }],
  ["New game stays stopped", { kind: "newGame" }, true, { isStopped: true }],
  ["New game stays running", { kind: "newGame" }, false, { isStopped: false }],
  ["an edited program runs and is saved", { kind: "setSource", source: PATCH }, true, { shouldSave: true }],
  ["a reverted program runs and is not saved", { kind: "setSource" }, true, { shouldSave: false }],
  ["Break restores the progress and is saved", { kind: "break", progress: PROGRESS }, true, { progress: PROGRESS, shouldSave: true }],
  ["Undo restores the progress and is saved", { kind: "undo", state: SAVED_STATE, progress: PROGRESS }, true, { progress: PROGRESS, shouldSave: true }],
  ["a lesson step stops and is not saved", { kind: "startLessonStep", save: { ...PROGRESS, config: SAVED_STATE.config } }, false, { progress: PROGRESS, isStopped: true }],
])("start options: %s", (_, action, isDebuggerStopped, expected) => {
  expect(runReducer(action, IN_PROGRESS, { isDebuggerStopped }).start).toEqual(expected);
});

describe("ROM precedence", () => {
  const getNextRom = (...args) => runReducer(...args).state.config.rom;
  const editedFile = createFileRomContext({ sessions: 9, pause: 5 });
  const applyRomFile = { kind: "applyRomFile" };

  test("URL values override rom.toml", () => {
    const expectedRom = createRom({ sessions: 7, pause: 5 });
    expect(getNextRom(createOpenAction("sessions=7"), undefined, editedFile)).toEqual(expectedRom);
    expect(getNextRom(applyRomFile, WITH_URL_ROM, editedFile)).toEqual(expectedRom);
  });

  test("a later edit of rom.toml overrides the ROM editor in both games", () => {
    const memoriState = runReducer(
      { kind: "setRom", rom: createRom({ sessions: 3 }) },
      WITH_URL_ROM,
    ).state;
    const linkAction = { kind: "followLink", urlParams: toUrlParams("game=memorama&sessions=3") };
    const memoramaState = runReducer(linkAction, { ...IN_PROGRESS, state: memoriState }).state;
    for (const state of [memoriState, memoramaState]) {
      expect(getNextRom(applyRomFile, { ...IN_PROGRESS, state }, editedFile)).toEqual(
        editedFile.fileRom,
      );
    }
  });

  test.each([
    { kind: "undo", state: SAVED_STATE },
    { kind: "traverseHistory", state: SAVED_STATE },
    { kind: "resume", savedGame: SAVED_STATE },
  ])("a game restored by $kind keeps its own ROM, also after a reload", (action) => {
    const { state } = runReducer(action, IN_PROGRESS, editedFile);
    expect(state.config.rom).toEqual(ROM_1989);
    expect(runReducer(applyRomFile, { ...IN_PROGRESS, state }, editedFile)).toBeUndefined();
  });
});

test.each(["newGame", "applyRomFile"])("%s preserves confirmed and draft player names", (kind) => {
  const getNextConfig = (current) =>
    runReducer({ kind }, current, createFileRomContext({ symbols: [1, 2] })).state.config;
  expect(getNextConfig(MEMORAMA_MATCH)).toMatchObject({
    players: PLAYERS,
    draftPlayers: undefined,
  });
  expect(getNextConfig(MEMORAMA_SETUP)).toMatchObject({
    players: undefined,
    draftPlayers: PLAYERS,
  });
});
