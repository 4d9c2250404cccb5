/** Smoke tests in Firefox and WebKit. The full suite, in tests/browser, runs in Chromium. */
import { pathToFileURL } from "node:url";
import { describe, expect, onTestFinished, test } from "vitest";
import { findPairs, getDealtTable } from "../support/game-driver.ts";
import { serveSite } from "../support/site-server.ts";
import { createAppPage } from "./app-page.ts";
import { launchFirefox } from "./firefox.ts";
import { launchWebKit } from "./webkit.ts";

// The single file embeds assets/rom.toml, which may be edited, so the URL sets every relevant value.
const URL_HASH = "#lang=en&deal=1989&symbols=3,4,5,6&sessions=20&pause=0";
const PAIRS = findPairs(getDealtTable(1989, { symbols: [3, 4, 5, 6] }));
const MISMATCHED_INDEXES = [PAIRS[1][0], PAIRS[2][0]];

const URL_PROVIDERS = {
  async "the site"(romText = "") {
    const site = await serveSite();
    site.overrides.set("rom.toml", romText);
    onTestFinished(() => site.stopServer());
    return site.url;
  },
  "the single file": () => pathToFileURL("dist/memori.html").href,
};

/** Returns the keys that move the cursor from box 0 to `boxIndex` in a table of four columns. */
const getKeysToBox = (boxIndex) => [
  ...Array(boxIndex % 4).fill("ArrowRight"),
  ...Array(boxIndex >> 2).fill("ArrowDown"),
];
const KEYS_TO_FIRST_BOX = ["ArrowUp", "ArrowLeft", "ArrowLeft", "ArrowLeft"];

describe.for([
  ["Firefox", "the site", launchFirefox],
  ["Firefox", "the single file", launchFirefox],
  ["WebKit", "the site", launchWebKit],
  ["WebKit", "the single file", launchWebKit],
])("%s, on %s", ([, buildName, launchBrowser]) => {
  async function openApp(extraParams = "") {
    const baseUrl = await URL_PROVIDERS[buildName]();
    const app = createAppPage(await launchBrowser());
    await app.openUrl(baseUrl + URL_HASH + extraParams);
    return app;
  }

  test("Memori can be won by keyboard, and resumes after a reload", async () => {
    const app = await openApp();
    const playTurn = (boxIndexes) =>
      app.pressKeys(
        ...boxIndexes.flatMap((boxIndex) => [
          ...KEYS_TO_FIRST_BOX,
          ...getKeysToBox(boxIndex),
          "Enter",
        ]),
      );
    await expect.poll(app.getStatus).toContain("Sessions 0 of 20");
    await expect.poll(app.countColors).toBeGreaterThan(2);
    await playTurn(PAIRS[0]);
    await expect.poll(app.getStatus).toContain("Pairs 1 of 4");
    await playTurn(MISMATCHED_INDEXES);
    await expect.poll(app.getStatus).toContain("Sessions 2 of 20");
    const labels = await app.getCellLabels();
    expect(labels.filter((label) => label.endsWith("found"))).toHaveLength(2);

    await app.reloadPage();
    await expect.poll(app.getStatus).toContain("Sessions 2 of 20");
    expect(await app.getCellLabels()).toEqual(labels);
    for (const pairCount of [2, 3, 4]) {
      await playTurn(PAIRS[pairCount - 1]);
      await expect.poll(app.getStatus).toContain(`Pairs ${pairCount} of 4`);
    }
    await expect.poll(app.getStatus).toContain("You won");
    expect(await app.getAlerts()).toEqual([]);
  });

  test("Memorama can be played by mouse through to the Winner screen", async () => {
    const app = await openApp("&game=memorama&players=Ane,Jon");
    const getTakenLabels = async () =>
      (await app.getCellLabels()).filter((label) => label?.endsWith("taken"));
    await expect.poll(app.getStatus).toContain("Ane's turn");
    await app.clickBoxes(...MISMATCHED_INDEXES);
    await expect.poll(app.getStatus).toContain("Jon's turn");
    for (const pairCount of [1, 2, 3]) {
      await app.clickBoxes(...PAIRS[pairCount]);
      await expect.poll(getTakenLabels).toHaveLength(2 * pairCount);
    }
    await app.clickBoxes(...PAIRS[0]);
    await expect.poll(app.getStatus).toContain("Every pair is found");
    await app.activateButton("See the winner");
    await expect.poll(app.getStatus).toContain("Jon wins");
    expect(await app.getAlerts()).toEqual([]);
  });

  test("a line typed after Break runs, and survives a reload", async () => {
    const app = await openApp("&loops_per_second=100000");
    await expect.poll(app.getStatus).toContain("Sessions 0 of 20");
    await app.activateButton("Break");
    await app.typeText("220 limit=5\nrun\n");
    await expect.poll(app.getStatus).toContain("Sessions 0 of 5");
    await expect.poll(app.getUrl).toContain("program=");
    await app.reloadPage();
    await expect.poll(app.getStatus).toContain("Sessions 0 of 5");
    expect(await app.getAlerts()).toEqual([]);
  });

  test("the classroom steps forward, steps back and runs", async () => {
    const app = await openApp("&view=classroom");
    await expect.poll(app.getCurrentLine).toMatch(/^10 /);
    await app.activateButton("Step");
    await expect.poll(app.getCurrentLine).toMatch(/^20 /);
    await app.activateButton("Back");
    await expect.poll(app.getCurrentLine).toMatch(/^10 /);
    await app.activateButton("Run");
    await expect.poll(app.getCurrentLine).toMatch(/^280 /);
    expect(await app.getAlerts()).toEqual([]);
  });
});

test.for([
  ["Firefox", launchFirefox],
  ["WebKit", launchWebKit],
])(
  "%s reports the length limit for a number that exceeds its maximum BigInt size",
  async ([, launchBrowser]) => {
    const baseUrl = await URL_PROVIDERS["the site"](`pause = ${"1".repeat(1_000_000)}`);
    const app = createAppPage(await launchBrowser());
    await app.openUrl(`${baseUrl}#lang=en`);
    await expect.poll(app.getAlerts).toEqual([expect.stringContaining("over 1000 characters")]);
  },
);
