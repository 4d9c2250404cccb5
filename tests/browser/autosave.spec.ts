/** Automatic saving and resuming, across reloads, tabs and storage failures. */
import { chromium } from "@playwright/test";
import { findChromium } from "../support/executables.ts";
import { findPairs, getDealtTable } from "../support/game-driver.ts";
import { AppPage, SELECTORS } from "./app-page.ts";
import { expect, GAME_PARAMS, test } from "./fixtures.ts";
import { readStoredGames, writeStoredGames } from "./stored-games.ts";

for (const [gameName, urlParams] of Object.entries(GAME_PARAMS)) {
  test.describe(gameName, () => {
    test("a reload resumes the game, even during the pause", async ({ app }) => {
      await app.openPage(`${urlParams}&pause=6000`);
      await app.playTurn([2, 28]);
      await app.clickBoxes(0, 1);
      const labelsBeforeReload = await app.getCellLabels();
      await app.reloadPage();
      expect(await app.getCellLabels()).toEqual(labelsBeforeReload);
      await expect(app.status).toContainText(
        /Sessions 2 of 100\. Pairs 1|Jon's turn\. Pairs: Ane: 1/,
      );
    });

    test("the game resumes after the browser process is killed", async ({ site }, testInfo) => {
      const launchBrowser = () =>
        chromium.launchPersistentContext(testInfo.outputPath("profile"), {
          executablePath: findChromium(),
        });
      const firstContext = await launchBrowser();
      const app = await new AppPage(await firstContext.newPage(), site).openPage(urlParams);
      await app.clickBoxes(9);
      await expect
        .poll(async () => (await readStoredGames(app.page))[0]?.inputs)
        .toContain("return");
      const cdpSession = await firstContext.browser().newBrowserCDPSession();
      const { processInfo } = await cdpSession.send("SystemInfo.getProcessInfo");
      const contextClosed = firstContext.waitForEvent("close");
      process.kill(processInfo.find(({ type }) => type === "browser").id, "SIGKILL");
      await contextClosed;

      const secondContext = await launchBrowser();
      expect(
        await (
          await new AppPage(await secondContext.newPage(), site).openPage(urlParams)
        ).getFaceUpIndexes(),
      ).toEqual([9]);
      await secondContext.close();
    });

    test("tabs do not overwrite each other's games, including a duplicated tab", async ({
      app,
      page,
      context,
      site,
    }) => {
      await app.openPage(`${urlParams}&pause=0`);
      const secondTab = await new AppPage(await context.newPage(), site).openPage(
        `${urlParams}&pause=0`,
      );
      const [duplicatePage] = await Promise.all([
        context.waitForEvent("page"),
        page.evaluate(() => void open(location.href)),
      ]);
      const tabs = [app, secondTab, new AppPage(duplicatePage, site)];
      await expect(tabs[2].cells).toHaveCount(48);
      for (const [boxIndex, tab] of tabs.entries()) await tab.clickBoxes(boxIndex);
      for (const [boxIndex, tab] of [...tabs.entries(), ...tabs.entries()]) {
        await tab.reloadPage();
        expect(await tab.getFaceUpIndexes()).toEqual([boxIndex]);
      }
    });

    test("a different deal or rom.toml starts a new game and preserves the previous one", async ({
      app,
      page,
      site,
    }) => {
      await app.openPage(urlParams);
      await app.clickBoxes(4);
      await app.openPage(urlParams.replace("1989", "7"));
      await expect(app.dealInput).toHaveValue("7");
      expect(await app.getFaceUpIndexes()).toEqual([]);
      await page.goBack();
      await expect.poll(app.getFaceUpIndexes).toEqual([4]);

      site.overrides.set("rom.toml", "symbols = [1, 2, 3]");
      await app.reloadPage();
      await expect(app.cells).toHaveCount(6);
      expect(await app.getFaceUpIndexes()).toEqual([]);
    });

    test("changing the language preserves the game and persists across a reload", async ({
      app,
      page,
    }) => {
      await app.openPage(urlParams);
      await app.clickBoxes(2);
      await app.selectMenuOption("Language", "Euskara");
      await expect(app.cells.nth(2)).toHaveAccessibleName("1. errenkada, 3. zutabea: ♥, 3 kodea");
      await app.reloadPage();
      await expect(app.cells.nth(2)).toHaveAccessibleName("1. errenkada, 3. zutabea: ♥, 3 kodea");
      await expect(page.locator("html")).toHaveAttribute("lang", "eu");
    });

    for (const [storageState, injectStorageFailure] of Object.entries({
      blocked: () => {
        for (const store of ["localStorage", "sessionStorage", "indexedDB"]) {
          Object.defineProperty(window, store, {
            get() {
              throw new DOMException("Access is denied", "SecurityError");
            },
          });
        }
      },
      full: () => {
        IDBObjectStore.prototype.put = () => {
          throw new DOMException("The quota has been exceeded", "QuotaExceededError");
        };
      },
    })) {
      test(`with storage ${storageState}, the game is playable and warns that it cannot be saved`, async ({
        app,
        page,
      }) => {
        await page.addInitScript(injectStorageFailure);
        await app.openPage(urlParams);
        await app.pressKeys("ArrowDown");
        await expect(app.alert).toContainText("cannot be saved");
        await app.getButton("Dismiss").click();
        await app.activateButton("Mute");
        await app.playTurn([2, 28]);
        await expect(app.status).toContainText(/Pairs 1 of 24|Ane: 1/);
        await expect(app.alert).toHaveCount(0);
      });
    }
  });
}

