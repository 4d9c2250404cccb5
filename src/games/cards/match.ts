/** Memorama's rules, independent of the cursor and the screen. */
import { getAt } from "../../arrays.ts";
import type { Face } from "./game.ts";

interface Score {
  readonly pairCount: number;
  /** The turn number of the player's latest pair, which breaks a tie. */
  readonly lastPairTurn: number;
}

export interface Match {
  readonly table: readonly number[];
  readonly faces: readonly Face[];
  /** The boxes revealed in the current turn: at most two. */
  readonly revealedIndexes: readonly number[];
  readonly playerIndex: number;
  /** Starts at 1 and increments after every two cards, whether or not they match. */
  readonly turnNumber: number;
  readonly scores: readonly Score[];
}

export const createMatch = (table: readonly number[], playerCount: number): Match => ({
  table,
  faces: table.map(() => "down"),
  revealedIndexes: [],
  playerIndex: 0,
  turnNumber: 1,
  scores: Array<Score>(playerCount).fill({ pairCount: 0, lastPairTurn: 0 }),
});

export const isPairRevealed = ({ table, revealedIndexes: indexes }: Match): boolean =>
  indexes.length === 2 && table[getAt(indexes, 0)] === table[getAt(indexes, 1)];

export const isMatchOver = ({ table, scores }: Match): boolean =>
  2 * scores.reduce((sum, score) => sum + score.pairCount, 0) === table.length;

/** Returns `match` itself if the box is not face down or two cards are already revealed. */
export function revealCard(match: Match, boxIndex: number): Match {
  if (match.faces[boxIndex] !== "down" || match.revealedIndexes.length === 2) return match;
  return {
    ...match,
    faces: match.faces.with(boxIndex, "up"),
    revealedIndexes: [...match.revealedIndexes, boxIndex],
  };
}

/** Scores and removes a pair, or hides a mismatch and advances `playerIndex`. */
export function finishTurn(match: Match): Match {
  const { table, playerIndex, turnNumber, scores } = match;
  const isPair = isPairRevealed(match);
  const faces = match.faces.slice();
  for (const boxIndex of match.revealedIndexes) faces[boxIndex] = isPair ? "taken" : "down";
  const updatedScore = {
    pairCount: getAt(scores, playerIndex).pairCount + 1,
    lastPairTurn: turnNumber,
  };
  return {
    table,
    faces,
    revealedIndexes: [],
    playerIndex: isPair ? playerIndex : (playerIndex + 1) % scores.length,
    turnNumber: turnNumber + 1,
    scores: isPair ? scores.with(playerIndex, updatedScore) : scores,
  };
}

/** Returns the players with the highest score, in the order they reached it. The first wins. */
export function getLeaders({ scores }: Match): (Score & { readonly playerIndex: number })[] {
  const maxPairCount = Math.max(...scores.map((score) => score.pairCount));
  return scores
    .map((score, playerIndex) => ({ ...score, playerIndex }))
    .filter((score) => score.pairCount === maxPairCount)
    .toSorted((a, b) => a.lastPairTurn - b.lastPairTurn);
}
