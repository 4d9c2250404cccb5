/** Memorama's state, and its transition for each phase. */
import { getAt } from "../../arrays.ts";
import type { StepResult } from "../../engine/machine.ts";
import { isArrow } from "../../hardware/keyboard.ts";
import type { Rom } from "../../rom/rom.ts";
import type { GameEvent, GameInput } from "../cards/game.ts";
import { getGridShape, getNeighborIndex } from "../cards/grid.ts";
import { createMatch, finishTurn, isMatchOver, type Match, revealCard } from "../cards/match.ts";
import { MAX_PLAYER_COUNT, MIN_PLAYER_COUNT, type Player } from "../cards/players.ts";

type Phase = "start" | "players" | "choosing" | "showing" | "end" | "winner";

export interface MemoramaState {
  readonly phase: Phase;
  readonly players: readonly Player[];
  /** Removed by a decrease of the player count, and restored by an increase. */
  readonly removedPlayers: readonly Player[];
  readonly match: Match;
  readonly cursorIndex: number;
}

type Result = StepResult<MemoramaState, GameEvent>;
type Transition = (state: MemoramaState, input: GameInput | undefined, rom: Rom) => Result;

export const DEFAULT_PLAYER: Player = { name: "", type: "human" };

export const createState = (
  phase: Phase,
  table: readonly number[],
  players: readonly Player[],
) => ({
  phase,
  players,
  removedPlayers: [],
  match: createMatch(table, players.length),
  cursorIndex: 0,
});

export function resizePlayers(state: MemoramaState, playerCount: number): Player[] {
  const length = Math.min(Math.max(playerCount, MIN_PLAYER_COUNT), MAX_PLAYER_COUNT);
  const knownPlayers = [...state.players, ...state.removedPlayers];
  return Array.from({ length }, (_, playerIndex) => knownPlayers[playerIndex] ?? DEFAULT_PLAYER);
}

const toResult = (state: MemoramaState, ...events: GameEvent[]): Result => ({ state, events });

function setPlayers(state: MemoramaState, players: readonly Player[]): Result {
  const removedPlayers = [...state.players, ...state.removedPlayers].slice(players.length);
  return toResult({ ...state, players, removedPlayers });
}

const isConfirmKey = (input?: GameInput) => input === "return" || input === "space";

export const TRANSITIONS: Record<Phase, Transition> = {
  start: (state, input) => toResult(isConfirmKey(input) ? { ...state, phase: "players" } : state),

  players(state, input) {
    const { players, match } = state;
    if (typeof input === "object" && "players" in input) return setPlayers(state, input.players);
    if (input === "left") return setPlayers(state, resizePlayers(state, players.length - 1));
    if (input === "right") return setPlayers(state, resizePlayers(state, players.length + 1));
    return toResult(input === "return" ? createState("choosing", match.table, players) : state);
  },

  choosing(state, input, rom) {
    const boxIndex = state.cursorIndex;
    if (isArrow(input)) {
      // The cursor also stops on taken boxes, so that every card stays reachable.
      const cursorIndex = getNeighborIndex(getGridShape(rom.symbols.length), boxIndex, input);
      return cursorIndex === undefined
        ? toResult(state, { kind: "edge", shouldBeep: rom.edge_beep })
        : toResult({ ...state, cursorIndex });
    }
    const match = input === "return" ? revealCard(state.match, boxIndex) : state.match;
    if (match === state.match) return toResult(state);
    return toResult(
      { ...state, match, phase: match.revealedIndexes.length === 2 ? "showing" : "choosing" },
      { kind: "reveal", boxIndex, code: getAt(match.table, boxIndex) },
    );
  },

  showing(state) {
    const match = finishTurn(state.match);
    return toResult({ ...state, match, phase: isMatchOver(match) ? "end" : "choosing" });
  },

  end: (state, input) => toResult(isConfirmKey(input) ? { ...state, phase: "winner" } : state),

  winner(state, input) {
    if (input === "space") return toResult(state, { kind: "newGame" });
    if (input === "j" || input === "J") return toResult(state, { kind: "changePlayers" });
    return toResult(state);
  },
};
