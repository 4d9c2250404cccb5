/** Data that release 2.0.0 stored must open in this build, which must write the same keys. */
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { brotliDecompressSync } from "node:zlib";
import { expect, test } from "./fixtures.ts";
import {
  openBlankPage,
  readDisplay,
  readSavedGames,
  readWebStorage,
  SCENARIOS,
  seedStorage,
} from "./release-scenarios.ts";
import { readStoredGames } from "./stored-games.ts";

const FIXTURE_DIRECTORY = "tests/fixtures/release-2.0.0";
/** No fixture matches these URL parameters, so they start a new game. */
const UNRELATED_PARAMS = "deal=7&sessions=3";

const readFixture = (name) => JSON.parse(readFileSync(`${FIXTURE_DIRECTORY}/${name}.json`, "utf8"));
const readHistoryState = (page) => page.evaluate(() => history.state);

/** Lists the path of every defined key in `value`, including those inside JSON strings. */
function listKeyPaths(value, path = "") {
  if (typeof value === "string" && /^[[{]/.test(value))
    return listKeyPaths(JSON.parse(value), path);
  if (value === undefined) return [];
  if (typeof value !== "object" || value === null) return [path];
  const keyPaths = Object.entries(value).flatMap(([key, child]) => {
    const segment = Array.isArray(value) ? "[]" : key.replace(/(?<=^memori\.unwritten\.).*/, "ID");
    return listKeyPaths(child, `${path}/${segment}`);
  });
  return [...new Set([path, ...keyPaths])].sort((a, b) => a.localeCompare(b));
}

/** Seeds the storage, then reloads a history entry that holds the fixture's `history.state`. */
async function reloadFixture(app, site, fixture) {
  await seedStorage(app.page, site, fixture);
  await app.page.evaluate(
    ([state, url]) => history.replaceState(state, "", url),
    [fixture.historyState, site.url + fixture.hash],
  );
  await app.reloadPage();
}

for (const [name, runScenario] of Object.entries(SCENARIOS)) {
  const fixture = readFixture(name);
  const { hash, historyState, records, expected } = fixture;

  test(`${name}: the same actions store the same keys`, async ({ app, page, site }) => {
    await runScenario(app);
    await expect
      .poll(async () => listKeyPaths(await readHistoryState(page)))
      .toEqual(listKeyPaths(historyState));
    if (expected.display) await expect.poll(() => readDisplay(app)).toEqual(expected.display);
    // This scenario leaves a write pending, which blocks reads until the page unloads.
    if (name === "memori-unwritten") await openBlankPage(page, site);
    if (records.length > 0)
      await expect
        .poll(async () => listKeyPaths(await readStoredGames(page)))
        .toEqual(listKeyPaths(records));
    await openBlankPage(page, site);
    const webStorage = await readWebStorage(page);
    expect(listKeyPaths(webStorage.sessionStorage)).toEqual(listKeyPaths(fixture.sessionStorage));
    // A page that unloads just after an input may also leave a `memori.unwritten` entry.
    expect(listKeyPaths(webStorage.localStorage)).toEqual(
      expect.arrayContaining(listKeyPaths(fixture.localStorage)),
    );
  });

  if (!expected.savedGames || historyState.aside) continue;

  test(`${name}: the stored game opens by every route`, async ({ app, page, site }) => {
    // A program in an infinite loop announces nothing, so the previous game's status remains.
    const display = { ...expected.display, status: expected.display.status || expect.any(String) };
    const expectDisplay = () => expect.poll(() => readDisplay(app)).toEqual(display);

    await test.step("reload", async () => {
      await reloadFixture(app, site, fixture);
      await expectDisplay();
      expect(await readHistoryState(page)).toEqual(historyState);
    });

    for (const [link, gameId] of Object.entries(expected.gameIdByLink)) {
      await test.step(`link ${link}`, async () => {
        await openBlankPage(page, site);
        await app.openPage(link.slice(1));
        await page.waitForFunction(() => history.state);
        const { id } = await readHistoryState(page);
        expect(records.find((record) => record.id === id)?.id ?? null).toBe(gameId);
      });
    }

    await test.step("Back", async () => {
      await page.evaluate(
        ([state, url]) => {
          history.pushState(state, "", url);
          history.pushState(null, "", "#");
        },
        [historyState, site.url + hash],
      );
      await app.openPage(UNRELATED_PARAMS);
      await expect(app.dealInput).toHaveValue("7");
      await page.evaluate(() => history.go(-2));
      await expectDisplay();
      expect(await readHistoryState(page)).toEqual(historyState);
    });

    await test.step("Saved games and Resume", async () => {
      await openBlankPage(page, site);
      await app.openPage(UNRELATED_PARAMS);
      await app.activateButton("Saved games");
      await expect.poll(() => readSavedGames(page)).toEqual(expected.savedGames);
      await app.getButton("Resume").first().click();
      await expectDisplay();
      await expect.poll(() => readHistoryState(page)).toMatchObject({ id: records[0].id });
      if (expected.listing) await app.getButton("Classroom").click();
      for (const [lineNumber, text] of Object.entries(expected.listing ?? {}))
        await expect(app.getLine(lineNumber)).toHaveText(text);
    });
    await expect(app.alert).toHaveCount(0);
  });
}

for (const name of ["memori-classroom-edit", "program-imported"]) {
  test(`${name}: the program link opens with empty storage`, async ({ app }) => {
    const { hash, expected } = readFixture(name);
    await app.openPage(hash.slice(1));
    if (!hash.includes("view=classroom")) await app.getButton("Classroom").click();
    for (const [lineNumber, text] of Object.entries(expected.listing))
      await expect(app.getLine(lineNumber)).toHaveText(text);
  });
}

test("CONT returns to the interrupted game of a stored Break", async ({ app, page, site }) => {
  const fixture = readFixture("memori-after-break");
  await reloadFixture(app, site, fixture);
  await expect(app.screenText).toContainText("Break in 280");
  await app.typeText("CONT\n");
  const id = fixture.historyState.setup.brokenFrom;
  await expect.poll(() => readHistoryState(page)).toMatchObject({ id });
  await expect(app.status).toContainText("Pairs 1 of 24");
});

test("a stored lesson reopens at its step, and closing it restores the suspended game", async ({
  app,
  page,
  site,
}) => {
  const fixture = readFixture("lesson");
  await reloadFixture(app, site, fixture);
  await expect(page.getByRole("heading", { name: /shuffle/i })).toBeVisible();
  await app.activateButton("Lesson");
  await expect(app.status).toContainText("Pairs 1 of 24");
  expect(await readHistoryState(page)).toMatchObject(fixture.historyState.aside);
});

test("a stored debugger keeps its breakpoint and its step", async ({ app, site }) => {
  await reloadFixture(app, site, readFixture("debugger-stopped"));
  await expect(app.currentLine).toHaveText(/^380 /);
  await expect(app.getButton("Breakpoint at line 380")).toHaveAttribute("aria-pressed", "true");
});

test("a dialog stored by Retry opens after the reload", async ({ app, page, site }) => {
  await reloadFixture(app, site, readFixture("dialog-retry"));
  await expect(page.getByRole("dialog")).toContainText("Saved games");
});

test("a stored high score is shown beside a worse result", async ({ app, page, site }) => {
  const fixture = readFixture("memori-finished");
  await seedStorage(page, site, fixture);
  await app.openPage(fixture.hash.slice(1));
  await app.clickBoxes(0, 1, 0, 3, 1, 4, 5, 6, 2, 7);
  await expect(page.getByRole("region", { name: "The result" })).toContainText(
    /Your sessions5.*Your best on this deal4/,
  );
});

test("every stored setting is applied", async ({ app, page, site }) => {
  await seedStorage(page, site, readFixture("settings"));
  await app.openPage("view=classroom");
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
  await app.selectMenuOption("Idioma", "English");
  await expect(app.getLine(10)).toHaveCSS("font-size", "24px");
  await app.openMenu();
  await expect(page.getByLabel("Monitor")).toHaveValue("amber");
  for (const label of ["Mute", "Scanlines"])
    await expect(app.getButton(label)).toHaveAttribute("aria-pressed", "true");
});

test.describe("the single file", () => {
  const html = brotliDecompressSync(
    readFileSync(`${FIXTURE_DIRECTORY}/single-file.html.br`),
  ).toString();
  const findMetaTag = (markup, name) =>
    new RegExp(`<meta name="${name}" content="(.*?)"`).exec(markup);

  async function expectPlayable(app) {
    await expect(app.status).toHaveText("Sessions 0 of 7. Pairs 0 of 4.");
    await app.playTurn([0, 3]);
    await expect(app.status).toContainText("Sessions 1 of 7. Pairs 1 of 4.");
  }

  async function openHtml(app, content) {
    const path = test.info().outputPath("memori.html");
    writeFileSync(path, content);
    await app.page.goto(pathToFileURL(path).href);
  }

  test("opens and plays", async ({ app }) => {
    await openHtml(app, html);
    await expectPlayable(app);
  });

  test("has a ROM and a link that play on this build's site", async ({ app, site }) => {
    site.overrides.set("rom.toml", Buffer.from(findMetaTag(html, "rom")[1], "base64"));
    await app.openPage(findMetaTag(html, "link")[1].replaceAll("&#38;", "&").slice(1));
    await expectPlayable(app);
  });

  test("has meta tags that play in this build's single file", async ({ app }) => {
    let currentHtml = readFileSync("dist/memori.html", "utf8");
    for (const name of ["rom", "link"])
      currentHtml = currentHtml.replace(
        findMetaTag(currentHtml, name)[0],
        findMetaTag(html, name)[0],
      );
    await openHtml(app, currentHtml);
    await expectPlayable(app);
  });
});
