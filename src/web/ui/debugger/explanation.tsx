import { clsx } from "clsx";
import { useEffect, useState } from "preact/hooks";
import { explainError } from "../../../basic/explain.ts";
import { findParseError } from "../../../basic/parser/parse-line.ts";
import { previewExpressions } from "../../../basic/preview.ts";
import { formatPauseSeconds } from "../../../rom/rom.ts";
import { useApp, useCatalog } from "../common/hooks.ts";
import { useDebugger, useSnapshot } from "./debugger-state.ts";
import { isRemark } from "./listing-line.tsx";

/** Explains the next line, previews its expressions, and shows what the machine is waiting for. */
export function Explanation() {
  const { router } = useApp();
  const { baseGame, originalLines, plugin, areAnswersRevealed } = useDebugger();
  const snapshot = useSnapshot();
  const catalog = useCatalog();
  const messages = catalog.classroom;
  const { controller, history, inspection, isIdle } = snapshot;
  const { error } = inspection;
  const { pendingInputCount } = snapshot.instance.input;
  const lineNumber = error ? error.line : snapshot.lineNumber;
  const text = snapshot.lines.find(({ number }) => number === lineNumber)?.text ?? "";
  const canExplain = router.urlParams.value.view !== "lesson" || areAnswersRevealed.value;
  const previews = !error && canExplain && isIdle ? previewExpressions(text, inspection) : [];

  function explainLine(): string {
    const lineError = error ?? findParseError(text);
    if (lineError) return explainError(lineError, catalog.basic);
    if (lineNumber === undefined) return catalog.basic.promptHint;
    // The plugin's explanations apply only to the original text.
    const isEdited = baseGame.value && text !== originalLines.value.get(lineNumber)?.text;
    if (isEdited) return messages.changedLineExplanation;
    if (!canExplain) return "";
    const explanation = plugin.value?.getLineExplanations(catalog)[lineNumber];
    return explanation ?? (isRemark(text) ? messages.remarkExplanation : "");
  }

  function formatPreview({ substitutedText, result }: (typeof previews)[number]): string {
    if (typeof result === "boolean")
      return `${substitutedText}, ${result ? messages.true : messages.false}`;
    return result === undefined || result === substitutedText
      ? substitutedText
      : `${substitutedText} = ${result}`;
  }

  function renderStatus() {
    const waitKind = history.waitReason.kind;
    if (waitKind === "pause" && canExplain) return <PauseProgress />;
    if (previews.length > 0) return null;
    if (error) return messages.stepBackHint;
    if (waitKind !== "input") return controller.isStopped ? messages.stopped : messages.running;
    if (history.hasUnconsumedInput) return messages.replayingKey;
    return snapshot.view.table ? messages.waitingForKey : messages.waitingForText;
  }

  return (
    <div class={clsx("explanation", { failed: error })}>
      <p aria-live={isIdle ? "polite" : "off"} aria-atomic="true">
        {lineNumber !== undefined && <strong>{messages.nextLine(lineNumber)}</strong>}{" "}
        {explainLine()}
      </p>
      <p class="hint">
        {previews.map((preview) => (
          <code translate={false}>
            {`${preview.sourceText}: `}
            <b>{formatPreview(preview)}</b>
          </code>
        ))}
        {renderStatus()} {pendingInputCount > 0 && messages.bufferedKeys(pendingInputCount)}
      </p>
    </div>
  );
}

/** Renders on every frame, because the runner reports no change during a pause. */
function PauseProgress() {
  const { instance, config, controller } = useSnapshot();
  const { classroom, language } = useCatalog();
  const [, setFrameTime] = useState(0);
  useEffect(() => {
    if (controller.isStopped) return;
    const frameId = requestAnimationFrame(setFrameTime);
    return () => cancelAnimationFrame(frameId);
  });
  const { elapsedPauseLoops } = instance.runner;
  const durationText = formatPauseSeconds(config.rom, language);
  return <span>{classroom.pauseProgress(elapsedPauseLoops, config.rom.pause, durationText)}</span>;
}
