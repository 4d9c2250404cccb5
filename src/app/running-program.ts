import type { Inspection, SourceLine } from "../basic/program.ts";
import type { GameView } from "../games/cards/game.ts";
import type { CardProgram, Game, GameConfig } from "../games/game.ts";
import type { GameInstance } from "./game-instance.ts";
import type { GameManager } from "./game-manager.ts";

/** The BASIC program on screen, at its current step. */
export interface RunningProgram {
  readonly instance: GameInstance;
  readonly machine: CardProgram<unknown>;
  readonly config: GameConfig;
  readonly view: GameView;
  readonly lines: readonly SourceLine[];
  /** The line about to run. Unset at the prompt. */
  readonly lineNumber: number | undefined;
  readonly inspection: Inspection;
}

const isCardProgram = (game: Game): game is Game & CardProgram<unknown> => "getListing" in game;

/** Returns `undefined` for a game with no listing, and during a replay. */
export function getRunningProgram(gameManager: GameManager): RunningProgram | undefined {
  const [instance, config] = [gameManager.instance.value, gameManager.state.value?.config];
  if (!instance?.view || !config || !isCardProgram(instance.game)) return undefined;
  const { view } = instance;
  const machine: CardProgram<unknown> = instance.game;
  const { state } = instance.runner.history.current;
  const [lines, lineNumber] = [machine.getListing(state), machine.getLineNumber(state)];
  return { instance, machine, config, view, lines, lineNumber, inspection: machine.inspect(state) };
}
