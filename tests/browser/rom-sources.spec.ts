/** How rom.toml and the URL determine the ROM, and how their errors are reported. */
import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.ts";

const setLocationHash = (page, urlParams) =>
  page.evaluate((hash) => (location.hash = hash), urlParams);

test("URL parameters override rom.toml, which overrides the defaults", async ({ app, site }) => {
  site.overrides.set(
    "rom.toml",
    Buffer.from('\ufeffSESSIONS = "40"\r\nsymbols = ["Ñ", 3, 4]', "utf16le"),
  );
  await app.openPage();
  await expect(app.status).toContainText("Sessions 0 of 40. Pairs 0 of 3");
  await app.openPage("sessions=7");
  await expect(app.status).toContainText("Sessions 0 of 7. Pairs 0 of 3");
});

test("a server that returns index.html for a missing rom.toml selects the 1989 values", async ({
  app,
  site,
}) => {
  site.overrides.set("rom.toml", readFileSync("dist/index.html"));
  await app.openPage();
  await expect(app.status).toContainText("Sessions 0 of 100. Pairs 0 of 24");
  await expect(app.alert).toHaveCount(0);
});

for (const [failureName, romResponse, expectedMessage] of [
  ["a server error", 503, /rom\.toml: .*did not deliver.*503/],
  ["a captive portal's page", "<!DOCTYPE html><title>Log in</title>", /did not deliver/],
  ["invalid content", "sessions = 0\npause = 2.500", /Line 1: sessions.*Line 2: pause/],
]) {
  test(`${failureName} for rom.toml shows an alert, and no game starts until it is ignored`, async ({
    app,
    site,
  }) => {
    site.overrides.set("rom.toml", romResponse);
    await app.openPage();
    await expect(app.alert).toContainText(expectedMessage);
    await expect(app.cells).toHaveCount(0);
    await app.getButton("Ignore it and play").click();
    await expect(app.status).toContainText("Sessions 0 of 100");
    await expect(app.alert).toHaveCount(0);
  });
}

test("an invalid URL or rom.toml does not end the game in progress", async ({
  app,
  page,
  site,
}) => {
  await app.openPage("deal=1989");
  await app.clickBoxes(5);
  await setLocationHash(page, "deal=7&sessions=<img src=x>&lang=es");
  await expect(app.alert).toContainText("sessions no puede ser «<img src=x>»");
  await expect(app.status).toContainText("código");

  await setLocationHash(page, "deal=1989");
  await expect(app.alert).toHaveCount(0);
  site.overrides.set("rom.toml", "sesions = 4");
  await app.reloadPage();
  await expect(app.alert).toContainText("Did you mean sessions?");
  expect(await app.getFaceUpIndexes()).toEqual([5]);
});

test("a ROM file can be dropped on the page", async ({ app, page }) => {
  await app.openPage();
  const dataTransfer = await page.evaluateHandle(() => {
    const fileTransfer = new DataTransfer();
    fileTransfer.items.add(new File(["sessions = 9"], "rom.toml"));
    return fileTransfer;
  });
  await app.canvas.dispatchEvent("drop", { dataTransfer });
  await expect(app.status).toContainText("Sessions 0 of 9");
});

test("ignoring errors keeps the valid values of the URL and rom.toml", async ({ app, site }) => {
  site.overrides.set("rom.toml", "symbols = [3, 4, 5]\nsesions = 9");
  await app.openPage("game=memorama&deal=1989&players=Ane,Jon&symbols=7,7&pause=2.500");
  await app.getButton("Ignore it and play").click();
  await expect(app.status).toContainText("Ane's turn");
  await expect(app.dealInput).toHaveValue("1989");
  await expect(app.cells).toHaveCount(6);
});

test("with no game running, the ROM editor starts from the values in rom.toml", async ({
  app,
  page,
  site,
}) => {
  site.overrides.set("rom.toml", "symbols = [3, 4, 5]\nsessions = 10");
  await app.openPage("deal=abc");
  await app.getButton("Edit the ROM").click();
  await page.getByLabel("Pause, in loops").fill("7");
  await app.getButton("Apply").click();
  await expect(app.status).toContainText("Sessions 0 of 10. Pairs 0 of 3");
  expect(new URL(page.url()).hash).toBe("#pause=7");
});

test("a game that survives an invalid URL restores its own URL", async ({ app, page }) => {
  await app.openPage("deal=1989&sessions=40");
  await app.clickBoxes(5);
  await setLocationHash(page, "deal=1989&sessions=4x");
  await app.reloadPage();
  await app.getButton("Classroom").click();
  await app.reloadPage();
  await expect(app.status).toContainText(/code \d+\. Sessions 0 of 40/);
});

test("parameters after ? instead of # show an error", async ({ app, page, site }) => {
  await page.goto(`${site.url}?deal=1989`);
  await expect(app.alert).toContainText("Write # instead of ?");
  await app.getButton("Ignore it and play").click();
  await expect(app.cells).toHaveCount(48);
});
