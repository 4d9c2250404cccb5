import { useComputed } from "@preact/signals";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { GameInstance } from "../../../app/game-instance.ts";
import { startPlayback } from "../../../engine/debugger.ts";
import { countMissedMatches, countPerfectSessions } from "../../../games/cards/statistics.ts";
import { dealTable } from "../../../games/memori/memori.ts";
import type { Messages } from "../../../i18n/messages.ts";
import { createAbsoluteUrl } from "../../navigation/history-adapter.ts";
import { updateHighScores } from "../../storage/high-scores.ts";
import { useApp, useBodyClass, useCatalog } from "../common/hooks.ts";
import { type CopiedLink, copyLink, selectFieldText, useExporter } from "../dialogs/exporter.tsx";

/** Shows the results of a finished game, or a notice during its playback. */
export function ResultsPanel() {
  const { gameManager, ui } = useApp();
  const messages = useCatalog().results;
  const isPlayingBack = useComputed(() => {
    const { view, runner } = gameManager.instance.value ?? {};
    return view && !gameManager.debugger.value && runner?.history.hasUnconsumedInput;
  });
  useBodyClass("has-results", ui.isShowingResults.value);
  const instance = gameManager.instance.value;
  if (instance && ui.isShowingResults.value) return <Results key={instance} instance={instance} />;
  if (!isPlayingBack.value) return null;
  return (
    <p class="row">
      {messages.replayNotice}
      <button onClick={() => instance?.runner.resumeFromLatest()}>{messages.skipReplay}</button>
    </p>
  );
}

/** Computes the statistics of the finished game, and stores its score if it is eligible. */
function recordResults(instance: GameInstance, messages: Messages) {
  const { config, summary, assistance } = instance.createSave();
  const { rom, deal, source } = config;
  const { sessionCount = 0, goal } = summary;
  const isWon = goal !== undefined && summary.foundPairCount === goal.pairCount;
  const isEligible = isWon && !assistance && !source;
  const eligibleScore = isEligible ? sessionCount : undefined;
  return {
    sessionCount,
    isWon,
    isExcluded: isWon && !isEligible,
    isComputerGame: assistance === "computer",
    canShare: isWon && !source && assistance !== "computer",
    perfectScore: source ? undefined : countPerfectSessions(dealTable(rom, deal, messages)),
    missedMatchCount: countMissedMatches(instance.runner.history.latest.eventLog),
    highScores: source ? undefined : updateHighScores(rom.symbols.length, deal, eligibleScore),
  };
}

function Results({ instance }: { instance: GameInstance }) {
  const { gameManager, router } = useApp();
  const catalog = useCatalog();
  const messages = catalog.results;
  const results = useMemo(() => recordResults(instance, catalog), [instance]);
  const { sessionCount, isWon, isExcluded, isComputerGame } = results;
  const { dealScore, overallScore } = results.highScores ?? {};
  const scoreLabel = isComputerGame ? catalog.listing.sessions : messages.playerScore;
  const challengeScore = router.urlParams.value.best;

  const renderStatistic = (label: string, value?: number) =>
    value !== undefined && (
      <div>
        <dt>{label}</dt>
        <dd>{value}</dd>
      </div>
    );

  function formatChallengeResult(score: number): string {
    if (isExcluded) return messages.challengeExcluded(score);
    if (!isWon || sessionCount > score) return messages.challengeLost(score);
    return sessionCount < score ? messages.challengeWon(score) : messages.challengeTied(score);
  }

  return (
    <section class="results" aria-label={messages.title}>
      <h2>{isComputerGame ? messages.computerGame : isWon ? messages.won : messages.lost}</h2>
      {challengeScore !== undefined && (
        <p class="challenge-result">{formatChallengeResult(challengeScore)}</p>
      )}
      <dl>
        {renderStatistic(scoreLabel, sessionCount)}
        {renderStatistic(messages.perfectScore, results.perfectScore)}
        {renderStatistic(messages.dealHighScore, dealScore)}
        {overallScore !== dealScore && renderStatistic(messages.overallHighScore, overallScore)}
        {renderStatistic(messages.missedMatches, results.missedMatchCount)}
      </dl>
      {isExcluded && <p class="hint">{messages.highScoreExcluded}</p>}
      <div class="row">
        {results.canShare && <ShareButton sessionCount={sessionCount} />}
        <button onClick={() => void gameManager.dispatch({ kind: "restart" })}>
          {messages.retryDeal}
        </button>
        <button onClick={() => startPlayback(instance.runner)}>{messages.watchReplay}</button>
      </div>
    </section>
  );
}

function ShareButton({ sessionCount }: { sessionCount: number }) {
  const { results: messages, editor } = useCatalog();
  const { deal, rom } = useExporter().createShareParams(useApp().router.rom.value);
  const [copiedLink, setCopiedLink] = useState<CopiedLink>();
  useLayoutEffect(() => setCopiedLink(undefined), [messages]);

  async function shareChallenge(): Promise<void> {
    const urlParams = { deal, rom, best: sessionCount };
    const url = createAbsoluteUrl(urlParams);
    // Only touch devices get the share sheet; on a desktop the clipboard is more useful.
    const hasShareSheet = matchMedia("(pointer: coarse)").matches && "share" in navigator;
    if (hasShareSheet && url?.startsWith("http")) {
      const text = messages.challengeText(sessionCount);
      const error = await navigator.share({ text, url }).catch((reason: Error) => reason);
      if (!error || error.name === "AbortError") return;
    }
    setCopiedLink(await copyLink(urlParams));
  }

  return (
    <>
      <button class="primary" onClick={() => void shareChallenge()}>
        {messages.shareChallenge}
      </button>
      {copiedLink && (
        <label class="hint share-link" aria-live="polite">
          {editor[copiedLink.status]}
          <input readOnly value={copiedLink.url} onFocus={selectFieldText} />
        </label>
      )}
    </>
  );
}
