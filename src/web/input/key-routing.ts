/** Decides what each keydown event does. It has no side effects and does not read the DOM. */
import { INKEY, isArrow, type Key } from "../../hardware/keyboard.ts";

type KeyEvent = Pick<
  KeyboardEvent,
  "key" | "code" | "repeat" | "isComposing" | "defaultPrevented" | `${Modifier}Key`
>;
type Modifier = "ctrl" | "alt" | "meta" | "shift";

export interface KeyContext {
  /** "button" includes links. Unset for an element that has no keyboard behavior of its own. */
  readonly targetControl?: "button" | "textField" | "select" | "checkbox" | "slider";
  /** "form" includes dialogs. Unset if the target is not an element. */
  readonly targetRegion?: "screen" | "form" | "page";
  readonly wasPointerUsed: boolean;
  readonly isMenuOpen: boolean;
  readonly isDialogOpen: boolean;
  /** Whether Break is still loading the interpreter or replaying the game in it. */
  readonly isBreakPending: boolean;
  readonly isInterpreted: boolean;
  readonly hasTable: boolean;
  /** Whether the screen shows controls that Up and Down move between. */
  readonly hasControlList: boolean;
  readonly isReadyForInput: boolean;
  readonly debuggerShortcuts?: ReadonlyMap<string, () => void>;
  /** Whether the debugger has stopped the program at a step that does not read input. */
  readonly isPausedInDebugger: boolean;
  /** A function, because reading the selection forces a layout. */
  hasSelection(): boolean;
}

export type KeyAction =
  | { readonly kind: "redirectToGame" | "closeMenu" | "buffer" | "break" | "discard" }
  | { readonly kind: "runShortcut"; readonly runCommand: () => void }
  | { readonly kind: "submitText"; readonly text: string }
  | { readonly kind: "submitKey"; readonly key: Key }
  | { readonly kind: "moveFocus"; readonly offset: 1 | -1 };

const GAME_KEYS: Readonly<Record<string, Key>> = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  Enter: "return",
  " ": "space",
  j: "j",
  J: "J",
};

/** The INKEY$ values of the keys that only the interpreter reads. */
const EDITING_KEYS: Readonly<Record<string, string>> = {
  Backspace: "\b",
  Escape: "\x1b",
  Home: "\0G",
  End: "\0O",
  Insert: "\0R",
  Delete: "\0S",
};

const US_PUNCTUATION: Readonly<Record<string, string>> = { Comma: ",", Period: "." };

/** Returns `undefined` for a key that is left to the browser. Earlier rules take precedence. */
export function routeKey(event: KeyEvent, context: KeyContext): KeyAction | undefined {
  const { targetControl, targetRegion, isDialogOpen } = context;
  const isTargetInactive =
    targetRegion === "page" && targetControl !== "button" && targetControl !== "textField";
  if (context.wasPointerUsed && isTargetInactive && isPlainKey(event) && event.key !== "Tab") {
    return { kind: "redirectToGame" };
  }
  if (event.key === "Escape" && context.isMenuOpen) return { kind: "closeMenu" };
  if (isDialogOpen) return undefined;

  const isForControl = ["textField", "select", "checkbox"].includes(targetControl ?? "");
  const isAvailable = !hasCommandModifier(event) && !isForControl;
  const shouldBuffer = context.isBreakPending && targetRegion === "screen";
  if (isAvailable && shouldBuffer && !/^(Tab|F\d+)$/.test(event.key)) return { kind: "buffer" };
  if (isBreakKey(event, context)) return { kind: "break" };
  if (!isAvailable || event.defaultPrevented) return undefined;
  return routeShortcut(event, context) ?? routeText(event, context) ?? routeGameKey(event, context);
}

const hasCommandModifier = (event: KeyEvent): boolean =>
  event.ctrlKey || event.altKey || event.metaKey;

export const isPlainKey = (event: KeyEvent): boolean =>
  !hasCommandModifier(event) && event.key !== "Shift";

/** Maps a letter of a non-Latin layout, such as Russian or Greek, to the US key at its position. */
function getLatinKey({ key, code }: KeyEvent): string {
  if (!/^[^\P{L}\p{Script=Latin}]$|^\p{M}$/u.test(key)) return key;
  const letter = /^Key(.)$/.exec(code)?.[1];
  if (letter) return key === key.toLowerCase() ? letter.toLowerCase() : letter;
  return US_PUNCTUATION[code] ?? key;
}

function isBreakKey(event: KeyEvent, context: KeyContext): boolean {
  if (event.repeat) return false;
  if (event.key === "Pause" || event.key === "Cancel") return true;
  const isCtrlC =
    event.ctrlKey && !event.altKey && !event.shiftKey && getLatinKey(event).toLowerCase() === "c";
  const isInput = ["textField", "checkbox", "slider"].includes(context.targetControl ?? "");
  // In an input or a form, or with text selected, Ctrl+C is Copy.
  return isCtrlC && !isInput && context.targetRegion !== "form" && !context.hasSelection();
}

function routeShortcut(event: KeyEvent, context: KeyContext): KeyAction | undefined {
  const key = getLatinKey(event).toLowerCase();
  const runCommand = context.debuggerShortcuts?.get(key);
  // At the prompt, and in a program without a table, a character is text.
  const acceptsText = context.isInterpreted && !context.hasTable && !context.isPausedInDebugger;
  if (!runCommand || (acceptsText && key.length === 1)) return undefined;
  return { kind: "runShortcut", runCommand };
}

function routeText(event: KeyEvent, context: KeyContext): KeyAction | undefined {
  if (!context.isInterpreted || event.isComposing) return undefined;
  const gameKey = GAME_KEYS[event.key];
  if (gameKey && (context.hasTable || context.targetControl)) return undefined;
  const text = gameKey ? INKEY[gameKey] : (EDITING_KEYS[event.key] ?? /^.$/u.exec(event.key)?.[0]);
  if (!text) return undefined;
  if (event.repeat && !context.isReadyForInput) return { kind: "discard" };
  return { kind: "submitText", text };
}

function routeGameKey(event: KeyEvent, context: KeyContext): KeyAction | undefined {
  const key = GAME_KEYS[getLatinKey(event)];
  if (!key || context.targetControl === "slider") return undefined;
  const activatesButton =
    context.targetControl === "button" && (key === "return" || key === "space");
  if (activatesButton && !(event.repeat && context.targetRegion === "screen")) return undefined;
  // Only arrows repeat. Buffered repeats would keep the cursor moving after the key is released.
  if (event.repeat && !(isArrow(key) && context.isReadyForInput)) return { kind: "discard" };
  if (context.hasControlList && (key === "up" || key === "down")) {
    return { kind: "moveFocus", offset: key === "up" ? -1 : 1 };
  }
  return { kind: "submitKey", key };
}
