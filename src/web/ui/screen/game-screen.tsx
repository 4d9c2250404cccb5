import { type Signal, useSignal } from "@preact/signals";
import { clsx } from "clsx";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { GameInstance } from "../../../app/game-instance.ts";
import type { GameView } from "../../../games/cards/game.ts";
import { BLACK, type Screen, ScreenWriter, YELLOW } from "../../../hardware/screen.ts";
import { getBeepTone } from "../../audio/speaker.ts";
import type { App } from "../../bootstrap/app.ts";
import { createDoubleTapFilter } from "../../input/double-tap.ts";
import { focusGame } from "../../input/focus.ts";
import { isWithin } from "../common/dom.ts";
import { useApp, useSelector, useSyncEffect } from "../common/hooks.ts";
import { applyCaret, type Caret, Grid, ScreenControls } from "./overlay.tsx";

const EDGE_FLASH_MS = 400;

export function GameScreen() {
  const app = useApp();
  const { gameManager, settings, ui } = app;
  const caret = useSignal<Caret>();
  const [isFlashing, setFlashing] = useState(false);
  const doubleTapHandlers = useMemo(createDoubleTapFilter, []);

  // The canvas is painted outside preact's render queue, in the same task as the key event.
  useSyncEffect(() => {
    const view = gameManager.instance.value?.view;
    const screen = view ? applyCaret(view, caret.value) : getErrorScreen(app);
    if (screen) ui.display.value?.showScreen(screen, settings.value.monitor);
  });

  useLayoutEffect(() => {
    let timerId: number | undefined;
    gameManager.addEventListener((event) => {
      if (event.kind !== "edge") return;
      if (event.shouldBeep && !settings.value.muted) {
        void app.speaker.playTone(getBeepTone(app.router.rom.value));
      }
      setFlashing(true);
      clearTimeout(timerId);
      timerId = window.setTimeout(() => setFlashing(false), EDGE_FLASH_MS);
    });
  }, []);

  return (
    <div
      id="screen"
      class={clsx({ "edge-flash": isFlashing })}
      role="group"
      tabIndex={-1}
      aria-label={app.messages.value.page.screenLabel}
      {...doubleTapHandlers}
    >
      <canvas id="canvas" aria-hidden="true" />
      <LoadingIndicator />
      {ui.display.value && <Overlay caret={caret} />}
    </div>
  );
}

/** Returns a message for the canvas if errors in the URL or rom.toml prevent a game from starting. */
function getErrorScreen({ gameManager, notifications, messages }: App): Screen | undefined {
  if (gameManager.instance.value || !notifications.byTopic.value.has("config")) return undefined;
  const writer = new ScreenWriter().color(YELLOW, BLACK).locate(2, 2);
  return writer.print(messages.value.page.startBlocked).locate(4, 2).screen;
}

function LoadingIndicator() {
  const { chunkLoader, gameManager, messages, notifications, ui } = useApp();
  const progress = useSelector(() => gameManager.instance.value?.status.value.replayProgress);
  const isLoading = useSelector(() => {
    if (chunkLoader.retryChunkLoad.value) return false;
    const isStarting = !gameManager.instance.value && !notifications.byTopic.value.has("config");
    return isStarting || chunkLoader.isLoading.value || !ui.display.value;
  });
  const isReplaying = progress !== undefined;
  const label = messages.value.page[isReplaying ? "resuming" : "loading"];
  return (
    <div id="loading-indicator" hidden={!isReplaying && !isLoading}>
      <span>{label}</span>
      <progress aria-label={label} hidden={!isReplaying} value={progress} />
    </div>
  );
}

/** The transparent elements over the canvas that receive input and serve screen readers. */
function Overlay({ caret }: { caret: Signal<Caret | undefined> }) {
  const { gameManager, ui } = useApp();
  const instance = gameManager.instance.value;
  const isReplaying = instance !== undefined && !instance.view;
  // While `isReplaying`, `viewRef` retains the view of the frame that the canvas still shows.
  const viewRef = useRef<GameView>(undefined);
  if (!isReplaying) viewRef.current = instance?.view;

  // Restores focus if this render removes or hides the focused element.
  const hadFocus = isWithin(document.activeElement, "#screen");
  useLayoutEffect(() => {
    const isOnControl = isWithin(document.activeElement, "#screen :is(button, input)");
    if (hadFocus && !isReplaying && !isOnControl) focusGame();
  });

  // As a direct child, unlike in a `Slot`, it is updated before the effect above runs.
  const TextInput = ui.slots.value.textInput;
  return (
    <>
      <Grid table={viewRef.current?.table} />
      <ScreenControls controls={viewRef.current?.controls ?? []} caret={caret} />
      {TextInput && <TextInput />}
    </>
  );
}

const getInputCount = (instance?: GameInstance) =>
  instance?.runner.history.current.consumedInputCount;

/** Announces the state of the game to screen readers. */
export function StatusLine() {
  const { gameManager, messages, ui } = useApp();
  const statusRef = useRef("");
  const lastEdgeEvent = useSignal<{ instance?: GameInstance; inputCount?: number }>();
  useLayoutEffect(() => {
    gameManager.addEventListener(({ kind }) => {
      const instance = gameManager.instance.value;
      if (kind === "edge") lastEdgeEvent.value = { instance, inputCount: getInputCount(instance) };
    });
  }, []);

  const text = useSelector(() => {
    const instance = gameManager.instance.value;
    const { view, assistance } = instance?.status.value ?? {};
    if (!view || !ui.display.value) return statusRef.current;
    // Updates from a program that prints continuously would keep interrupting the screen reader.
    if (view.table || instance?.runner.history.waitReason.kind !== "step") {
      const { won, computerWon } = messages.value.memori;
      statusRef.current = view.status.replace(won, assistance === "computer" ? computerWon : won);
    }
    const edgeEvent = lastEdgeEvent.value;
    const isAtEdge =
      edgeEvent?.instance === instance && edgeEvent?.inputCount === getInputCount(instance);
    return (isAtEdge ? `${messages.value.table.edgeReached} ` : "") + statusRef.current;
  });
  return (
    <p id="status" class="visually-hidden" role="status">
      {text}
    </p>
  );
}
