/** The ROM editor dialog. */
import { parseRomFile } from "../../src/rom/file.ts";
import { ROM_1989 } from "../../src/rom/rom.ts";
import { AppPage } from "./app-page.ts";
import { getBeeps, installAudioSpy } from "./audio-spy.ts";
import { expect, test } from "./fixtures.ts";

test.describe("a draft in the ROM editor", () => {
  test("is previewed, parses JON as three symbols, and keeps an invalid character with its error", async ({
    app,
    page,
  }) => {
    await app.openPage();
    await app.getButton("Edit the ROM").click();
    await expect(page.getByText("The symbols are our choice")).toBeVisible();
    await page.getByLabel("Symbols, one").fill("JON");
    await expect(page.locator(".symbol-preview")).toHaveAccessibleName(
      "J, code 74; O, code 79; N, code 78",
    );
    await page.getByLabel("Symbols, one").fill("J,€");
    await app.getButton("A, code 65").click();
    await expect(page.getByLabel("Symbols, one")).toHaveValue("74,65,€");
    await expect(app.alert).toContainText("“€”");
  });

  test("is discarded by Close, and causes no warning about sessions in Memorama", async ({
    app,
    page,
  }) => {
    await app.openPage("game=memorama");
    await app.getButton("Edit the ROM").click();
    await page.getByLabel("Sessions").fill("3");
    await expect(page.getByText("Not applied yet")).toBeVisible();
    await expect(page.locator(".warning")).toBeEmpty();
    await app.getButton("Close").click();
    await app.getButton("Edit the ROM").click();
    await expect(page.getByLabel("Sessions")).toHaveValue("100");
  });
});

test.describe("the ROM editor during a game", () => {
  test.beforeEach(async ({ app, page }) => {
    await installAudioSpy(page);
    await app.openPage("deal=1989");
    await app.clickBoxes(5);
    await app.getButton("Edit the ROM").click();
  });

  test("selects symbols by pointer and keyboard, and its values survive a reload", async ({
    app,
    page,
  }) => {
    await expect(page.getByRole("group", { name: "All 256" }).getByRole("button")).toHaveCount(256);
    await app.getButton("Small table").click();
    await app.getButton("A, code 65").click();
    await app.pressKeys("ArrowRight", "Space", "End", "Enter");
    await app.getButton("☺, code 1").click();
    await expect(page.getByLabel("Symbols, one")).toHaveValue("3,5,14,15,30,65,66,256");

    await page.getByLabel("Sessions (line").fill("7");
    await expect(page.getByText("Nobody can win")).toBeVisible();
    await page.getByLabel("Sessions (line").fill("14");
    await expect(page.getByText("only with 15 sessions")).toBeVisible();
    await app.pressKeys("Enter");
    await app.reloadPage();
    await expect(app.status).toContainText("Sessions 0 of 14. Pairs 0 of 8");

    await app.getButton("Edit the ROM").click();
    await app.getButton("Restore 1989").click();
    await app.getButton("Apply").click();
    await expect(app.status).toContainText("Sessions 0 of 100. Pairs 0 of 24");
    expect(new URL(page.url()).hash).toBe("#deal=1989");
  });

  test("rejects an invalid value without clearing it, and applies a new pause without restarting", async ({
    app,
    page,
  }) => {
    const pauseInput = page.getByLabel("Pause, in loops");
    await pauseInput.fill("4.000");
    await app.pressKeys("Enter");
    await expect(app.alert).toContainText("thousands");
    await app.pressKeys("Escape");
    await app.getButton("Edit the ROM").click();
    await expect(pauseInput).toHaveValue("4.000");
    await pauseInput.fill("4000");
    await page.getByLabel("Machine").selectOption("4.77 MHz PC (estimate)");
    await expect(page.getByText("The pause lasts 5 s.")).toBeVisible();
    await app.getButton("Apply").click();
    expect(await app.getFaceUpIndexes()).toEqual([5]);
    expect(page.url()).toContain("pause=4000&loops_per_second=800");
  });

  test("plays the beep at the entered pitch", async ({ app, page }) => {
    await page.getByLabel("Pitch").fill("440");
    await app.getButton("Try the beep").click();
    await expect.poll(async () => Math.round((await getBeeps(page))[0]?.frequencyHz / 20)).toBe(22);
  });

  test("exports rom.toml, MEMORI.BAS and a link that does not depend on the server's rom.toml", async ({
    app,
    page,
    context,
    site,
    browser,
  }) => {
    await page.getByLabel("Sessions (line").fill("33");
    const romFile = await app.downloadFile("Download rom.toml");
    expect([romFile.name, parseRomFile(romFile.bytes)]).toEqual([
      "rom.toml",
      { value: { ...ROM_1989, sessions: 33 }, errors: [] },
    ]);
    const programFile = await app.downloadFile("Download MEMORI.BAS");
    expect(programFile.name).toBe("MEMORI.BAS");
    expect(programFile.bytes.toString("latin1")).toMatch(/RANDOMIZE 1989\r\n[^]*220 LIMIT=33\r\n/);

    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await app.getButton("Copy link").click();
    await expect(page.getByText("The link is copied.")).toBeVisible();
    const copiedUrl = await page.evaluate(() => navigator.clipboard.readText());
    site.overrides.set("rom.toml", "sessions = 5\nsymbols = [1, 2]");
    const recipientApp = await new AppPage(await browser.newPage(), site).openPage(
      copiedUrl.split("#")[1],
    );
    await recipientApp.clickBoxes(5);
    await expect(recipientApp.status).toContainText("Sessions 0 of 33");
    await app.getButton("Close").click();
    expect(await recipientApp.getCellLabels()).toEqual(await app.getCellLabels());
    await recipientApp.page.close();
  });

  test("imports a ROM file, and rejects one that is too large", async ({ app, page }) => {
    const selectRomFile = (text) =>
      page
        .locator("[type=file]")
        .setInputFiles({ name: "mine.toml", mimeType: "text/plain", buffer: Buffer.from(text) });
    await selectRomFile("#".repeat(2_000_000));
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText(
      "mine.toml: The file is over 1 MB",
    );
    await selectRomFile("sessions = 12");
    await expect(page.getByLabel("Sessions (line")).toHaveValue("12");
    await app.getButton("Close").click();
    await expect(app.status).toContainText("Sessions 0 of 12");
  });
});
