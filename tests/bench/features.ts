/** Measures the page's features with a game of typical length and with one ten times as long. */
import { getMatchingKeys } from "../../src/app/lookup-keys.ts";
import { serializeSave } from "../../src/app/save-format.ts";
import { SELECTORS } from "../browser/app-page.ts";
import { writeStoredGames } from "../browser/stored-games.ts";
import {
  createGameDriver,
  createSeededRandom,
  findPairs,
  getDealtTable,
} from "../support/game-driver.ts";
import { openInstrumentedTab } from "./measurement.ts";
import { printColumns, printHeader, printRow } from "./report.ts";
import { createElementCondition, openTimedAppPage, SINGLE_FILE_URL } from "./timed-app-page.ts";

/** Plays random mismatches until one of `sessionLimit` sessions remains. */
function createLongGame(sessionLimit) {
  const driver = createGameDriver("memori", { sessions: sessionLimit, pause: 0 });
  const getRandomInt = createSeededRandom(sessionLimit);
  while (driver.state.variables.SESSIONS < sessionLimit - 1) {
    const boxIndexes = [getRandomInt(48), getRandomInt(48)];
    if (driver.table[boxIndexes[0]] !== driver.table[boxIndexes[1]])
      driver.tapBoxes(...boxIndexes).advanceTime();
  }
  const { save } = driver;
  const createRecord = (order) => ({
    ...serializeSave(save, { id: `game ${order}`, revision: 1, order, playedAt: 0 }),
    answers: getMatchingKeys(save.config, save.summary).map((key) => [key, order]),
  });
  return {
    createRecord,
    keyCount: save.inputLog.inputs.length,
    urlHash: `#deal=${driver.deal}&sessions=${sessionLimit}&pause=0`,
  };
}

const measureArrowKey = (app, sampleIndex) =>
  app.measureKey(sampleIndex % 2 === 0 ? "ArrowLeft" : "ArrowRight");

/** Returns the heap bytes per key that resuming the long game adds. */
async function measureLoading(app, { createRecord, keyCount, urlHash }) {
  const { page, site } = app;
  await app.recordMedian("Open the single file", () => app.measureLoad(SINGLE_FILE_URL), 5);
  await app.recordMedian("Open the site", () => app.measureLoad(site.url), 5);
  await page.waitForTimeout(500);
  const baselineMegabytes = await app.getHeapMegabytes();
  await writeStoredGames(page, [createRecord(1)]);
  await app.recordMedian(
    "Open the site and resume the game",
    () => app.measureLoad(site.url + urlHash),
    5,
  );
  await page.waitForTimeout(500);
  return (1e6 * ((await app.getHeapMegabytes()) - baselineMegabytes)) / keyCount;
}

async function measureGameplay(app) {
  await app.clickBoxes(20);
  await app.recordMedian("A key", (sampleIndex) => measureArrowKey(app, sampleIndex));
  await app.recordMedian("A tap across the table", async (sampleIndex) => {
    await app.pressKeys(...Array(3).fill("ArrowDown"), ...Array(5).fill("ArrowRight"));
    return app.measureClick(app.cells.nth(20), undefined, 0.3 + sampleIndex / 50);
  });
  await app.openMenu();
  await app.recordMedian("Redraw the whole screen (change of monitor)", async (sampleIndex) => {
    await app.page.getByLabel("Monitor").focus();
    await app.pressKeys("Shift+Tab", "Tab");
    return app.measureKey(sampleIndex % 2 === 0 ? "ArrowDown" : "ArrowUp");
  });
  await app.pressKeys("Escape");
}

