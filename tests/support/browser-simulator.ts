/** Simulates a browser without a DOM: several tabs share one database, and each has its own history. */
import "fake-indexeddb/auto";
import { signal } from "@preact/signals-core";
import { IDBFactory } from "fake-indexeddb";
import { parseNavigationState, serializeNavigationState } from "../../src/app/navigation-state.ts";
import { NotificationStore } from "../../src/app/notification-store.ts";
import { RomConfig } from "../../src/app/rom-config.ts";
import { Router } from "../../src/app/router.ts";
import { UndoStore } from "../../src/app/undo-store.ts";
import { parseUrlParams, serializeUrlParams } from "../../src/app/url-params.ts";
import { loadGameFactory } from "../../src/games/registry.ts";
import { MESSAGES } from "../../src/i18n/catalogs.ts";
import { parseRomFile } from "../../src/rom/file.ts";
import { decodeProgram } from "../../src/web/navigation/program-encoding.ts";
import { SaveDatabase } from "../../src/web/storage/save-database.ts";
import { createSaveId, SaveRepository } from "../../src/web/storage/save-repository.ts";
import { createFakeClock, createSeededRandom } from "./game-driver.ts";

export function createBrowser(romText = "") {
  globalThis.indexedDB = new IDBFactory();
  const browser = {
    romText,
    isStorageFull: false,
    /** The language in which the next page loads. */
    language: "en",
    randomInt: createSeededRandom(1),
    database: new SaveDatabase(),
    async openTab(hash = "", historyEntries = [{ hash }]) {
      const tab = createTab(browser, structuredClone(historyEntries));
      await tab.reload();
      return tab;
    },
  };
  return browser;
}

function createTab(browser, historyEntries) {
  let entryIndex = historyEntries.length - 1;
  const history = {
    readEntry() {
      const { hash, state } = historyEntries[entryIndex];
      return { url: parseUrlParams(hash), state: parseNavigationState(state) };
    },
    writeEntry(state, update) {
      const isStateOnly = update === "stateOnly";
      const hash = isStateOnly
        ? historyEntries[entryIndex].hash
        : serializeUrlParams(state.urlParams);
      if (update === "push") historyEntries.length = ++entryIndex;
      historyEntries[entryIndex] = {
        hash,
        state: structuredClone(serializeNavigationState(state)),
      };
    },
  };
  class QuotaLimitedDatabase extends SaveDatabase {
    writeRecord(...args) {
      if (browser.isStorageFull) return Promise.reject(new Error("QuotaExceededError"));
      return super.writeRecord(...args);
    }
  }
  const readRomFile = () => parseRomFile(Buffer.from(browser.romText));

  const tab = {
    get gameManager() {
      return tab.router.gameManager;
    },
    get instance() {
      return tab.gameManager.instance.value;
    },
    async reload() {
      await tab.saves?.flush();
      tab.notifications = new NotificationStore();
      tab.saves = new SaveRepository(new QuotaLimitedDatabase(), tab.notifications);
      tab.clock = createFakeClock();
      tab.messages = signal(MESSAGES[browser.language]);
      const { saves, notifications, clock, messages } = tab;
      tab.router = new Router({
        history,
        saves,
        notifications,
        clock,
        messages,
        loadGameFactory,
        decodeProgram,
        romConfig: new RomConfig(),
        undoStore: new UndoStore(),
        randomInt: browser.randomInt,
        createId: createSaveId,
      });
      await tab.router.start(readRomFile());
    },
    duplicateTab: () => browser.openTab("", historyEntries.slice(0, entryIndex + 1)),
    async traverseHistory(offset) {
      if (!historyEntries[entryIndex + offset]) return;
      entryIndex += offset;
      await tab.router.handleHistoryEntry("traverseHistory");
    },
    async navigateTo(hash) {
      historyEntries.length = ++entryIndex;
      historyEntries.push({ hash });
      await tab.router.handleHistoryEntry("traverseHistory");
    },
    reloadRomFile: () => tab.router.handleRomFile(readRomFile()),
    async pressKeys(...keys) {
      for (const key of keys) tab.instance?.input.submitInput(key);
      tab.clock.advanceTime();
      await tab.saves.flush();
    },
  };
  return tab;
}
