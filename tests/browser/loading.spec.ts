/** What the page downloads, and how it behaves when a download is slow or fails. */
import { SELECTORS } from "./app-page.ts";
import { filterChunkPaths, getChunkPattern } from "./chunks.ts";
import { expect, test } from "./fixtures.ts";

test("the unedited game downloads one language and no BASIC, panel or Memorama chunk", async ({
  app,
  site,
}) => {
  await app.openPage("deal=1989");
  await app.playTurn([2, 28]);
  const { requestedPaths } = site.network;
  expect(
    filterChunkPaths(
      requestedPaths,
      "featureMessages",
      "compiler",
      "basicPrompt",
      "panels",
      "classroomAndLesson",
      "memorama",
    ),
  ).toEqual([]);
  expect(filterChunkPaths(requestedPaths, "coreMessages")).toHaveLength(1);
});

test.describe("with a Spanish browser locale", () => {
  test.use({ locale: "es-MX" });

  test("the page is displayed in Spanish", async ({ app }) => {
    await app.openPage();
    await expect(app.status).toHaveText("Sesiones 0 de 100. Parejas 0 de 24.");
  });
});

test.describe("startup errors", () => {
  test("a missing 2D canvas is reported in all three languages", async ({ page, site }) => {
    await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
    await page.goto(site.url);
    await expect(page.getByRole("alert")).toContainText(
      /ezin da abiatu.*no puede arrancar.*cannot start: .*2D canvas/,
    );
  });

  test("a failed download of the entry script is reported with its URL", async ({
    chunks,
    page,
    site,
  }) => {
    await chunks.abortChunk("entry");
    await page.goto(site.url);
    await expect(page.getByRole("alert")).toContainText(/cannot start: .*\.js/);
    const [scriptUrl] = /http\S+\.js/.exec(await page.getByRole("alert").textContent());
    expect(scriptUrl).toMatch(getChunkPattern("entry"));
  });

  test("a notice is shown when JavaScript is disabled", async ({ browser, site }) => {
    const page = await browser.newPage({ javaScriptEnabled: false });
    await page.goto(site.url);
    await expect(page.locator("noscript p").last()).toBeVisible();
    await page.close();
  });
});

for (const { featureName, chunkName, openFeature, readySelector } of [
  {
    featureName: "the classroom",
    chunkName: "panels",
    openFeature: (app) => app.openPage("view=classroom"),
    readySelector: SELECTORS.listing,
  },
  {
    featureName: "the ROM editor",
    chunkName: "panels",
    openFeature: async (app) => (await app.openPage()).getButton("Edit the ROM").click(),
    readySelector: SELECTORS.characterChart,
  },
  {
    featureName: "Memorama",
    chunkName: "memorama",
    openFeature: (app, url) => app.page.goto(`${url}#game=memorama`),
    readySelector: `${SELECTORS.screen} button`,
  },
]) {
  test(`when the chunk for ${featureName} stalls, the page shows a loading message and then Retry`, async ({
    chunks,
    app,
    page,
    site,
  }) => {
    await chunks.routeChunk(chunkName, () => {}, { times: 1 });
    await openFeature(app, site.url);
    await expect(page.getByText("Loading…")).toBeVisible();
    await app.getButton("Retry").click();
    await expect(page.locator(readySelector)).toBeVisible();
    await expect(app.alert).toHaveCount(0);
  });
}

test("when the panels chunk fails to load, an alert is shown and the game stays playable", async ({
  app,
  chunks,
}) => {
  await chunks.abortChunk("panels");
  await app.openPage("view=classroom");
  await expect(app.alert).toContainText("did not load");
  await app.pressKeys("Enter");
  expect(await app.getFaceUpIndexes()).toEqual([0]);
});

test("keys pressed during loading are buffered, and a loading indicator is shown", async ({
  chunks,
  app,
  page,
  site,
}) => {
  const releaseDisplay = await chunks.holdChunk("display");
  await page.goto(`${site.url}#deal=1989`, { waitUntil: "commit" });
  await expect(app.loadingIndicator).toBeVisible();
  await app.pressKeys("ArrowRight", "ArrowRight", "Enter");
  await releaseDisplay();
  await expect.poll(app.getFaceUpIndexes).toEqual([2]);
});

test.describe("only the active language is downloaded", () => {
  test.use({ locale: "es-MX" });

  for (const [languageSource, urlHash, settingsJson, language] of [
    ["the browser locale", "", "{}", "es"],
    ["the stored setting", "", '{"language":"eu"}', "eu"],
    ["the URL", "#deal=1989&lang=en", '{"language":"eu"}', "en"],
    ["the browser locale when the settings are corrupt", "", "{", "es"],
  ]) {
    test(`when it is selected by ${languageSource}`, async ({ page, site }) => {
      await page.addInitScript(
        (json) => localStorage.setItem("memori.settings", json),
        settingsJson,
      );
      await page.goto(site.url + urlHash);
      await expect(page.getByRole("grid")).toBeVisible();
      await expect(page.locator("html")).toHaveAttribute("lang", language);
      expect(filterChunkPaths(site.network.requestedPaths, "coreMessages")).toHaveLength(1);
    });
  }
});

test("at most 160 kB are transferred before the game is playable", async ({
  app,
  chunks,
  site,
}) => {
  site.overrides.delete("rom.toml");
  // The sound chunk is prefetched after the first render, so it does not count toward the limit.
  await chunks.abortChunk("sound");
  await app.openPage();
  expect(site.network.sentBytes).toBeGreaterThan(100_000);
  expect(site.network.sentBytes).toBeLessThanOrEqual(160_000);
});
