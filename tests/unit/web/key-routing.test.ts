import { describe, expect, test, vi } from "vitest";
import { routeKey } from "../../../src/web/input/key-routing.ts";

const runCommand = () => {};

const GAME_CONTEXT = {
  targetRegion: "screen",
  hasTable: true,
  isReadyForInput: true,
  hasSelection: () => false,
};
const PROMPT = { isInterpreted: true, hasTable: false };
const EDITED_GAME = { isInterpreted: true };
const SETUP_SCREEN = { hasTable: false, hasControlList: true };
const DEBUGGER = {
  debuggerShortcuts: new Map(["s", "pagedown", ","].map((key) => [key, runCommand])),
};
const BUSY = { isReadyForInput: false };
const POINTER = { wasPointerUsed: true };
const PAGE = { targetRegion: "page" };
const SCREEN_BUTTON = { targetControl: "button" };
const [BUTTON, TEXT_FIELD, SELECT, CHECKBOX, SLIDER] = [
  "button",
  "textField",
  "select",
  "checkbox",
  "slider",
].map((targetControl) => ({ ...PAGE, targetControl }));

const CTRL_C = { key: "c", ctrlKey: true };
const createRepeatEvent = (key) => ({ key, repeat: true });

const UNHANDLED = undefined;
const BREAK = { kind: "break" };
const BUFFER = { kind: "buffer" };
const CLOSE_MENU = { kind: "closeMenu" };
const DISCARD = { kind: "discard" };
const REDIRECT = { kind: "redirectToGame" };
const SHORTCUT = { kind: "runShortcut", runCommand };
const createKeyAction = (key) => ({ kind: "submitKey", key });
const createTextAction = (text) => ({ kind: "submitText", text });