test("a URL without parameters resumes its random deal, and switching games preserves both", async ({
  app,
  page,
}) => {
  await app.openPage();
  await app.getButton("New game").click();
  await app.clickBoxes(7);
  const labels = await app.getCellLabels();
  await page.getByRole("link", { name: "Memorama" }).click();
  await app.getButton("Start").click();
  await page.getByLabel("Name of player 1").fill("Ane");
  await app.reloadPage();
  await expect(page.getByLabel("Name of player 1")).toHaveValue("Ane");
  await page.getByRole("link", { name: "Memori" }).click();
  await expect.poll(app.getCellLabels).toEqual(labels);
});

test("a game dealt during a pending reload is the one that resumes", async ({
  app,
  page,
  site,
}) => {
  await app.openPage("deal=1989");
  await app.clickBoxes(3);
  const { promise: newDeal, resolve: resolveNewDeal } = Promise.withResolvers();
  const reloadRequest = Promise.withResolvers();
  site.overrides.set("reload-started", (response) =>
    reloadRequest.promise.then(() => response.end()),
  );
  site.network.sendBody = (response, bytes) => {
    reloadRequest.resolve();
    void newDeal.then(() => response.end(bytes));
  };
  page.on("console", (message) => message.type() === "log" && resolveNewDeal(message.text()));
  const pageLoaded = page.waitForEvent("load");
  // Playwright cannot act on a page during a pending navigation, so a script clicks New game.
  await page.evaluate((selectors) => {
    location.reload();
    void fetch("reload-started").then(async () => {
      const dealInput = document.querySelector(selectors.dealInput);
      document.querySelector(".deal-controls button").click();
      while (dealInput.value === "1989") await new Promise((resolve) => setTimeout(resolve));
      console.log(dealInput.value);
    });
  }, SELECTORS);
  await pageLoaded;
  expect(await newDeal).not.toBe("1989");
  await expect(app.dealInput).toHaveValue(await newDeal);
});

test("a reload preserves the classroom and its timeline position", async ({ app, page }) => {
  await app.openPage("deal=1989&view=classroom");
  await app.getButton("Run").click();
  await app.clickBoxes(2, 28);
  const timelinePosition = await page.getByLabel("Timeline").inputValue();
  await app.reloadPage();
  await expect(page.getByLabel("Timeline")).toHaveValue(timelinePosition);
});

test("a new tab resumes the last game played, but not one finished in another tab", async ({
  context,
  site,
}) => {
  site.overrides.set("rom.toml", "symbols = [3, 4]");
  async function runInNewTab(urlParams, runActions) {
    const app = await new AppPage(await context.newPage(), site).openPage(urlParams);
    await runActions(app);
    await app.page.close();
  }
  const [firstPair, secondPair] = findPairs(getDealtTable(1989, { symbols: [3, 4] }));
  await runInNewTab("deal=1989", (app) => app.playTurn(firstPair));
  await runInNewTab("deal=5", async () => {});
  await runInNewTab("", async (app) => {
    await app.playTurn(secondPair);
    await expect(app.status).toContainText("You won");
    await app.pressKeys("Space");
  });
  await runInNewTab("", (app) => expect(app.status).toContainText("Sessions 0"));
});

test("a move whose IndexedDB write is pending survives a reload", async ({ app, page }) => {
  await app.openPage("deal=1989");
  await app.clickBoxes(2);
  await expect.poll(() => readStoredGames(page)).toHaveLength(1);
  await page.evaluate(() => (IDBObjectStore.prototype.put = () => new Promise(() => {})));
  await app.clickBoxes(28);
  await app.reloadPage();
  await expect(app.status).toContainText("Pairs 1 of 24");
  expect([
    (await readStoredGames(page)).length,
    await page.evaluate(() => localStorage.length),
  ]).toEqual([1, 0]);
});

test("leaving during a replay after a rewind preserves the later moves", async ({ app, page }) => {
  await app.openPage("deal=1989&view=classroom");
  await app.getButton("Run").click();
  await app.playTurn([0, 1]);
  await app.playTurn([2, 28]);
  for (const leaveReplay of [() => app.reloadPage(), () => app.getButton("Classroom").click()]) {
    await page.getByLabel("Timeline").fill("1");
    await app.getButton("Run").click();
    await expect(app.status).toContainText("No pair");
    await leaveReplay();
    await expect(app.status).toContainText("Sessions 2 of 100. Pairs 1");
  }
});

test("resuming a long game shows a progress bar", async ({ app, page }) => {
  await app.openPage("deal=1989");
  await app.clickBoxes(0);
  await expect.poll(() => readStoredGames(page)).toHaveLength(1);
  const inputs = JSON.stringify([
    ...Array(30_000).fill(["right", "left"]).flat(),
    "down",
    "return",
  ]);
  await writeStoredGames(page, [{ ...(await readStoredGames(page))[0], inputs }]);
  await page.reload();
  await expect(page.getByRole("progressbar", { name: "Resuming" })).toBeVisible();
  await expect.poll(app.getFaceUpIndexes, { timeout: 60_000 }).toEqual([8]);
});
