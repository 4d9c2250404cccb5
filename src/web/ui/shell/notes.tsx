import { formatError } from "../../../i18n/errors.ts";
import { getChangedKeys } from "../../../rom/rom.ts";
import type { App } from "../../bootstrap/app.ts";
import { focusGame } from "../../input/focus.ts";
import { useApp, useSelector } from "../common/hooks.ts";
import { Button, Slot } from "./controls.tsx";

const MAX_LISTED_ROM_KEYS = 3;

interface NoteProps {
  readonly text: string | false | undefined;
  readonly class?: string;
  readonly translate?: boolean;
  readonly buttonLabel?: string;
  readonly onClick?: () => Promise<void>;
}

/** A message beside the screen, with an optional button. It is hidden while `text` is empty. */
export function Note({ text, buttonLabel, onClick, ...attributes }: NoteProps) {
  function handleClick(): void {
    focusGame();
    void onClick?.();
  }
  return (
    <p {...attributes} hidden={!text}>
      <span>{text}</span>
      {buttonLabel && <button onClick={handleClick}>{buttonLabel}</button>}
    </p>
  );
}

export function Notes() {
  const { gameManager, romConfig, router, messages, ui } = useApp();
  const { page } = messages.value;
  const getStatus = () => gameManager.instance.value?.status.value;
  const isPlaying = useSelector(() => getStatus()?.view?.stage === "play");
  const isAutoplaying = useSelector(() => getStatus()?.autoplayDifficulty !== undefined);
  const targetScore = router.urlParams.value.best;
  const missingRomReason = ui.missingRomReason.value;
  return (
    <div id="program-notes" aria-live="polite">
      <Slot name="basicNotes" />
      <Note class="playback-note" text={isPlaying && isAutoplaying && page.autoplayNotice} />
      <Note
        class="playback-note"
        text={isPlaying && targetScore !== undefined && page.targetScore(targetScore)}
      />
      <Note text={useSelector(() => getStatus()?.view?.legend?.join("\n"))} />
      <Note
        text={useSelector(formatUndoMessage)}
        buttonLabel={page.undo}
        onClick={() => gameManager.undo()}
      />
      <Note
        text={useSelector(formatRomDifferences)}
        buttonLabel={page.useRomFile}
        onClick={() => router.startAndDispatch({ kind: "setRom", rom: romConfig.fileRom.value })}
      />
      <Note text={missingRomReason && page.romFileMissing(missingRomReason)} />
    </div>
  );
}

function formatUndoMessage({ undoStore, messages }: App): string | undefined {
  const config = undoStore.target.value?.state.config;
  const { page } = messages.value;
  return config && (config.source ? page.programReplaced : page.gameReplaced(config.deal));
}

function formatRomDifferences({ gameManager, romConfig, messages }: App): string | undefined {
  const state = gameManager.state.value;
  // `suspendedGame` is set during the lesson, which always uses a ROM of its own.
  if (!state || state.suspendedGame) return undefined;
  const changedKeys = getChangedKeys(romConfig.fileRom.value, state.config.rom);
  const keyList = changedKeys.slice(0, MAX_LISTED_ROM_KEYS).join(", ");
  const ellipsis = changedKeys.length > MAX_LISTED_ROM_KEYS ? "…" : "";
  return keyList && messages.value.page.differsFromRomFile(keyList + ellipsis);
}

export function Notifications() {
  const { notifications, messages } = useApp();
  const hasGame = useSelector(({ gameManager }) => gameManager.instance.value !== undefined);
  const entries = [...notifications.byTopic.value];
  return (
    <div id="notifications" class="alert" role="alert" hidden={entries.length === 0}>
      {entries.map(([topic, { errors, action }]) => {
        function dismissNotification(): void {
          notifications.clear(topic);
          focusGame();
        }
        function runAction(): void {
          dismissNotification();
          action?.run();
        }
        return (
          <div key={topic}>
            {errors.map((error) => (
              // A new error gets a new element, so a screen reader repeats an identical message.
              <p key={error}>{formatError(error, messages.value)}</p>
            ))}
            {action && <Button labelKey={action.label} onClick={runAction} />}
            {/* Without a game, dismissing the action that starts one would leave an empty page. */}
            {(!action || hasGame) && <Button labelKey="dismiss" onClick={dismissNotification} />}
          </div>
        );
      })}
    </div>
  );
}
