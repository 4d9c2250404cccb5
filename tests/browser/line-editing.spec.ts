/** Editing the lines of the listing in the classroom. */
import { AppPage, EDITED_LINE_CLASS, SELECTORS } from "./app-page.ts";
import { expect, test } from "./fixtures.ts";
import { resetConnection } from "./network-failures.ts";

const WRAPAROUND_LINE = "360 COLUMN=(COLUMN+WIDE) MOD WIDE:TARGET=ROW*WIDE+COLUMN";

test("an edited line is marked, takes effect, and is preserved by Back, a reload, the URL and MEMORI.BAS", async ({
  app,
  page,
  browser,
}) => {
  await app.openPage("deal=1989&view=classroom&loops_per_second=100000");
  await app.editLine(360, WRAPAROUND_LINE.toLowerCase());
  await expect(app.getLine(360)).toContainText(
    `${WRAPAROUND_LINE}IF COLUMN<0 OR COLUMN=WIDE THEN 400`,
  );
  await expect(page.getByText("A changed program: 1 line differs.")).toBeVisible();
  await expect(app.currentLine).toHaveText(/^280 /);
  await app.getButton("Breakpoint at line 360").click();
  await app.pressKeys("ArrowLeft");
  await expect(app.explanation).toContainText("has been changed");
  await expect(app.explanation).not.toContainText("edge");
  await app.pressKeys("s", "b", "m", "r");
  await expect.poll(app.getCursorIndex).toBe(7);
  await app.playTurn([2, 28]);
  await app.reloadPage();
  await expect(app.status).toContainText("Pairs 1 of 24");

  const otherPage = await browser.newPage({ locale: "en" });
  await otherPage.goto(page.url());
  await expect(new AppPage(otherPage).getLine(360)).toContainText(WRAPAROUND_LINE);
  await otherPage.close();

  await app.getButton("New game").click();
  await expect(app.dealInput).not.toHaveValue("1989");
  await app.getButton("Edit the ROM").click();
  const { name: fileName, bytes } = await app.downloadFile("Download MEMORI.BAS");
  expect([fileName, bytes.includes(`\r\n${WRAPAROUND_LINE}\r\n`)]).toEqual(["MEMORI.BAS", true]);
});

test("added, deleted and edited lines can be reverted individually or all at once", async ({
  app,
  page,
}) => {
  await app.openPage("view=classroom");
  await app.editLine(400, "400");
  await expect(app.getLine(400)).toHaveText(/^400 BEEP\s+Put back$/);
  await app.getButton("Add a line").click();
  await page.getByLabel("New line").fill("405 REM <b>x</b>");
  await app.pressKeys("Enter");
  await expect(app.getLine(405)).toContainText("REM <b>x</b>Added.");
  await app.editLine(410, "410 GOTO 270");
  await expect(page.getByText("3 lines differ")).toBeVisible();
  await app.getButton("Put back: 405").click();
  await expect(app.getLine(405)).toHaveCount(0);
  await app.getButton("Put all back").click();
  await expect(app.editedLines).toHaveCount(0);
  await expect.poll(() => page.url()).not.toContain("program=");
  expect(await page.evaluate(() => history.state.setup.source)).toBeUndefined();
  await app.getButton("Undo").click();
  await expect(app.editedLines).toHaveCount(2);
});

test("a line can be edited by keyboard alone, and the listing is one tab stop", async ({ app }) => {
  await app.openPage("view=classroom");
  await expect(app.listing.locator(":is(button, input):not([tabindex='-1'])")).toHaveCount(0);
  await app.listing.focus();
  await app.pressKeys("ArrowDown", "ArrowDown", "Enter");
  await expect(app.lineInput).toBeFocused();
  await app.typeText(" mine\n");
  await expect(app.getLine(20)).toContainClass(EDITED_LINE_CLASS);
});

