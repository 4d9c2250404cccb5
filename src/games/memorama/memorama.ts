import type { Messages } from "../../i18n/messages.ts";
import type { CardMachine } from "../cards/game.ts";
import { getLeaders, isMatchOver, isPairRevealed } from "../cards/match.ts";
import { MIN_PLAYER_COUNT, type Player } from "../cards/players.ts";
import type { GameConfig, GameSummary } from "../game.ts";
import { formatLegend } from "./names.ts";
import { SCREEN_RENDERERS } from "./screens.ts";
import { createState, DEFAULT_PLAYER, type MemoramaState, TRANSITIONS } from "./state.ts";

/** The other players must be able to see the second card even if `rom.pause` is 0. */
const MIN_REVEAL_SECONDS = 0.6;

export function createMemorama(
  { rom, players, draftPlayers }: GameConfig,
  table: readonly number[],
  messages: Messages,
): CardMachine<MemoramaState> {
  const setupPhase = draftPlayers ? "players" : "start";
  const setupPlayers = draftPlayers ?? Array<Player>(MIN_PLAYER_COUNT).fill(DEFAULT_PLAYER);
  return {
    initialState: createState(players ? "choosing" : setupPhase, table, players ?? setupPlayers),
    getWaitReason({ phase, match }) {
      if (phase !== "showing") return { kind: "input" };
      return {
        kind: "pause",
        loopCount: rom.pause,
        // After a mismatch, buffered keys would play the next player's turn.
        buffersInput: isPairRevealed(match),
        extendedLoopCount: MIN_REVEAL_SECONDS * rom.loops_per_second,
      };
    },
    step: (state, input) => TRANSITIONS[state.phase](state, input, rom),
    getView: (state) => ({
      ...SCREEN_RENDERERS[state.phase](state, messages),
      legend: formatLegend(state.players, messages),
    }),
  };
}

export function summarizeMemorama({ phase, players, match }: MemoramaState): GameSummary {
  if (phase === "start") return { isFinished: false };
  if (phase === "players") return { isFinished: false, players };
  const isFinished = isMatchOver(match);
  const scores = match.scores.map((score) => score.pairCount);
  const winnerIndex = isFinished ? getLeaders(match)[0]?.playerIndex : undefined;
  return { isFinished, players, scores, winnerIndex };
}
