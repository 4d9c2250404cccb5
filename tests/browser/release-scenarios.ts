/**
 * The user actions that produced each file in tests/fixtures/release-2.0.0, and functions that
 * read and seed the browser's storage. Nothing is imported from src, so renames in src do not affect them.
 */
import { expect } from "./fixtures.ts";
import { readStoredGames, writeStoredGames } from "./stored-games.ts";

const FAST_PARAMS = "deal=1989&loops_per_second=100000";
const FOUR_PAIR_PARAMS = "deal=1989&symbols=3,4,5,6&pause=0";
/** The box indexes of `FOUR_PAIR_PARAMS`, pair by pair. */
const WINNING_BOX_INDEXES = [0, 3, 1, 4, 5, 6, 2, 7];

async function typeAtPrompt(app, text) {
  await app.activateButton("Break");
  await expect(app.screenText).toContainText(/Break in 280\nOk$/);
  await app.typeText(text);
}

async function findFirstPair(app, urlParams) {
  await app.openPage(urlParams);
  await app.playTurn([2, 28]);
}

export const SCENARIOS = {
  async "memori-in-progress"(app) {
    await findFirstPair(app, "deal=1989");
    await app.clickBoxes(0);
  },
  async "memori-mid-pause"(app) {
    await app.openPage("deal=1989&pause=9000&loops_per_second=100");
    await app.clickBoxes(0, 1);
  },
  async "memori-finished"(app) {
    await app.openPage(`${FOUR_PAIR_PARAMS}&best=6`);
    await app.clickBoxes(...WINNING_BOX_INDEXES);
    await expect(app.page.getByRole("region", { name: "The result" })).toContainText("You won");
  },
  async "memori-assisted"(app) {
    await findFirstPair(app, FAST_PARAMS);
    await typeAtPrompt(app, "CONT\n");
    await expect.poll(() => readStoredGames(app.page)).toMatchObject([{ aid: "help" }]);
  },
  async "memori-computer-played"(app) {
    await app.openPage("deal=1989&symbols=3,4&pause=0");
    // Makes the computer choose the boxes in reading order, which wins this deal in 2 sessions.
    await app.page.evaluate(() => {
      let callCount = 0;
      Math.random = () => (callCount++ % 4) / 4;
    });
    await app.activateButton("Watch the computer play");
    await expect(app.status).toContainText("found every pair", { timeout: 30_000 });
  },
  async "memori-edited-rom"(app) {
    await app.openPage("deal=1989");
    await app.applyRomValues({ Sessions: "40" });
    await expect(app.status).toContainText("Sessions 0 of 40");
    await app.playTurn([2, 28]);
  },
  async "memori-unwritten"(app) {
    await app.openPage("deal=1989");
    await app.clickBoxes(2);
    await expect.poll(() => readStoredGames(app.page)).toHaveLength(1);
    await app.page.evaluate(() => (IDBObjectStore.prototype.put = () => new Promise(() => {})));
    await app.playTurn([28]);
  },
  async "memorama-computer-player"(app) {
    await findFirstPair(app, "game=memorama&deal=1989&players=Ane,PC&seats=human,perfect&pause=0");
  },
  async "memorama-roster"(app) {
    await app.openPage("game=memorama&players=Ane,Jon");
    await app.activateButton("Players");
    await app.page.getByLabel("Name of player 2").fill("Íñigo");
  },
  async "memorama-finished"(app) {
    await app.openPage(`game=memorama&players=Ane,Jon&${FOUR_PAIR_PARAMS}`);
    for (const boxIndex of WINNING_BOX_INDEXES) await app.clickBoxes(boxIndex);
    await expect(app.status).toContainText("Every pair is found");
    await app.pressKeys("Enter");
    await expect(app.status).toContainText("Ane wins");
  },
  async "memori-after-break"(app) {
    await findFirstPair(app, FAST_PARAMS);
    await typeAtPrompt(app, "PRINT FOUND\n");
  },
  async "memori-classroom-edit"(app) {
    await app.openPage(`${FAST_PARAMS}&view=classroom`);
    await app.editLine(220, "220 LIMIT=7");
    await app.editLine(400, "400");
    await expect(app.status).toContainText("Sessions 0 of 7");
    await app.playTurn([2, 28]);
    await app.getButton("Breakpoint at line 360").click();
  },
  async "memori-prompt-edit"(app) {
    await app.openPage(FAST_PARAMS);
    await typeAtPrompt(app, "220 LIMIT=55\nRUN\n");
    await expect(app.status).toContainText("Sessions 0 of 55");
    await app.playTurn([2, 28]);
  },
  async "program-waiting"(app) {
    await app.openPage(FAST_PARAMS);
    await typeAtPrompt(app, 'NEW\n10 INPUT "NAME";N$\n20 PRINT "KAIXO, ";N$\nRUN\nAn');
  },
  async "program-running"(app) {
    await app.openPage("deal=1989");
    await typeAtPrompt(app, 'NEW\n10 CLS:PRINT "COUNTING"\n20 N=N+1:GOTO 20\nRUN\n');
  },
  async "program-imported"(app) {
    await app.openPage("deal=1989");
    await app.dropFile("CLOCK.BAS", '10 T=TIMER:INPUT "NAME";N$\n20 PRINT "KAIXO, ";N$:GOTO 10\n');
    await expect(app.screenText).toContainText("NAME?");
    await app.typeText("Ane\n");
  },
  async lesson(app) {
    await findFirstPair(app, "deal=1989");
    await app.activateButton("Lesson");
    await app.getButton("Next step").click();
    await app.getButton("Set up").click();
  },
  async "debugger-stopped"(app) {
    await app.openPage("deal=1989&view=classroom");
    await app.getButton("Run").click();
    await app.playTurn([2, 28]);
    await app.getButton("Breakpoint at line 380").click();
    await app.pressKeys("ArrowRight");
    await expect(app.currentLine).toHaveText(/^380 /);
  },
  async "dialog-retry"(app) {
    await app.openPage("deal=1989");
    // The dialog's script fails to load, and the reload gets a page that leaves the key unread.
    await app.page.route("**/*", (route) =>
      route.fulfill({ contentType: "text/html", body: "<!doctype html>" }),
    );
    await app.activateButton("Saved games");
    await Promise.all([app.page.waitForEvent("load"), app.getButton("Retry").click()]);
  },
  async settings(app) {
    await app.openPage("deal=1989&view=classroom");
    await app.activateButton("A+: Larger type");
    await app.activateButton("Mute");
    await app.activateButton("Scanlines");
    await app.selectMenuOption("Monitor", "amber");
    await app.selectMenuOption("Language", "Español");
  },
};

