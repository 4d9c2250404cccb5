import * as fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { getLookupKey } from "../../../src/app/lookup-keys.ts";
import { parseSave, parseSaveHeader } from "../../../src/app/save-format.ts";
import { MESSAGES } from "../../../src/i18n/catalogs.ts";
import { migrateSaves } from "../../../src/web/storage/migration.ts";
import { SEEDED_RUN_OPTIONS } from "../../support/arbitraries.ts";
import { createBrowser } from "../../support/browser-simulator.ts";
import { createGameDriver } from "../../support/game-driver.ts";

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

const getTabInputs = (tab) => [...tab.instance.runner.history.inputs];
const readStoredInputs = async ({ database }) =>
  (await database.listRecords(Infinity)).map(({ inputs }) => JSON.parse(inputs));

test("a game is stored on its first move, and opening more tabs does not rewrite it", async () => {
  const browser = createBrowser();
  const firstTab = await browser.openTab();
  expect(await readStoredInputs(browser)).toEqual([]);
  await firstTab.pressKeys("down");
  const [record] = await browser.database.listRecords(1);
  for (let tabIndex = 0; tabIndex < 41; tabIndex++) await browser.openTab();
  expect(await browser.database.listRecords(9)).toEqual([record]);
});

test.each([
  ["shown", (tab) => tab.gameManager.setVisible(true)],
  ["reloaded", (tab) => tab.reload()],
])("a stale tab loads the other tab's moves when it is %s", async (_, refreshTab) => {
  const browser = createBrowser();
  const firstTab = await browser.openTab();
  await firstTab.pressKeys("down");
  await (await browser.openTab()).pressKeys("right", "right");
  await refreshTab(firstTab);
  await firstTab.pressKeys("down");
  expect(await readStoredInputs(browser)).toEqual([["down", "right", "right", "down"]]);
});

test("conflicting moves in two tabs fork the game", async () => {
  const browser = createBrowser();
  const firstTab = await browser.openTab();
  await firstTab.pressKeys("down");
  const secondTab = await firstTab.duplicateTab();
  await secondTab.pressKeys("right");
  await firstTab.pressKeys("down");
  for (const tab of [firstTab, secondTab]) await tab.reload();
  expect([firstTab, secondTab].map(getTabInputs)).toEqual([
    ["down", "down"],
    ["down", "right"],
  ]);
});

test("the most recently played game is resumed regardless of the system clock", async () => {
  const browser = createBrowser();
  await (await browser.openTab("deal=1")).pressKeys("down");
  vi.spyOn(Date, "now").mockReturnValue(0);
  await (await browser.openTab("deal=2")).pressKeys("right");
  expect(getTabInputs(await browser.openTab())).toEqual(["right"]);
});

test("a finished game keeps its result, and is not resumed", async () => {
  const browser = createBrowser("sessions = 1");
  const tab = await browser.openTab("deal=1989");
  await tab.pressKeys("return", "right", "return");
  await tab.pressKeys("space");
  await vi.waitFor(() => expect(tab.instance.view.stage).toBe("play"));
  expect(await browser.database.listRecords(9)).toMatchObject([
    { inputs: '["return","right","return"]', tally: { finished: true, sessions: 1, pairs: 0 } },
  ]);
  expect(getTabInputs(await browser.openTab("deal=1989"))).toEqual([]);
});

test("Undo and Back work while storage is full, and pending writes complete once it is freed", async () => {
  const browser = createBrowser();
  const tab = await browser.openTab();
  browser.isStorageFull = true;
  await tab.pressKeys("down");
  expect([...tab.notifications.byTopic.value.keys()]).toEqual(["storage"]);
  for (const restoreGame of [() => tab.traverseHistory(-1), () => tab.gameManager.undo()]) {
    await tab.gameManager.dispatch({ kind: "newGame" });
    await restoreGame();
    expect(getTabInputs(tab)).toEqual(["down"]);
  }
  await tab.gameManager.dispatch({ kind: "newGame" });
  browser.isStorageFull = false;
  await tab.pressKeys("right");
  expect([await readStoredInputs(browser), tab.notifications.byTopic.value.size]).toEqual([
    [["right"], ["down"]],
    0,
  ]);
});

test("Undo restores the moves that new input discarded after a rewind", async () => {
  const browser = createBrowser();
  const tab = await browser.openTab("view=classroom");
  tab.gameManager.debugger.value.run();
  await tab.pressKeys("down", "down");
  tab.gameManager.debugger.value.seek(0);
  tab.gameManager.debugger.value.runToInput();
  await tab.pressKeys("right");
  await tab.gameManager.undo();
  await tab.saves.flush();
  expect([getTabInputs(tab), await readStoredInputs(browser)]).toEqual([
    ["down", "down"],
    [["down", "down"], ["right"]],
  ]);
});

test("a format-1 item is removed only after the database has stored its game", async () => {
  const { config, inputLog } = createGameDriver("memori").playMatches().save;
  const storageItems = new Map([
    [
      "memori.save.a.1",
      JSON.stringify({
        version: 1,
        savedAt: 5,
        setup: config,
        progress: { inputs: inputLog.inputs, pausing: false },
      }),
    ],
  ]);
  vi.stubGlobal("localStorage", {
    getItem: (key) => storageItems.get(key),
    removeItem: (key) => storageItems.delete(key),
  });
  const browser = createBrowser();
  for (const isStorageFull of [true, false]) {
    browser.isStorageFull = isStorageFull;
    const { saves } = await browser.openTab("deal=1");
    await migrateSaves([...storageItems.keys()], saves, MESSAGES.en);
    expect(await saves.listRecords(9)).toMatchObject([{ playedAt: 5, tally: { pairs: 1 } }]);
    expect(storageItems.size).toBe(isStorageFull ? 1 : 0);
  }
});

