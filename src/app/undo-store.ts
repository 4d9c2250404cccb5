import { signal } from "@preact/signals-core";
import type { NavigationState } from "./navigation-state.ts";
import type { GameProgress } from "./save-format.ts";
import type { SaveHandle } from "./save-store.ts";

interface UndoTarget {
  readonly state: NavigationState;
  readonly handle: SaveHandle;
  /** Used if storage has no record for `handle`. */
  readonly progress: GameProgress;
}

/** Holds the replaced game that Undo restores. */
export class UndoStore {
  readonly target = signal<UndoTarget>();

  /** Clears the target if it is the game `id`. */
  removeGame(id: string): void {
    if (this.target.value?.handle.id.value === id) this.target.value = undefined;
  }
}
