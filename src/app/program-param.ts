import { computed, effect } from "@preact/signals-core";
import type { Clock } from "../engine/runner.ts";
import type { ProgramSource } from "../games/game.ts";
import type { GameManager } from "./game-manager.ts";

/** Lets an edit render first, and encodes a pasted listing once instead of once for each line. */
const ENCODE_DEBOUNCE_MS = 50;

/** Keeps the URL's `program` parameter equal to the program on screen, so the URL can be shared. */
export function syncProgramParam(
  gameManager: GameManager,
  clock: Clock,
  encodeProgram: (source: ProgramSource) => Promise<string>,
): void {
  const gameId = computed(() => gameManager.state.value?.id);
  async function updateParam(id: string | undefined, source?: ProgramSource): Promise<void> {
    const program = source && (await encodeProgram(source));
    const state = gameManager.state.value;
    const isStale = id !== state?.id || source !== gameManager.source.value;
    if (!state || isStale || program === state.urlParams.program) return;
    await gameManager.dispatch({ kind: "updateUrlParams", change: { program } });
  }
  effect(() => {
    const [id, source] = [gameId.value, gameManager.source.value];
    return clock.setTimer(ENCODE_DEBOUNCE_MS, () => void updateParam(id, source));
  });
}
