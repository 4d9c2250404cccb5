import { getAt } from "../../arrays.ts";
import type { EventLog } from "../../engine/history.ts";
import type { Face, GameEvent, RevealedCard } from "./game.ts";
import type { Difficulty } from "./players.ts";

/** How many of the most recently revealed cards each difficulty remembers. */
export const MEMORY_SIZES = { forgetful: 5, average: 16, perfect: Infinity };

/** Returns an integer in the range [0, `limit`). */
export type RandomInt = (limit: number) => number;

/** Yields the cards revealed so far, newest first. */
export function* iterateRevealedCards(log?: EventLog<GameEvent>): Generator<RevealedCard, void> {
  for (let entry = log; entry; entry = entry.previous) {
    if (entry.event.kind === "reveal") yield entry.event;
  }
}

/**
 * Returns a box of a remembered pair, or else a random unremembered box. It receives only what
 * the players have seen, so it cannot read a hidden card.
 */
export function chooseBox(
  faces: readonly Face[],
  log: EventLog<GameEvent> | undefined,
  difficulty: Difficulty,
  randomInt: RandomInt,
): number {
  const [lastCard] = iterateRevealedCards(log);
  const faceUpCode = lastCard && faces[lastCard.boxIndex] === "up" ? lastCard.code : undefined;
  const boxIndexesByCode = new Map<number, number>();
  const rememberedBoxIndexes = new Set<number>();
  let age = 0;
  for (const { boxIndex, code } of iterateRevealedCards(log)) {
    if (age++ >= MEMORY_SIZES[difficulty]) break;
    if (faces[boxIndex] !== "down" || boxIndexesByCode.get(code) === boxIndex) continue;
    // The older card of a pair is chosen first, before it is evicted from the player's memory.
    if (faceUpCode === undefined ? boxIndexesByCode.has(code) : code === faceUpCode)
      return boxIndex;
    if (!boxIndexesByCode.has(code)) boxIndexesByCode.set(code, boxIndex);
    rememberedBoxIndexes.add(boxIndex);
  }

  // This terminates: if every hidden box were remembered, the loop above would have found a pair.
  for (;;) {
    const boxIndex = randomInt(faces.length);
    if (getAt(faces, boxIndex) === "down" && !rememberedBoxIndexes.has(boxIndex)) return boxIndex;
  }
}
