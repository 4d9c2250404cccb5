import { computed } from "@preact/signals-core";
import { createError } from "../../i18n/errors.ts";
import { getBeepTone } from "../audio/speaker.ts";
import { listenForDroppedFiles } from "../input/files.ts";
import { focusGame } from "../input/focus.ts";
import { listenForKeys, replayEarlyKeys } from "../input/key-listener.ts";
import { registerServiceWorker } from "../service-worker/register.ts";
import {
  backUpOnPageHide,
  listFormat1Keys,
  requestPersistentStorage,
  restoreBackups,
} from "../storage/recovery.ts";
import { readSessionItem, writeSessionItem } from "../storage/session-storage.ts";
import { getElement, waitForNextFrame, waitForRender } from "../ui/common/dom.ts";
import { DIALOG_NAMES } from "../ui/common/ui-store.ts";
import { renderPage } from "../ui/shell/page.tsx";
import type { App, FeatureModule } from "./app.ts";
import { loadPageRom, receiveRom } from "./rom-loader.ts";

export async function startApp(app: App): Promise<void> {
  const shellReady = startShell(app);
  // pixi is most of the download, so everything else starts while it loads.
  await Promise.all([startDisplay(app, shellReady), startGame(app, shellReady)]);

  const updateVisibility = () => void app.gameManager.setVisible(!document.hidden);
  updateVisibility();
  document.addEventListener("visibilitychange", updateVisibility);
  addEventListener("focus", updateVisibility);
  await waitForRender();
  focusGame();
  await replayEarlyKeys();
  getElement("startup-error").remove();

  await waitForNextFrame();
  void app.speaker.preloadTone(getBeepTone(app.router.rom.value));
  requestPersistentStorage();
  registerServiceWorker();
}

async function startShell(app: App): Promise<void> {
  await app.loadMessages();
  renderPage(app);
  listenForKeys(app);
  listenForDroppedFiles(app);
  loadFeaturesOnDemand(app);
}

async function startDisplay(app: App, shellReady: Promise<void>): Promise<void> {
  const [{ createDisplay }] = await Promise.all([import("../display/display.ts"), shellReady]);
  app.ui.display.value = await createDisplay(getElement("canvas") as HTMLCanvasElement);
}

async function startGame(app: App, shellReady: Promise<void>): Promise<void> {
  const { router, saves, ui } = app;
  const handleMissingRom = (reason: string) => void (ui.missingRomReason.value = reason);
  const romFile = loadPageRom(handleMissingRom);
  await shellReady;
  backUpOnPageHide(saves);
  const legacyKeys = listFormat1Keys();
  if (legacyKeys.length > 0) {
    await app.chunkLoader.loadChunk(async () => {
      const { migrateSaves } = await import("../storage/migration.ts");
      await migrateSaves(legacyKeys, saves, app.messages.value);
    });
  }
  await restoreBackups(saves);
  addEventListener("popstate", () => void router.handleHistoryEntry("traverseHistory"));
  await router.start(await romFile);
  import.meta.hot?.on("rom-saved", () => {
    void receiveRom(fetch("rom.toml"), handleMissingRom).then((file) => router.handleRomFile(file));
  });
  // A computer player must not move before the display can show it.
  if (!ui.display.value) await app.gameManager.setVisible(false);
}

/** Loads each feature when it is first needed, and offers Retry when any chunk fails to load. */
function loadFeaturesOnDemand(app: App): void {
  const { chunkLoader, gameManager, notifications, router, ui } = app;

  function loadFeatureWhen(
    isNeeded: () => boolean,
    importModule: () => Promise<FeatureModule<unknown>>,
  ) {
    let isRequested = false;
    computed(isNeeded).subscribe((shouldLoad) => {
      if (!shouldLoad || isRequested) return;
      isRequested = true;
      void chunkLoader
        .loadChunk(() => app.loadFeature(importModule).then(() => true))
        .then((isLoaded) => (isRequested = isLoaded ?? false));
    });
  }

  loadFeatureWhen(
    () => ui.openDialog.value !== undefined || ui.isShowingResults.value,
    () => import("../ui/dialogs/install-dialogs.tsx"),
  );
  loadFeatureWhen(
    () => gameManager.debugger.value !== undefined,
    () => import("../ui/debugger/install-debugger.tsx"),
  );
  loadFeatureWhen(
    () => router.urlParams.value.view === "lesson",
    () => import("../ui/lesson/install-lesson.tsx"),
  );

  chunkLoader.retryChunkLoad.subscribe((retryLoad) => {
    if (!retryLoad) return notifications.clear("chunkLoad");
    const action = { label: "retry", run: () => handleRetry(app, retryLoad) } as const;
    notifications.setErrors("chunkLoad", [createError("chunkLoadFailed")], action);
    // Without the debugger's panel, the user could not resume a stopped program.
    if (!ui.debuggerShortcuts.value) gameManager.debugger.value?.run();
  });

  // Reopens the dialog that was loading when `handleRetry` reloaded the page.
  ui.openDialog.value = DIALOG_NAMES.find((name) => name === readSessionItem("dialog"));
  writeSessionItem("dialog");
}

/** Only a reload makes a browser abandon a stalled import, but it would lose pending writes. */
function handleRetry({ chunkLoader, saves, ui }: App, retryLoad: () => void): void {
  chunkLoader.retryChunkLoad.value = undefined;
  if (saves.hasPendingWrites) return retryLoad();
  writeSessionItem("dialog", ui.openDialog.value);
  location.reload();
}
