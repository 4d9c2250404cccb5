/** Actions that replace the current game, and the ways to restore it. */
import { expect, GAME_PARAMS, test } from "./fixtures.ts";

async function enterDeal(app, deal) {
  await app.dealInput.fill(deal);
  await app.dealInput.press("Enter");
}

test("a game is preserved after another deal and after ROM changes that do not affect its rules", async ({
  app,
  page,
}) => {
  await app.openPage(GAME_PARAMS.Memori);
  await app.playTurn([2, 28]);
  await app.dealInput.fill("19");
  await app.pressKeys("Enter");
  await expect(app.status).toContainText("Pairs 0");
  await app.openPage(`${GAME_PARAMS.Memori}&pause=0`);
  await expect(app.status).toContainText("Pairs 1");

  await app.openPage(GAME_PARAMS.Memorama);
  await expect(app.status).toContainText("Ane: 0");
  await app.playTurn([2, 28]);
  await app.applyRomValues({ Pitch: "440" });
  await page.getByRole("link", { name: "Memori" }).click();
  await expect(app.status).toContainText("Pairs 1 of 24");
  await app.applyRomValues({ Sessions: "50" });
  await expect(app.status).toContainText("Sessions 0 of 50");
  await page.getByRole("link", { name: "Memorama" }).click();
  await expect(app.status).toContainText("Ane: 1");
});

test("player names being entered are preserved by New game", async ({ app, page }) => {
  await app.openPage("game=memorama");
  await app.getButton("Start").click();
  await app.getButton("4 players").click();
  await page.getByLabel("Name of player 4").fill("Ane");
  await app.getButton("New game").click();
  await expect(page.getByLabel("Name of player 4")).toHaveValue("Ane");
});

for (const [actionName, [urlParams, replaceGame]] of Object.entries({
  "New game": ["", (app) => app.getButton("New game").click()],
  "a double click on New game": ["", (app) => app.getButton("New game").dblclick()],
  "entering the same deal": ["deal=1989", (app) => enterDeal(app, "1989")],
  "a new URL": ["", (app) => app.openPage("deal=5")],
  Players: [GAME_PARAMS.Memorama, (app) => app.activateButton("Players")],
  "changing line 220": ["view=classroom", (app) => app.changeLineValue(220, "5")],
  "changing line 630": ["view=classroom", (app) => app.changeLineValue(630, "A,E")],
  Restart: ["view=classroom", (app) => app.getButton("Restart").click()],
  "a ROM file": [
    "",
    async (app) => {
      await app.getButton("Edit the ROM").click();
      const file = { name: "a.toml", mimeType: "text/plain", buffer: Buffer.from("sessions = 5") };
      await app.page.locator("dialog [type=file]").setInputFiles(file);
      await app.getButton("Close").click();
    },
  ],
})) {
  test(`Undo and the browser's Back each restore the game replaced by ${actionName}`, async ({
    app,
    page,
  }) => {
    await app.openPage(urlParams);
    if (urlParams.includes("classroom")) await app.getButton("Run").click();
    await app.clickBoxes(3);
    const originalState = [await app.getCellLabels(), page.url()];
    for (const restoreGame of [() => page.goBack(), () => app.getButton("Undo").click()]) {
      await replaceGame(app);
      await expect.poll(app.getFaceUpIndexes).toEqual([]);
      await restoreGame();
      await expect.poll(async () => [await app.getCellLabels(), page.url()]).toEqual(originalState);
      await expect(app.getButton("Undo")).toBeHidden();
    }
  });
}

test("an unsubmitted Deal value is discarded on blur, but used by New game", async ({ app }) => {
  await app.openPage("deal=1989");
  await app.dealInput.fill("4");
  await app.clickBoxes(2);
  await expect(app.dealInput).toHaveValue("1989");
  await app.dealInput.fill("909");
  await app.getButton("New game").click();
  await expect.poll(app.getFaceUpIndexes).toEqual([]);
  await expect(app.dealInput).toHaveValue("909");
});

test("the more recent of the ROM editor and rom.toml applies, and the page shows which differs", async ({
  app,
  page,
  site,
}) => {
  site.overrides.set("rom.toml", "sessions = 40");
  await app.openPage();
  await expect(app.getButton("Use rom.toml")).toBeHidden();
  await app.applyRomValues({ Sessions: "7" });
  await app.clickBoxes(3);
  await app.reloadPage();
  await expect(app.status).toContainText(/code.*Sessions 0 of 7/);
  await expect(page.getByText("Differs from rom.toml: sessions")).toBeVisible();

  site.overrides.set("rom.toml", "sessions = 50");
  await app.reloadPage();
  await expect(app.status).toContainText("Sessions 0 of 50");
  await app.getButton("Undo").click();
  await expect(app.status).toContainText(/code.*Sessions 0 of 7/);
  await app.reloadPage();
  await app.getButton("Use rom.toml").click();
  await expect(app.status).toContainText("Sessions 0 of 50");
  expect(page.url()).toBe(site.url);
});

test("a game is preserved while rom.toml becomes invalid and valid again", async ({
  app,
  site,
}) => {
  await app.openPage();
  await app.clickBoxes(3);
  for (const romText of ["sessions = = 4", ""]) {
    site.overrides.set("rom.toml", romText);
    await app.reloadPage();
    await expect(app.alert).toHaveCount(romText ? 1 : 0);
    expect(await app.getFaceUpIndexes()).toEqual([3]);
  }
});

test("Memorama's link includes the names and language, and opening it preserves the scores", async ({
  app,
  page,
}) => {
  await app.openPage("game=memorama&deal=1989&pause=0");
  await app.getButton("Start").click();
  await page.getByLabel("Name of player 1").fill("Ane");
  await app.getButton("Edit the ROM").click();
  await app.getButton("Copy link").click();
  const copiedUrl = await page.getByLabel("Link to this").inputValue();
  expect(copiedUrl).toContain("lang=en&players=Ane,&");
  await app.getButton("Close").click();
  await app.getButton("Play").click();
  await app.playTurn([2, 28]);
  await app.openPage(copiedUrl.split("#")[1]);
  await app.reloadPage();
  await expect(app.status).toContainText("Ane: 1");
});
