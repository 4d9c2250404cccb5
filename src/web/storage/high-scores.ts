import * as v from "valibot";

/** The lowest session count of an unassisted win, keyed by deal. */
const scoresSchema = v.pipe(v.string(), v.parseJson(), v.record(v.string(), v.number()));

/** Stores `sessionCount` if it is given and is the lowest for `deal`, and returns the high scores. */
export function updateHighScores(pairCount: number, deal: number, sessionCount = Infinity) {
  const storageKey = `memori.best.${pairCount}`;
  let scoresByDeal: Record<string, number> = {};
  try {
    const parseResult = v.safeParse(scoresSchema, localStorage.getItem(storageKey));
    if (parseResult.success) scoresByDeal = parseResult.output;
    if (sessionCount < (scoresByDeal[deal] ?? Infinity)) {
      scoresByDeal[deal] = sessionCount;
      localStorage.setItem(storageKey, JSON.stringify(scoresByDeal));
    }
  } catch {
    // `SaveRepository` reports blocked storage.
  }
  const scores = Object.values(scoresByDeal);
  const overallScore = scores.length > 0 ? Math.min(...scores) : undefined;
  return { dealScore: scoresByDeal[deal], overallScore };
}
