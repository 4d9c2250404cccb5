import { effect } from "@preact/signals-core";
import { hasListing } from "../games/registry.ts";
import { BREAK_CHARACTER } from "../hardware/keyboard.ts";
import type { GameInstance } from "./game-instance.ts";
import type { GameManager } from "./game-manager.ts";

export function isRunningBasic(gameManager: GameManager): boolean {
  const game = gameManager.state.value?.config.game;
  return game !== undefined && hasListing(game);
}

/**
 * Memori's state machine has no prompt, so Break replays the inputs of `instance` in the
 * interpreter and interrupts that at the same step. Resolves once the replay has finished.
 */
export async function transferToInterpreter(
  gameManager: GameManager,
  instance: GameInstance,
): Promise<void> {
  const { inputs, current } = instance.runner.history;
  const breakInput = { text: BREAK_CHARACTER, step: current.step };
  const inputLog = {
    inputs: [...inputs.slice(0, current.consumedInputCount), breakInput],
    isBusy: false,
  };
  instance.markAssisted();
  const progress = { inputLog, summary: instance.summary, assistance: "help" } as const;
  await gameManager.dispatch({ kind: "break", progress });
  let disposeEffect = () => {};
  await new Promise<void>((resolve) => {
    disposeEffect = effect(() => gameManager.instance.value?.view && resolve());
  });
  disposeEffect();
}
