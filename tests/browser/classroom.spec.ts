/** The classroom view: a complete teaching scenario, run speed, printing and layout. */
import { pathToFileURL } from "node:url";
import { serializeUrlParams } from "../../src/app/url-params.ts";
import { ROM_1989 } from "../../src/rom/rom.ts";
import { SELECTORS } from "./app-page.ts";
import { getBeeps, installAudioSpy } from "./audio-spy.ts";
import { expect, test } from "./fixtures.ts";

const getVariableValue = (page, variableName) =>
  page
    .locator(`${SELECTORS.variables} > div`)
    .filter({ has: page.getByText(variableName, { exact: true }) })
    .locator("dd");

test("breakpoints, stepping and the three editable values work in the single file", async ({
  app,
  page,
}) => {
  await installAudioSpy(page);
  // The single file embeds assets/rom.toml, which may be edited, so the URL sets the 1989 values.
  const urlHash = serializeUrlParams({ deal: 1989, view: "classroom", rom: ROM_1989 });
  await page.goto(pathToFileURL("dist/memori.html").href + urlHash);
  const expectCurrentLine = (lineNumber) =>
    expect(app.currentLine).toHaveText(new RegExp(`^${lineNumber} `));

  await test.step("step through the shuffle", async () => {
    await expectCurrentLine(10);
    await expect(page.getByRole("list", { name: "TABLE()" })).toHaveCount(0);
    await app.getButton("Show TABLE()").click();
    await app.getButton("Breakpoint at line 100").click();
    await app.getButton("Run").click();
    await expectCurrentLine(100);
    const tableItems = page.getByRole("list", { name: "TABLE()" }).getByRole("listitem");
    await expect(tableItems.nth(47)).toContainText("code 240");
    await app.pressKeys("s", "s");
    await expect(getVariableValue(page, "OTHER")).toHaveText("14 (just changed)");
    await app.pressKeys("s");
    await expect(page.locator(".table-array .changed")).toHaveText([/^14: ≡/, /^47: ♀/]);
    await expect(page.getByRole("img", { name: /phase now is: dealing/ })).toBeVisible();
    await app.getButton("Breakpoint at line 100").click();
    await app.getButton("Show TABLE()").click();
    await app.getButton("Next key").click();
  });

  await test.step("step through a move past the edge", async () => {
    await expectCurrentLine(280);
    await expect(page.getByText("It waits for a key")).toBeVisible();
    await app.pressKeys("s", "ArrowLeft");
    for (const lineNumber of [290, 300, 310, 320, 330, 340, 350, 360, 400]) {
      await expectCurrentLine(lineNumber);
      await app.getButton("Step").click();
    }
    await expect(getVariableValue(page, "COLUMN")).toHaveText("-1");
    await expect.poll(() => getBeeps(page)).toHaveLength(1);
    await app.pressKeys("b", "s", "s");
    await expectCurrentLine(280);
    expect(await getBeeps(page)).toHaveLength(1);
  });

  await test.step("rewind a mismatch and reveal a pair instead", async () => {
    await app.getButton("Breakpoint at line 480").click();
    await app.pressKeys("r");
    await app.clickBoxes(2, 3);
    await expectCurrentLine(480);
    await app.pressKeys("s");
    await expect(page.getByText("Counted 0 of 2500, which takes 1.25 s")).toBeVisible();
    await app.pressKeys("s");
    await expect(getVariableValue(page, "DELAY!")).toContainText("2501");
    await app.getButton("Last key").click();
    await expectCurrentLine(280);
    await app.clickBoxes(28);
    await app.pressKeys("r");
    await expectCurrentLine(480);
    await app.pressKeys("s");
    await expectCurrentLine(490);
    await app.getButton("Breakpoint at line 480").click();
    await app.pressKeys("r");
    await expect(app.status).toContainText("Sessions 1 of 100. Pairs 1 of 24");
  });

  await test.step("change the pause, the symbols and the session limit", async () => {
    await app.changeLineValue(510, "10000");
    await app.clickBoxes(0, 1);
    await expect(page.getByText(/Counted [1-9]\d* of 10000, which takes 5 s/)).toBeVisible();
    await expect(app.status).toContainText("Sessions 1 of 100");
    await app.changeLineValue(630, "A,A");
    await expect(app.alert).toContainText("code 65 (A) twice");
    await app.pressKeys("Backspace", "E", "Enter");
    await expect(page.getByText("DATA 65,69")).toBeVisible();
    await app.changeLineValue(220, "3");
    await expect(app.status).toContainText("Sessions 0 of 3. Pairs 0 of 2");
    await app.getButton("Edit the ROM").click();
    await expect(page.getByLabel("Symbols, one")).toHaveValue("65,69");
    await app.getButton("Restore 1989").click();
    await app.getButton("Apply").click();
  });

  await test.step("run the experiment", async () => {
    await app.getButton("Is 100 sessions generous?").click();
    await expect(page.getByText(/Mean 38\.\d, .* Wins 100% within the limit/)).toBeVisible();
    await expect(page.getByRole("dialog").getByText("limit 100", { exact: true })).toHaveCount(3);
  });
});