async function measureClassroom(app) {
  const openClassroom = () =>
    app.measureButton("Classroom", createElementCondition(SELECTORS.listing));
  const seekTimeline = (sampleIndex) =>
    app.measureClick(
      app.page.getByLabel("Timeline"),
      undefined,
      0.05 + ((sampleIndex * 0.37) % 0.9),
      "mousedown",
    );
  async function runExperiment() {
    const latencyMs = await app.measureClick(
      app.page.getByRole("button", { name: /generous/ }),
      createElementCondition(`${SELECTORS.experiment} rect`),
    );
    await app.pressKeys("Escape");
    return latencyMs;
  }
  await app.recordMedian("Open the classroom", openClassroom, 1);
  await app.recordMedian("A key with the classroom open", (sampleIndex) =>
    measureArrowKey(app, sampleIndex),
  );
  await app.recordMedian("Back", () => app.measureKey("b"));
  await app.recordMedian("Step", () => app.measureKey("s"));
  await app.recordMedian("Scrub", seekTimeline);
  await app.recordMedian("The histogram of 3000 games", runExperiment, 3);
}

async function measureRomEditor(app) {
  const openEditor = () =>
    app.measureButton("Edit the ROM", createElementCondition("dialog[open]"));
  async function applyPause() {
    await app.page.getByLabel("Pause, in loops").fill("77");
    return app.measureButton("Apply", createElementCondition('[aria-label="Change line 510: 77"]'));
  }
  await app.recordMedian("Open the ROM editor", openEditor, 1);
  await app.recordMedian("Pick a symbol in the editor", () => app.measureButton("A, code 65"), 14);
  await app.recordMedian("Apply a new pause, keeping the game", applyPause, 1);
}

async function measureLargeSaveDatabase(app, { createRecord }) {
  for (let firstOrder = 100; firstOrder < 1100; firstOrder += 100) {
    const records = Array.from({ length: 100 }, (_, index) => createRecord(firstOrder + index));
    await writeStoredGames(app.page, records);
  }
  async function openSavedGames() {
    const latencyMs = await app.measureMenuButton(
      "Saved games",
      createElementCondition(`${SELECTORS.savedGames} li`),
    );
    await app.pressKeys("Escape");
    return latencyMs;
  }
  await app.recordMedian(
    "Open the site with 1000 such games saved",
    () => app.measureLoad(app.site.url),
    5,
  );
  await app.recordMedian(
    "New game with 1000 such games saved",
    () => app.measureButton("New game"),
    5,
  );
  await app.recordMedian("Open Saved games with 1000", openSavedGames, 7);
}

async function measureFeatures(browser, site, sessionLimit) {
  const longGame = createLongGame(sessionLimit);
  const app = await openTimedAppPage(browser, site);
  const heapBytesPerKey = await measureLoading(app, longGame);
  await measureGameplay(app);
  await measureClassroom(app);
  await measureRomEditor(app);
  await app.measureLoad(`${site.url}#game=memorama&players=,,,,,`);
  await app.recordMedian("A key in Memorama", (sampleIndex) =>
    measureArrowKey(app, sampleIndex + 1),
  );
  await measureLargeSaveDatabase(app, longGame);
  app.results.set("Keys in the game", longGame.keyCount);
  app.results.set("Heap for each key, bytes", heapBytesPerKey.toFixed(0));
  await app.page.close();
  return app.results;
}

export async function benchmarkFeatures(browser, site) {
  const typicalGameResults = await measureFeatures(browser, site, 100);
  const longGameResults = await measureFeatures(browser, site, 1000);
  printHeader("To the end of the frame, ms", "100 sessions", "1000 sessions");
  printColumns(typicalGameResults, longGameResults);
}

export async function benchmarkHeapGrowth(browser, site) {
  const { page, getHeapMegabytes } = await openInstrumentedTab(browser);
  await page.goto(`${site.url}#pause=0`);
  const heapSizes = [];
  for (let gameCount = 1; gameCount <= 100; gameCount++) {
    await page.getByRole("status").getByText("Sessions 0").waitFor();
    const table = getDealtTable(Number(await page.locator(SELECTORS.dealInput).inputValue()));
    await page.evaluate((boxIndexes) => {
      for (const boxIndex of boxIndexes)
        document.querySelectorAll("[role=gridcell]")[boxIndex].click();
    }, findPairs(table).flat());
    if (gameCount === 10 || gameCount % 50 === 0)
      heapSizes.push((await getHeapMegabytes()).toFixed(1));
    await page.keyboard.press("Space");
  }
  printHeader("Games won", 10, 50, 100);
  printRow("Heap, MB", ...heapSizes);
  await page.close();
}
