import { computed, type ReadonlySignal, signal } from "@preact/signals-core";
import type { ComponentType } from "preact";
import type { GameManager } from "../../../app/game-manager.ts";
import { hasListing } from "../../../games/registry.ts";
import type { Display } from "../../display/display.ts";

/** Stored in sessionStorage across a retry, so the names must not change. */
export const DIALOG_NAMES = ["editor", "saves", "handout", "about"] as const;
export type DialogName = (typeof DIALOG_NAMES)[number];

/** The positions in the page at which a lazy feature can render. */
export type SlotName = "classroom" | "lesson" | "results" | "dialogs" | "textInput" | "basicNotes";

/** The debugger's commands, keyed by lowercase `KeyboardEvent.key`. */
export type DebuggerShortcuts = ReadonlyMap<string, () => void>;

/** The UI state that the shell and the lazy features share. */
export class UiStore {
  readonly openDialog = signal<DialogName>();
  readonly isMenuOpen = signal(false);
  /** Set once pixi has loaded. */
  readonly display = signal<Display>();
  /** The host's response, if it has no rom.toml. */
  readonly missingRomReason = signal<string>();
  readonly slots = signal<Partial<Record<SlotName, ComponentType>>>({});
  /** Set while the debugger's panel is showing. */
  readonly debuggerShortcuts = signal<DebuggerShortcuts>();
  /** Whether a game with a listing is at its results, with the debugger closed. */
  readonly isShowingResults: ReadonlySignal<boolean>;
  /** Set while Break waits for the interpreter: the keys that have been typed for the prompt. */
  breakKeyBuffer?: KeyboardEvent[];

  constructor(gameManager: GameManager) {
    this.isShowingResults = computed(() => {
      const { stage, table } = gameManager.instance.value?.view ?? {};
      const game = gameManager.state.value?.config.game;
      const isOver = stage === "over" && table !== undefined;
      return isOver && game !== undefined && hasListing(game) && !gameManager.debugger.value;
    });
  }

  mountComponent(slot: SlotName, component: ComponentType): void {
    this.slots.value = { ...this.slots.peek(), [slot]: component };
  }
}
