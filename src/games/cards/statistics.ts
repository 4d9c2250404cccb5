/** Statistics for the classroom's experiment and the results panel. */
import { getAt } from "../../arrays.ts";
import type { EventLog } from "../../engine/history.ts";
import { advanceSeed, scaleToInteger } from "../../hardware/random.ts";
import { chooseBox, iterateRevealedCards, type RandomInt } from "./computer-player.ts";
import type { GameEvent } from "./game.ts";
import { createMatch, finishTurn, isMatchOver, revealCard } from "./match.ts";
import { DIFFICULTIES, type Difficulty } from "./players.ts";

export type SessionCounts = Record<Difficulty, number>;

/** Plays `table` as a one-player match, in which a turn equals a Memori session. */
function countSessionsToWin(
  table: readonly number[],
  difficulty: Difficulty,
  randomInt: RandomInt,
) {
  let match = createMatch(table, 1);
  let log: EventLog<GameEvent> | undefined;
  while (!isMatchOver(match)) {
    while (match.revealedIndexes.length < 2) {
      const boxIndex = chooseBox(match.faces, log, difficulty, randomInt);
      match = revealCard(match, boxIndex);
      log = { event: { kind: "reveal", boxIndex, code: getAt(table, boxIndex) }, previous: log };
    }
    match = finishTurn(match);
  }
  return match.turnNumber - 1;
}

/** Yields the result of each deal below `dealCount`, so that the caller can yield to the event loop. */
export function* simulateDeals(
  getTable: (deal: number) => readonly number[],
  dealCount: number,
  seed: number,
): Generator<SessionCounts> {
  const randomInt: RandomInt = (limit) => scaleToInteger((seed = advanceSeed(seed)), limit);
  for (let deal = 0; deal < dealCount; deal++) {
    const table = getTable(deal);
    const sessionCounts = { forgetful: 0, average: 0, perfect: 0 };
    for (const difficulty of DIFFICULTIES) {
      sessionCounts[difficulty] = countSessionsToWin(table, difficulty, randomInt);
    }
    yield sessionCounts;
  }
}

/** Counts the sessions of a player with perfect memory who reveals unseen boxes in reading order. */
export function countPerfectSessions(table: readonly number[]): number {
  let nextIndex = 0;
  return countSessionsToWin(table, "perfect", (limit) => nextIndex++ % limit);
}

/** Counts the sessions that failed although the first card's match had already been revealed. */
export function countMissedMatches(log: EventLog<GameEvent> | undefined): number {
  const cards = [...iterateRevealedCards(log)].reverse();
  const codesByBoxIndex = new Map<number, number>();
  let missedCount = 0;
  cards.forEach(({ boxIndex, code }, index) => {
    const secondCard = index % 2 === 0 ? cards[index + 1] : undefined;
    const isMatchKnown = [...codesByBoxIndex].some(
      ([otherIndex, otherCode]) => otherIndex !== boxIndex && otherCode === code,
    );
    if (secondCard && isMatchKnown && secondCard.code !== code) missedCount++;
    codesByBoxIndex.set(boxIndex, code);
  });
  return missedCount;
}