const pickItem = (items, randomValue) => items[randomValue % items.length];
const URL_HASHES = [
  "",
  "deal=1",
  "deal=2",
  "deal=1&pause=0",
  "sessions=1",
  "deal=x",
  "game=memorama",
  "game=memorama&deal=1&players=Ane,Jon",
];
const ROM_TEXTS = ["", "sessions = 2", "pause = 0", "symbols = [3, 4]", "sessions = x"];
const KEY_SEQUENCES = [
  ["down"],
  ["right", "return"],
  ["return", "down", "return"],
  ["left"],
  ["space"],
];

/** `reload` is skipped while storage is full, because a reload drops the pending writes. */
const ACTIONS = {
  playMove: ({ tab, randomValue }) => tab.pressKeys(...pickItem(KEY_SEQUENCES, randomValue)),
  reload: ({ tab, browser }) => browser.isStorageFull || tab.reload(),
  showTab: ({ tab }) => tab.gameManager.setVisible(true),
  goBack: ({ tab }) => tab.traverseHistory(-1),
  goForward: ({ tab }) => tab.traverseHistory(1),
  openUrl: ({ tab, randomValue }) => tab.navigateTo(pickItem(URL_HASHES, randomValue)),
  startNewGame: ({ tab }) => tab.gameManager.dispatch({ kind: "newGame" }),
  enterDeal: ({ tab, randomValue }) =>
    tab.gameManager.dispatch({ kind: "newGame", deal: randomValue % 3 }),
  applyRom: ({ tab, randomValue }) =>
    tab.router.startAndDispatch({
      kind: "setRom",
      rom: { ...tab.router.rom.value, ...pickItem([{ pause: 9 }, { sessions: 3 }], randomValue) },
    }),
  undo: ({ tab }) => tab.gameManager.undo(),
  async resumeGame({ tab, randomValue }) {
    const record = pickItem(await tab.saves.listRecords(99), randomValue);
    if (record)
      await tab.gameManager.dispatch({ kind: "resume", savedGame: parseSaveHeader(record) });
  },
  async deleteGame({ tab, randomValue, expectedSignatures }) {
    const record = pickItem(await tab.saves.listRecords(99), randomValue);
    if (!record) return;
    await tab.gameManager.deleteGame(record.id);
    for (const signature of expectedSignatures)
      if (getSignature(parseSave(record)).startsWith(signature))
        expectedSignatures.delete(signature);
    return record.id;
  },
  openTab: async ({ tabs, browser, randomValue }) =>
    tabs.push(await browser.openTab(pickItem(URL_HASHES, randomValue))),
  duplicateTab: async ({ tabs, tab }) => tabs.push(await tab.duplicateTab()),
  editRomFile: ({ browser, randomValue }) => (browser.romText = pickItem(ROM_TEXTS, randomValue)),
  reloadRomFile: ({ tab }) => tab.reloadRomFile(),
  setClock: ({ randomValue }) => vi.spyOn(Date, "now").mockReturnValue(randomValue),
  toggleStorageFull: ({ browser }) => (browser.isStorageFull = !browser.isStorageFull),
};

const getSignature = ({ config, inputLog: { inputs } }) =>
  `${getLookupKey(config)} ${inputs.map((input) => `${JSON.stringify(input)},`).join("")}`;

test("after any sequence of actions in any tabs, every move stays stored unless its game is deleted", async () => {
  const actionName = fc.constantFrom(...Object.keys(ACTIONS), ...Array(12).fill("playMove"));
  const actionSequences = fc.array(fc.tuple(actionName, fc.nat(5), fc.nat()), {
    maxLength: 60,
    size: "max",
  });
  const property = fc.property(actionSequences, async (actions) => {
    const browser = createBrowser();
    const tabs = [await browser.openTab()];
    const expectedSignatures = new Set();
    const getSignatures = (records) => records.map((record) => getSignature(parseSave(record)));
    function expectAllStored(storedSignatures) {
      expect(
        [...expectedSignatures].filter(
          (signature) =>
            !storedSignatures.some((storedSignature) => storedSignature.startsWith(signature)),
        ),
      ).toEqual([]);
    }

    for (const [name, tabSelector, randomValue] of actions) {
      const tab = pickItem(tabs, tabSelector);
      const previousRecords = await browser.database.listRecords(Infinity);
      const deletedId = await ACTIONS[name]({
        browser,
        tabs,
        tab,
        randomValue,
        expectedSignatures,
      });
      if (name === "deleteGame") {
        for (const deletedSignature of getSignatures(
          previousRecords.filter(({ id }) => id === deletedId),
        )) {
          for (const signature of expectedSignatures)
            if (deletedSignature.startsWith(signature)) expectedSignatures.delete(signature);
        }
      }
      const { config, inputLog } = tab.instance?.createSave() ?? {};
      if (name === "playMove" && inputLog?.inputs.length)
        expectedSignatures.add(getSignature({ config, inputLog }));
      expectAllStored(
        getSignatures(
          (await Promise.all(tabs.map(({ saves }) => saves.listRecords(Infinity)))).flat(),
        ),
      );
    }

    browser.isStorageFull = false;
    for (const { saves } of tabs) await saves.flush();
    expectAllStored(getSignatures(await (await browser.openTab()).saves.listRecords(Infinity)));
  });
  await fc.assert(property, { ...SEEDED_RUN_OPTIONS, numRuns: 80 });
});