/** Unloads the application, which fires `pagehide`, and keeps its origin's storage accessible. */
export async function openBlankPage(page, site) {
  site.overrides.set("blank.html", "<!doctype html>");
  await page.goto(`${site.url}blank.html`);
}

export const readWebStorage = (page) =>
  page.evaluate(() => ({
    localStorage: Object.fromEntries(Object.entries(localStorage)),
    sessionStorage: Object.fromEntries(Object.entries(sessionStorage)),
  }));

/** Creates the database with the schema of release 2.0.0, then writes the values of `fixture`. */
export async function seedStorage(page, site, fixture) {
  await openBlankPage(page, site);
  await page.evaluate(async (storedValues) => {
    Object.assign(localStorage, storedValues.localStorage);
    Object.assign(sessionStorage, storedValues.sessionStorage);
    const request = indexedDB.open("memori", 1);
    request.onupgradeneeded = () => {
      const store = request.result.createObjectStore("games", { keyPath: "id" });
      store.createIndex("order", "order");
      store.createIndex("answers", "answers", { multiEntry: true });
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.close();
  }, fixture);
  await writeStoredGames(page, fixture.records);
}

export const readDisplay = async (app) => ({
  title: await app.page.title(),
  status: await app.status.textContent(),
  screenText: (await app.screenText.filter({ visible: true }).allTextContents()).join(""),
  revealedBoxes: (await app.getCellLabels()).filter((label) => label.includes("code")),
});

/** The text of each item in Saved games, without its date, which depends on the time zone. */
export const readSavedGames = (page) =>
  page
    .getByRole("dialog")
    .getByRole("listitem")
    .evaluateAll((items) =>
      items.map((item) =>
        item.querySelector("p").textContent.replace(item.querySelector("small").textContent, "|"),
      ),
    );
