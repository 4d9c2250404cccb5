/** The Saved games dialog, and saves that are corrupt or from another release. */
import { readFileSync } from "node:fs";
import { AppPage } from "./app-page.ts";
import { expect, test } from "./fixtures.ts";
import { readStoredGames, writeStoredGames } from "./stored-games.ts";

const RELEASE_1_SAVE = readFileSync("tests/fixtures/release-1.0.0/save-1-memori.json", "utf8");
const RELEASE_1_STORAGE = JSON.parse(
  readFileSync("tests/fixtures/release-1.0.0/storage-1.json", "utf8"),
);

test("Saved games includes a move made after the menu was opened", async ({ app, page }) => {
  await app.openPage("deal=1989");
  await app.openMenu();
  await app.pressKeys("ArrowRight");
  await app.getButton("Saved games").click();
  await expect(page.getByRole("listitem")).toHaveText([/Deal 1989/]);
});

test("all data stored by release 1 is migrated, with each game listed once", async ({
  app,
  page,
  site,
}) => {
  site.overrides.set("blank.html", "<!doctype html>");
  await page.goto(`${site.url}blank.html`);
  await page.evaluate((entries) => Object.assign(localStorage, entries), RELEASE_1_STORAGE);
  await app.openPage("deal=1989&pause=0");
  await expect(app.status).toContainText("Sessions 5 of 100. Pairs 5 of 24");
  await expect(page.getByLabel("Monitor")).toHaveValue("amber");
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(["memori.settings"]);
  await app.activateButton("Saved games");
  await expect(page.getByRole("listitem")).toHaveText([
    /Memorama · Deal 1989.*Íñigo: 1, Даша: 0/,
    /Deal 7.*Lost\. Sessions 1 of 1/,
    /Deal 1989.*Sessions 5 of 100/,
  ]);
  await app.getButton("Resume").first().click();
  await expect(app.status).toContainText("Íñigo's turn");
});

test("a player removed in a release 1 game is not restored by the migration", async ({
  app,
  page,
}) => {
  const save = JSON.parse(
    readFileSync("tests/fixtures/release-1.0.0/save-1-memorama.json", "utf8"),
  );
  // Removes the third player and adds one again. Release 1 gave the added player the default name.
  save.progress.inputs.splice(2, 0, "left", "right");
  await page.addInitScript(
    (saveJson) => localStorage.setItem("memori.save.a.1", saveJson),
    JSON.stringify(save),
  );
  await app.openPage("game=memorama&deal=1989&symbols=3,4,5,6");
  await expect(app.status).toContainText("Íñigo: 0, Player 2: 0, Player 3: 0");
});

for (const { alertText, storedJson } of [
  { alertText: "damaged", storedJson: RELEASE_1_SAVE.slice(0, 80) },
  { alertText: "newer", storedJson: RELEASE_1_SAVE.replace('"version":1', '"version":2') },
]) {
  test(`a ${alertText} release 1 save shows an alert and is retained until the user deletes it`, async ({
    app,
    page,
  }) => {
    await page.addInitScript(
      (saveJson) => localStorage.setItem("memori.save.a.1", saveJson),
      storedJson,
    );
    const readStoredSave = () => page.evaluate(() => localStorage.getItem("memori.save.a.1"));
    await app.openPage("deal=1989");
    await expect(app.alert).toContainText(alertText);
    expect(await readStoredSave()).toBe(storedJson);
    await app.getButton("Delete that saved game").click();
    expect(await readStoredSave()).toBeNull();
  });
}

for (const { alertText, fieldOverrides } of [
  { alertText: "damaged", fieldOverrides: { inputs: "[" } },
  { alertText: "newer", fieldOverrides: { version: 3 } },
]) {
  test(`a ${alertText} save shows an alert and is unmodified until the user deletes it`, async ({
    app,
    page,
  }) => {
    await app.openPage("deal=1989");
    await app.clickBoxes(1);
    await expect.poll(() => readStoredGames(page)).toHaveLength(1);
    const invalidRecord = { ...(await readStoredGames(page))[0], ...fieldOverrides };
    await writeStoredGames(page, [invalidRecord]);
    await app.reloadPage();
    await expect(app.alert).toContainText(alertText);
    await app.clickBoxes(2);
    await expect.poll(() => readStoredGames(page)).toEqual([expect.anything(), invalidRecord]);
    await app.getButton("Delete that saved game").click();
    await expect.poll(() => readStoredGames(page)).toHaveLength(1);
  });
}

test("Saved games lists the games of two closed tabs, and Delete can be undone", async ({
  app,
  page,
  context,
  site,
}) => {
  const tabs = [await context.newPage(), await context.newPage()].map(
    (tab) => new AppPage(tab, site),
  );
  const deals = [];
  for (const tab of tabs) deals.unshift(await (await tab.openPage()).dealInput.inputValue());
  for (const [boxIndex, tab] of tabs.entries()) {
    await tab.clickBoxes(boxIndex);
    await expect.poll(() => readStoredGames(tab.page)).toHaveLength(boxIndex + 1);
    await tab.page.close();
  }
  await app.openPage();
  await app.activateButton("Saved games");
  const listItems = page.getByRole("listitem");
  await expect(listItems).toContainText(
    deals.map((deal) => new RegExp(`Deal ${deal} .*Sessions 0`)),
  );
  await app.getButton("Delete").last().click();
  await expect.poll(() => readStoredGames(page)).toHaveLength(1);
  await listItems.getByRole("button", { name: "Undo" }).click();
  await app.getButton("Resume").last().click();
  await expect.poll(app.getFaceUpIndexes).toEqual([0]);
  await app.pressKeys("ArrowDown");
  expect(await app.getCursorIndex()).toBe(8);

  await app.activateButton("Saved games");
  await app.getButton("Delete").first().click();
  await app.getButton("Close").click();
  await app.reloadPage();
  expect([await app.getFaceUpIndexes(), (await readStoredGames(page)).length]).toEqual([[], 1]);
});