/** Each row has a title, an event or its `key`, overrides of `GAME_CONTEXT`, and the action. */
// prettier-ignore
const CASES = {
  "game keys": [
    ["Up is submitted", "ArrowUp", [], createKeyAction("up")],
    ["Down is submitted", "ArrowDown", [], createKeyAction("down")],
    ["Left is submitted", "ArrowLeft", [], createKeyAction("left")],
    ["Right is submitted", "ArrowRight", [], createKeyAction("right")],
    ["Enter is submitted", "Enter", [], createKeyAction("return")],
    ["Space is submitted", " ", [], createKeyAction("space")],
    ["Shift+J keeps its case", { key: "J", shiftKey: true }, [], createKeyAction("J")],
    ["a Cyrillic letter is mapped by position", { key: "о", code: "KeyJ" }, [], createKeyAction("j")],
    ["a Cyrillic capital keeps its case", { key: "О", code: "KeyJ" }, [], createKeyAction("J")],
    ["a Latin letter is not mapped by position", { key: "h", code: "KeyJ" }, [], UNHANDLED],
    ["Tab is unhandled", "Tab", [], UNHANDLED],
    ["Alt+Left is unhandled", { key: "ArrowLeft", altKey: true }, [], UNHANDLED],
    ["Ctrl+J is unhandled", { key: "j", ctrlKey: true }, [], UNHANDLED],
    ["Meta+J is unhandled", { key: "j", metaKey: true }, [], UNHANDLED],
    ["a canceled event is unhandled", { key: "ArrowUp", defaultPrevented: true }, [], UNHANDLED],
    ["an open dialog disables game keys", "ArrowUp", [{ isDialogOpen: true }], UNHANDLED],
    ["a text field keeps the arrows", "ArrowUp", [TEXT_FIELD], UNHANDLED],
    ["a select keeps the arrows", "ArrowUp", [SELECT], UNHANDLED],
    ["a slider keeps the arrows", "ArrowUp", [SLIDER], UNHANDLED],
    ["a checkbox keeps Space", " ", [CHECKBOX], UNHANDLED],
    ["a button keeps Enter", "Enter", [BUTTON], UNHANDLED],
    ["a button keeps Space", " ", [SCREEN_BUTTON], UNHANDLED],
    ["an arrow on a button is submitted", "ArrowUp", [BUTTON], createKeyAction("up")],
    ["Up moves to the previous control", "ArrowUp", [SETUP_SCREEN], { kind: "moveFocus", offset: -1 }],
    ["Down moves to the next control", "ArrowDown", [SETUP_SCREEN], { kind: "moveFocus", offset: 1 }],
    ["Left is submitted on a screen with controls", "ArrowLeft", [SETUP_SCREEN], createKeyAction("left")],
  ],
  "key repeat": [
    ["an arrow repeats", createRepeatEvent("ArrowUp"), [], createKeyAction("up")],
    ["a repeated arrow is discarded while the game is busy", createRepeatEvent("ArrowUp"), [BUSY], DISCARD],
    ["a new press is submitted while the game is busy", "ArrowUp", [BUSY], createKeyAction("up")],
    ["a repeated Enter is discarded", createRepeatEvent("Enter"), [], DISCARD],
    ["a repeated Enter does not activate a screen button", createRepeatEvent("Enter"), [SCREEN_BUTTON], DISCARD],
    ["a page button keeps a repeated Enter", createRepeatEvent("Enter"), [BUTTON], UNHANDLED],
    ["text repeats", createRepeatEvent("a"), [PROMPT], createTextAction("a")],
    ["repeated text is discarded while the program is busy", createRepeatEvent("a"), [PROMPT, BUSY], DISCARD],
  ],
  "interpreter input": [
    ["a letter is text", "a", [PROMPT], createTextAction("a")],
    ["a Cyrillic letter is not mapped by position", { key: "о", code: "KeyJ" }, [PROMPT], createTextAction("о")],
    ["a surrogate pair is one character", "😀", [PROMPT], createTextAction("😀")],
    ["Enter is a carriage return", "Enter", [PROMPT], createTextAction("\r")],
    ["Up is its scan code", "ArrowUp", [PROMPT], createTextAction("\0H")],
    ["Home is its scan code", "Home", [PROMPT], createTextAction("\0G")],
    ["Backspace is a control character", "Backspace", [PROMPT], createTextAction("\b")],
    ["a function key is unhandled", "F5", [PROMPT], UNHANDLED],
    ["Ctrl+V is unhandled", { key: "v", ctrlKey: true }, [PROMPT], UNHANDLED],
    ["a key in an IME composition is unhandled", { key: "a", isComposing: true }, [PROMPT], UNHANDLED],
    ["a text field keeps letters", "a", [PROMPT, TEXT_FIELD], UNHANDLED],
    ["a button keeps Enter", "Enter", [PROMPT, BUTTON], UNHANDLED],
    ["a letter on a button is text", "a", [PROMPT, BUTTON], createTextAction("a")],
    ["an arrow is a game key in an edited game", "ArrowUp", [EDITED_GAME], createKeyAction("up")],
    ["a letter is text in an edited game", "a", [EDITED_GAME], createTextAction("a")],
  ],
  "Break": [
    ["Pause is Break", "Pause", [], BREAK],
    ["Ctrl+Break is Break", { key: "Cancel", ctrlKey: true }, [], BREAK],
    ["Ctrl+C is Break", CTRL_C, [], BREAK],
    ["Ctrl+C is Break on a Cyrillic layout", { key: "с", code: "KeyC", ctrlKey: true }, [], BREAK],
    ["Pause is Break in a text field", "Pause", [TEXT_FIELD], BREAK],
    ["Ctrl+Shift+C is unhandled", { ...CTRL_C, shiftKey: true }, [], UNHANDLED],
    ["Ctrl+Alt+C is unhandled", { ...CTRL_C, altKey: true }, [], UNHANDLED],
    ["Ctrl+C copies a selection", CTRL_C, [{ hasSelection: () => true }], UNHANDLED],
    ["Ctrl+C copies in a text field", CTRL_C, [TEXT_FIELD], UNHANDLED],
    ["Ctrl+C copies in a form", CTRL_C, [{ targetRegion: "form" }], UNHANDLED],
    ["a repeated Pause is unhandled", createRepeatEvent("Pause"), [], UNHANDLED],
    ["an open dialog disables Pause", "Pause", [{ isDialogOpen: true }], UNHANDLED],
    ["a pending Break buffers letters", "a", [{ isBreakPending: true }], BUFFER],
    ["a pending Break buffers game keys", "Enter", [{ isBreakPending: true }], BUFFER],
    ["a pending Break buffers debugger shortcuts", "s", [DEBUGGER, { isBreakPending: true }], BUFFER],
    ["a pending Break does not buffer Tab", "Tab", [{ isBreakPending: true }], UNHANDLED],
    ["a pending Break does not buffer F5", "F5", [{ isBreakPending: true }], UNHANDLED],
    ["a pending Break does not buffer keys outside the screen", "a", [PAGE, { isBreakPending: true }], UNHANDLED],
  ],
  "debugger shortcuts": [
    ["a shortcut ignores case", "S", [DEBUGGER], SHORTCUT],
    ["a shortcut runs on a slider", "s", [DEBUGGER, SLIDER], SHORTCUT],
    ["a Cyrillic letter on the comma key is a comma", { key: "б", code: "Comma" }, [DEBUGGER], SHORTCUT],
    ["a shortcut precedes text in an edited game", "s", [DEBUGGER, EDITED_GAME], SHORTCUT],
    ["text precedes a shortcut at the prompt", "s", [DEBUGGER, PROMPT], createTextAction("s")],
    ["Page Down is a shortcut at the prompt", "PageDown", [DEBUGGER, PROMPT], SHORTCUT],
    ["a shortcut precedes text while paused", "s", [DEBUGGER, PROMPT, { isPausedInDebugger: true }], SHORTCUT],
    ["a text field keeps a shortcut's letter", "s", [DEBUGGER, TEXT_FIELD], UNHANDLED],
    ["Ctrl+S is unhandled", { key: "s", ctrlKey: true }, [DEBUGGER], UNHANDLED],
  ],
  "menu": [
    ["Escape closes an open menu", "Escape", [{ isMenuOpen: true }, SELECT], CLOSE_MENU],
    ["closing the menu precedes text", "Escape", [{ isMenuOpen: true }, PROMPT], CLOSE_MENU],
    ["Escape is text while the menu is closed", "Escape", [PROMPT], createTextAction("\x1b")],
  ],
  "the first key after pointer input": [
    ["a key on a select is redirected", "Enter", [POINTER, SELECT], REDIRECT],
    ["a key on a slider is redirected", "ArrowLeft", [POINTER, SLIDER], REDIRECT],
    ["a key on a checkbox is redirected", " ", [POINTER, CHECKBOX], REDIRECT],
    ["a key on the body is redirected", "a", [POINTER, PAGE], REDIRECT],
    ["Tab is not redirected", "Tab", [POINTER, SELECT], UNHANDLED],
    ["Shift is not redirected", "Shift", [POINTER, SELECT], UNHANDLED],
    ["Ctrl+J is not redirected", { key: "j", ctrlKey: true }, [POINTER, SELECT], UNHANDLED],
    ["a text field keeps the key", "a", [POINTER, TEXT_FIELD], UNHANDLED],
    ["a button keeps the key", "Enter", [POINTER, BUTTON], UNHANDLED],
    ["a select in a form keeps the key", "Enter", [POINTER, SELECT, { targetRegion: "form" }], UNHANDLED],
    ["a key on the screen is submitted", "Enter", [POINTER], createKeyAction("return")],
    ["a key on the window is submitted", "Enter", [POINTER, { targetRegion: undefined }], createKeyAction("return")],
  ],
};

describe.for(Object.keys(CASES))("%s", (groupName) => {
  test.for(CASES[groupName])("%s", ([, eventOrKey, contextOverrides, expectedAction]) => {
    const event = typeof eventOrKey === "string" ? { key: eventOrKey } : eventOrKey;
    const context = Object.assign({}, GAME_CONTEXT, ...contextOverrides);
    expect(routeKey(event, context)).toEqual(expectedAction);
  });
});

test("only Ctrl+C reads the selection", () => {
  const context = { ...GAME_CONTEXT, hasSelection: vi.fn() };
  for (const key of ["ArrowUp", "c", "Pause"]) routeKey({ key }, context);
  expect(context.hasSelection).not.toHaveBeenCalled();
  routeKey(CTRL_C, context);
  expect(context.hasSelection).toHaveBeenCalledOnce();
});
