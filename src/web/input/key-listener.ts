import { isRunningBasic, transferToInterpreter } from "../../app/break.ts";
import { isArrow } from "../../hardware/keyboard.ts";
import type { App } from "../bootstrap/app.ts";
import { isWithin, waitForRender } from "../ui/common/dom.ts";
import { focusGame, moveControlFocus, trackPointerFocus } from "./focus.ts";
import { isPlainKey, type KeyAction, type KeyContext, routeKey } from "./key-routing.ts";

/** In both tables, the first selector that matches applies. */
const CONTROL_SELECTORS = [
  ["button", "button, a"],
  ["select", "select"],
  ["slider", "input[type=range]"],
  ["checkbox", "input[type=checkbox]"],
  ["textField", "input, textarea:not(#text-input)"],
] as const;
const REGION_SELECTORS = [
  ["screen", "#screen"],
  ["form", "dialog, form"],
  ["page", "*"],
] as const;

/** Ends index.html's key buffering. Unset if the host's security policy blocks inline scripts. */
declare const takeEarlyKeys: (() => KeyboardEvent[]) | undefined;

export const replayEarlyKeys = (): Promise<void> =>
  replayKeys(typeof takeEarlyKeys === "function" ? takeEarlyKeys() : []);

/** Adds the only global keydown listener. It runs after the handlers of the focused element. */
export function listenForKeys(app: App): void {
  const pointerState = trackPointerFocus();
  addEventListener("keydown", (event) => {
    app.ui.display.value?.resetBlinkTimeout();
    const action = routeKey(event, createKeyContext(app, event, pointerState.wasPointerUsed));
    if (isPlainKey(event)) pointerState.wasPointerUsed = false;
    if (!action) return;
    if (action.kind !== "redirectToGame") event.preventDefault();
    applyAction(app, action, event);
  });
}

function createKeyContext(app: App, { target }: Event, wasPointerUsed: boolean): KeyContext {
  const { gameManager, ui } = app;
  const { view, input, runner } = gameManager.instance.value ?? {};
  const isStopped = gameManager.debugger.value?.isStopped ?? false;
  return {
    targetControl: CONTROL_SELECTORS.find(([, selector]) => isWithin(target, selector))?.[0],
    targetRegion: REGION_SELECTORS.find(([, selector]) => isWithin(target, selector))?.[0],
    wasPointerUsed,
    isMenuOpen: ui.isMenuOpen.value,
    isDialogOpen: document.querySelector("dialog[open]") !== null,
    isBreakPending: ui.breakKeyBuffer !== undefined,
    isInterpreted: gameManager.state.value?.config.source !== undefined,
    hasTable: view?.table !== undefined,
    hasControlList: Boolean(view?.controls.length && !view.table && view.stage !== "play"),
    isReadyForInput: input?.isReadyForInput ?? false,
    debuggerShortcuts: ui.debuggerShortcuts.value,
    isPausedInDebugger: isStopped && runner?.history.waitReason.kind !== "input",
    hasSelection: () => String(getSelection()) !== "",
  };
}

function applyAction(app: App, action: KeyAction, event: KeyboardEvent): void {
  const input = app.gameManager.instance.value?.input;
  switch (action.kind) {
    case "redirectToGame":
      focusGame();
      if (redispatchKey(event)) event.preventDefault();
      return;
    case "closeMenu":
      if (isWithin(document.activeElement, "#menu-items")) {
        document.querySelector<HTMLElement>("#menu > button")?.focus();
      }
      return void (app.ui.isMenuOpen.value = false);
    case "buffer":
      return void app.ui.breakKeyBuffer?.push(event);
    case "break":
      return void sendBreak(app);
    case "runShortcut":
      return action.runCommand();
    case "submitText":
      return input?.submitInput({ text: action.text });
    case "submitKey":
      if (isArrow(action.key)) focusGame();
      return input?.submitInput(action.key);
    case "moveFocus":
      return moveControlFocus(action.offset);
    case "discard":
  }
}

/** Interrupts the BASIC program on screen, which leaves it at the `Ok` prompt. */
export async function sendBreak({ gameManager, ui }: App): Promise<void> {
  const instance = gameManager.instance.value;
  if (!instance || !isRunningBasic(gameManager)) return;
  if (gameManager.state.value?.config.source) instance.input.sendBreak();
  else if (instance.view && !ui.breakKeyBuffer) {
    const bufferedKeys = (ui.breakKeyBuffer = []);
    await transferToInterpreter(gameManager, instance).finally(() => delete ui.breakKeyBuffer);
    await waitForRender();
    // The keys were typed for the prompt, so they are dropped if the interpreter failed to load.
    if (gameManager.state.value?.config.source) await replayKeys(bufferedKeys);
  }
  gameManager.debugger.value?.run();
}

/** Dispatches a copy of `event` to the focused element. Returns whether a listener canceled it. */
const redispatchKey = (event: KeyboardEvent): boolean =>
  !(document.activeElement ?? document.body).dispatchEvent(new KeyboardEvent("keydown", event));

async function replayKeys(events: readonly KeyboardEvent[]): Promise<void> {
  for (const event of events) {
    redispatchKey(event);
    // A key can replace the element that must receive the next key.
    await waitForRender();
  }
}