test("a line with a syntax error is flagged while typing and applied, its error is explained, and Back steps before it", async ({
  app,
  page,
}) => {
  await app.openPage("view=classroom&lang=es&loops_per_second=100000");
  await page.getByRole("button", { name: "Editar la línea 210" }).click();
  await app.lineInput.fill("210 PRIMT 1");
  await expect(page.locator("#line-error")).toContainText("BASIC");
  await app.pressKeys("Enter");
  await expect(app.screenText).toContainText("Syntax error in 210");
  await expect(app.getLine(210)).toContainClass("failed invalid");
  await expect(app.explanation).toContainText(/Línea 210.*ortografía|Línea 210.*leer/);
  await app.getButton("Atrás").click();
  await expect(app.currentLine).toHaveText(/^210 PRIMT 1/);
});

test("the line editor opens after the compiler has loaded, so applying an edit needs no network", async ({
  app,
  page,
  site,
}) => {
  await app.openPage("deal=1989&view=classroom");
  await app.currentLine.waitFor();
  const { promise: networkRestored, resolve: restoreNetwork } = Promise.withResolvers();
  site.network.sendBody = (response, bytes) => void networkRestored.then(() => response.end(bytes));
  await app.getButton("Edit line 360").click();
  await expect(page.getByText("Loading…")).toBeVisible();
  await expect(page.locator(SELECTORS.lineEditor)).toHaveCount(0);
  restoreNetwork();
  await app.lineInput.fill(WRAPAROUND_LINE);
  site.network.interceptRequest = resetConnection;
  await app.getButton("Add a line below").click();
  await expect(app.lineInput).toHaveValue("365 ");
  await expect(page).toHaveURL(/program=/);
});

test("blurring the line editor applies the edit and leaves the focus on the clicked control", async ({
  app,
  page,
}) => {
  await app.openPage("deal=1989&view=classroom");
  await app.getButton("Edit line 360").click();
  await app.lineInput.fill(WRAPAROUND_LINE);
  await app.dealInput.click();
  await app.typeText("42\n");
  await expect(page).toHaveURL(/deal=42.*program=/);
});

test("a line that raised an error is marked in red, and Back to the original game reverts the edit", async ({
  app,
}) => {
  await app.openPage("deal=1989&view=classroom&loops_per_second=100000");
  await app.editLine(60, "60 LAST=2*PAIRS-1:DIM TABLE(LAST)");
  await expect(app.getLine(720)).toHaveCSS("border-left-color", "rgb(255, 141, 133)");
  await app.getButton("Back to the original game").click();
  await app.getButton("Undo").waitFor();
  await expect(app.getLine(60)).not.toContainClass(EDITED_LINE_CLASS);
});

test("a line number typed after Add a line replaces the suggested number", async ({
  app,
  page,
}) => {
  await app.openPage("view=classroom");
  await app.getButton("Add a line").click();
  await expect(page.getByLabel("New line")).toBeFocused();
  await app.typeText("15 REM X\n");
  await expect(app.getLine(15)).toContainText("15 REM X");
});

for (const [width, height] of [
  [1280, 600],
  [768, 1024],
  [360, 740],
]) {
  test(`at ${width}x${height} the notes on an edited program are in the viewport and overlap no other panel`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await app.openPage("deal=1989&view=classroom&sessions=9");
    await app.editLine(20, "20 REM MINE");
    await expect(app.getButton("Put all back")).toBeInViewport({ ratio: 1 });
    await expect(app.currentLine).toBeInViewport();
    const notesBounds = await app.programNotes.boundingBox();
    for (const selector of ["canvas", ".program-panel", SELECTORS.inspector]) {
      const panelBounds = await page.locator(selector).boundingBox();
      const isSeparatedOnAxis = (axis, dimension) =>
        panelBounds[axis] >= notesBounds[axis] + notesBounds[dimension] - 1 ||
        notesBounds[axis] >= panelBounds[axis] + panelBounds[dimension] - 1;
      expect(isSeparatedOnAxis("x", "width") || isSeparatedOnAxis("y", "height"), selector).toBe(
        true,
      );
    }
  });
}