test("opening, rewinding and closing the classroom preserves the game", async ({ app, page }) => {
  await app.openPage("deal=1989");
  await app.clickBoxes(2, 28, 0);
  await app.getButton("Classroom").click();
  await expect(page.locator(".executed").filter({ hasText: /^440 / })).toHaveCount(1);
  await page.getByLabel("Timeline").fill("700");
  await expect(app.status).toContainText("Pairs 0 of 24");
  await app.selectMenuOption("Language", "eu");
  await expect(page.getByLabel("Denbora-lerroa")).toHaveValue("700");
  await app.selectMenuOption("Hizkuntza", "en");

  await app.getButton("Classroom").click();
  await app.pressKeys("b");
  await expect(app.status).toContainText("Pairs 1 of 24");
  await app.clickBoxes(45);
  await expect(app.status).toContainText("Pairs 2 of 24");
});

test("Run follows the selected speed and keeps the current line visible at a larger font size", async ({
  app,
  page,
}) => {
  // The listing scrolls in an animation frame, so the fake clock must not replace those functions.
  await page.addInitScript(
    () => (window.nativeFrameFunctions = { requestAnimationFrame, cancelAnimationFrame }),
  );
  await page.clock.install();
  await app.openPage("view=classroom");
  await page.evaluate(() => void Object.assign(window, window.nativeFrameFunctions));
  await page.getByLabel("Speed").selectOption("1 line a second");
  await page.clock.pauseAt(Date.now() + 60_000);
  await app.pressKeys("r");
  await page.clock.runFor(3000);
  await expect(app.currentLine).toHaveText(/^40 /);

  const { height } = await app.currentLine.boundingBox();
  await app.pressKeys("+", "+", ".", ".", ".", ".", ".");
  expect((await app.currentLine.boundingBox()).height).toBeGreaterThan(height);
  for (let sampleIndex = 0; sampleIndex < 8; sampleIndex++) {
    await page.clock.runFor(730);
    await expect(app.currentLine).toBeInViewport({ ratio: 0.9 });
  }
});

test("the computer player can be run and stepped in the classroom", async ({ app }) => {
  await app.openPage("view=classroom&symbols=3,4&pause=0");
  await app.activateButton("Watch the computer play");
  await app.pressKeys("n");
  await expect(app.getButton("Run")).toBeVisible();
  await app.pressKeys("s");
  await expect(app.currentLine).toHaveText(/^290 /);
  await app.pressKeys("r");
  await expect(app.status).toContainText("The computer has found every pair", {
    timeout: 30_000,
  });
});

test("the print layout contains the complete listing and nothing else", async ({ app, page }) => {
  await app.openPage("view=classroom");
  await expect(app.currentLine).toBeVisible();
  await page.emulateMedia({ media: "print" });
  const printedText = await page.locator("body").innerText();
  expect(printedText).toMatch(/^MEMORI · The listing: a reconstruction[^]*1250\s+RETURN\s*$/);
  expect(await app.listing.evaluate((listing) => listing.scrollHeight - listing.clientHeight)).toBe(
    0,
  );
  await expect(app.canvas).toBeHidden();
});

test("the listing is beside the screen in a wide viewport and below it in a narrow one", async ({
  app,
  page,
}) => {
  await app.openPage("view=classroom");
  await app.currentLine.waitFor();
  const getBounds = () => Promise.all([app.canvas.boundingBox(), app.listing.boundingBox()]);
  let [screenBounds, listingBounds] = await getBounds();
  expect(listingBounds.x).toBeGreaterThan(screenBounds.x + screenBounds.width);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(768);
  await page.setViewportSize({ width: 320, height: 568 });
  [screenBounds, listingBounds] = await getBounds();
  expect(listingBounds.y).toBeGreaterThan(screenBounds.y + screenBounds.height);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});
