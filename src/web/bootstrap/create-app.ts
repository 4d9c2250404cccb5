import { computed } from "@preact/signals-core";
import { NotificationStore } from "../../app/notification-store.ts";
import { RomConfig } from "../../app/rom-config.ts";
import { Router } from "../../app/router.ts";
import { getRunningProgram } from "../../app/running-program.ts";
import { UndoStore } from "../../app/undo-store.ts";
import type { Clock } from "../../engine/runner.ts";
import { type GameSelector, loadGameFactory } from "../../games/registry.ts";
import { selectLanguage } from "../../i18n/languages.ts";
import { Speaker } from "../audio/speaker.ts";
import { createHistoryAdapter } from "../navigation/history-adapter.ts";
import { SaveDatabase } from "../storage/save-database.ts";
import { createSaveId, SaveRepository } from "../storage/save-repository.ts";
import { SettingsStore } from "../storage/settings-store.ts";
import { UiStore } from "../ui/common/ui-store.ts";
import type { App } from "./app.ts";
import { ChunkLoader } from "./chunk-loader.ts";
import { MessageStore } from "./message-store.ts";

const BROWSER_CLOCK: Clock = {
  getTimeMs: () => performance.now(),
  setTimer(delayMs, callback) {
    const timer = setTimeout(callback, delayMs);
    return () => clearTimeout(timer);
  },
};

export function createApp(): App {
  const notifications = new NotificationStore();
  const romConfig = new RomConfig();
  const undoStore = new UndoStore();
  const settings = new SettingsStore();
  const chunkLoader = new ChunkLoader();
  const messageStore = new MessageStore();
  const database = new SaveDatabase();
  const saves = new SaveRepository(database, notifications);
  // Connecting is slow, so it starts early. The first query reports a failure.
  database.connect().catch(() => {});

  // If `isBasicInstalled`, `preloadGame` skips `import()` and resolves before the next key event.
  let isBasicInstalled = false;
  async function installBasic(): Promise<void> {
    await app.loadFeature(() => import("../ui/screen/install-basic.tsx"));
    isBasicInstalled = true;
  }
  async function preloadGame(selector: GameSelector) {
    const needsBasic = selector.source && !isBasicInstalled;
    return (await Promise.all([loadGameFactory(selector), needsBasic && installBasic()]))[0];
  }

  const router = new Router({
    clock: BROWSER_CLOCK,
    history: createHistoryAdapter(),
    messages: messageStore.messages,
    notifications,
    romConfig,
    saves,
    undoStore,
    createId: createSaveId,
    randomInt: (limit) => Math.floor(Math.random() * limit),
    loadGameFactory: (selector) => chunkLoader.loadChunk(() => preloadGame(selector)),
    decodeProgram: (program) =>
      chunkLoader.loadChunk(async () =>
        (await import("../navigation/program-encoding.ts")).decodeProgram(program),
      ),
  });
  const { gameManager } = router;
  const getChosenLanguage = () => router.urlParams.value.lang ?? settings.value.language;
  const installResults = new Map<unknown, unknown>();

  const app: App = {
    clock: BROWSER_CLOCK,
    router,
    gameManager,
    romConfig,
    undoStore,
    notifications,
    saves,
    settings,
    chunkLoader,
    preloadGame,
    speaker: new Speaker(),
    ui: new UiStore(gameManager),
    program: computed(() => getRunningProgram(gameManager)),
    language: computed(() => getChosenLanguage() ?? selectLanguage(navigator.languages)),
    messages: messageStore.messages,
    featureMessages: messageStore.featureMessages,
    loadMessages: () => messageStore.start(app.language, chunkLoader),
    async loadFeature(importModule) {
      const [{ install }] = await Promise.all([importModule(), messageStore.loadFeatureMessages()]);
      return app.installOnce(install);
    },
    installOnce(install) {
      if (!installResults.has(install)) installResults.set(install, install(app));
      return installResults.get(install) as ReturnType<typeof install>;
    },
  };
  return app;
}
