/** A game's configuration and summary, which the application stores beside its inputs. */
import type { Program, SourceLine } from "../basic/program.ts";
import type { Messages } from "../i18n/messages.ts";
import type { Rom } from "../rom/rom.ts";
import type { CardEvent, CardMachine, GameView } from "./cards/game.ts";
import type { Player } from "./cards/players.ts";

export const GAME_NAMES = ["memori", "memorama"] as const;
export type GameName = (typeof GAME_NAMES)[number];

/** A standalone program, or a patch to a game's listing in which empty text deletes a line. */
export interface ProgramSource {
  readonly isStandalone?: boolean;
  readonly lines: readonly SourceLine[];
}

/** Together with the inputs, this determines a game completely. */
export interface GameConfig {
  readonly game: GameName;
  readonly rom: Rom;
  readonly deal: number;
  /** If set, Memorama starts at the table. */
  readonly players?: readonly Player[];
  /** If set instead of `players`, Memorama starts on the Player screen. */
  readonly draftPlayers?: readonly Player[];
  /** If set, even with no lines, the interpreter runs the game. */
  readonly source?: ProgramSource;
  /** The id of the game that Break transferred to the interpreter. */
  readonly interruptedGameId?: string;
}

/** Stored with a save, so that it can be listed and looked up without a replay. */
export interface GameSummary {
  readonly isFinished: boolean;
  readonly foundPairCount?: number;
  readonly sessionCount?: number;
  /** A changed program can set these to values other than the ROM's. */
  readonly goal?: { readonly pairCount: number; readonly sessionLimit: number };
  readonly players?: readonly Player[];
  /** One for each player. Unset until the match starts. */
  readonly scores?: readonly number[];
  readonly winnerIndex?: number;
  /** The current program, if it was edited at the prompt. */
  readonly source?: ProgramSource;
}

export interface Game<State = unknown> extends CardMachine<State> {
  getSummary(state: State): GameSummary;
}

export type GameFactory = (config: GameConfig, messages: Messages) => Game;

/** A BASIC program that plays a card game. */
export interface CardProgram<State> extends Program<State, CardEvent> {
  getView(state: State): GameView;
}

export type PatchedProgramFactory = (
  rom: Rom,
  deal: number,
  patch: readonly SourceLine[],
  messages: Messages,
) => CardProgram<unknown>;

export function createGame<State>(
  machine: CardMachine<State>,
  getSummary: (state: State) => GameSummary,
): Game<State> {
  let cache: { readonly state: State; readonly view: GameView } | undefined;
  return {
    ...machine,
    getSummary,
    isLoggedEvent: ({ kind }) => kind === "reveal",
    getView(state) {
      if (cache?.state !== state) cache = { state, view: machine.getView(state) };
      return cache.view;
    },
  };
}

/** Reads the score from the variables that Memori's listing uses. */
export function summarizeProgram<State>(program: CardProgram<State>, state: State): GameSummary {
  const { table, stage } = program.getView(state);
  const { FOUND, SESSIONS, PAIRS = 0, LIMIT = 0 } = program.inspect(state).variables;
  const isFinished = stage === "over" && table !== undefined;
  if (typeof SESSIONS !== "number" || typeof FOUND !== "number") return { isFinished };
  const goal = { pairCount: Number(PAIRS), sessionLimit: Number(LIMIT) };
  return { isFinished, foundPairCount: FOUND, sessionCount: SESSIONS, goal };
}

/** Maps an empty patch to `undefined`, so that the unchanged game runs as its state machine. */
export const normalizeSource = (source?: ProgramSource): ProgramSource | undefined =>
  source?.isStandalone || source?.lines.length ? source : undefined;

/** Returns `config` with the players and the program that the game has reached. */
export const getEffectiveConfig = (config: GameConfig, summary: GameSummary): GameConfig => ({
  ...config,
  players: summary.players ?? config.players,
  source: summary.source ?? config.source,
});
