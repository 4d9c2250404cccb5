/** The classroom's debugger: stepping, breakpoints, the timeline and inspection. */
import { SELECTORS } from "./app-page.ts";
import { expect, test } from "./fixtures.ts";

async function openPausedAtKeyRead(app) {
  await app.openPage("deal=1989&view=classroom");
  await app.getButton("Next key").click();
  await expect(app.currentLine).toHaveText(/^280 /);
}

test("Step over skips a subroutine, and the GOSUB stack and the current line's values are shown", async ({
  app,
  page,
}) => {
  await openPausedAtKeyRead(app);
  for (const lineNumber of [380, 480])
    await app.getButton(`Breakpoint at line ${lineNumber}`).click();
  await app.pressKeys("r", "ArrowRight", "s");
  await expect(page.locator(".call-stack")).toHaveText("GOSUB from380");
  await app.pressKeys("b");
  await app.getButton("Step over").click();
  await expect(app.currentLine).toHaveText(/^390 /);
  await app.getButton("Breakpoint at line 380").click();
  await app.pressKeys("r");
  await app.clickBoxes(2, 3);
  await expect(app.explanation).toContainText("TABLE(FIRST)<>TABLE(SECOND): 3<>156, true");
});

for (const [width, height] of [
  [1366, 650],
  [1280, 600],
  [768, 1024],
  [360, 740],
  [740, 360],
]) {
  for (const view of ["classroom", "lesson"]) {
    test(`the ${view}'s screen, current line and step controls stay in the viewport at ${width}x${height}`, async ({
      app,
      page,
    }) => {
      await page.setViewportSize({ width, height });
      await app.openPage(`deal=1989&view=${view}`);
      await app.getButton("Next key").click();
      await app.pressKeys("ArrowRight");
      const essentialElements = [
        app.canvas,
        app.currentLine,
        ...["Back", "Step", "Run"].map(app.getButton),
      ];
      const wideLayoutElements =
        width > 1000 ? [page.locator(".call-stack"), page.locator(".diagram")] : [];
      for (let stepIndex = 0; stepIndex < 42; stepIndex++) {
        await app.pressKeys("s");
        for (const element of stepIndex % 14 === 0
          ? [...essentialElements, ...wideLayoutElements]
          : [app.currentLine])
          await expect(element).toBeInViewport({ ratio: 0.9 });
      }
    });
  }
}

test("an invalid value shows a visible error, is not printed, and is discarded on blur", async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 600 });
  await app.openPage("view=classroom&lang=eu");
  await page.getByRole("button", { name: "Aldatu 220. lerroa" }).click();
  await app.typeText("0\n");
  await expect(app.alert).toBeInViewport({ ratio: 1 });
  await expect(app.alert).toContainText("Saioak");
  await expect(app.alert).not.toContainText("sessions");
  await page.emulateMedia({ media: "print" });
  expect(await page.locator("body").innerText()).toMatch(/220\s+LIMIT=\s?100\n/);
  await page.emulateMedia({ media: "screen" });
  await app.canvas.click({ force: true, position: { x: 3, y: 3 } });
  await expect(app.getLine(220)).toHaveText("220 LIMIT=100");
});

test("input made while paused stays buffered, even after Back", async ({ app, page }) => {
  await openPausedAtKeyRead(app);
  await app.clickBoxes(2, 28);
  await app.pressKeys("ArrowUp", "s", "b");
  await expect(page.getByText(/Keys waiting to be read/)).toBeVisible();
  await app.pressKeys("r");
  await expect(app.status).toContainText("Pairs 1 of 24");
  expect(await app.getCursorIndex()).toBe(20);
});

test("after seeking on the timeline, a game key is read immediately and the listing scrolls to its line", async ({
  app,
  page,
}) => {
  await openPausedAtKeyRead(app);
  await app.pressKeys("r", "ArrowRight", "ArrowRight");
  await page.getByLabel("Timeline").click({ position: { x: 120, y: 10 } });
  await expect(app.currentLine).not.toHaveText(/^280 /);
  await app.pressKeys("ArrowDown");
  await expect(app.currentLine).toHaveText(/^290 /);
  await expect(app.currentLine).toBeInViewport();
});

test("a reload preserves the breakpoints and the current line", async ({ app, page }) => {
  await openPausedAtKeyRead(app);
  await app.getButton("Breakpoint at line 350").click();
  await app.pressKeys("r", "ArrowRight", "b", "b");
  await expect(app.currentLine).toHaveText(/^330 /);
  await app.reloadPage();
  await expect(app.currentLine).toHaveText(/^330 /);
  await app.pressKeys("r");
  await expect(app.currentLine).toHaveText(/^350 /);
  await expect(page.locator(".line-number[aria-pressed=true]")).toHaveCount(1);
});

test("the printed listing uses RANDOMIZE TIMER unless the deal is included", async ({
  app,
  page,
}) => {
  await openPausedAtKeyRead(app);
  async function getPrintedSeeds() {
    await page.emulateMedia({ media: "print" });
    const printedText = await page.locator("body").innerText();
    await expect(page.locator(".line-code").first()).toHaveCSS("font-family", /monospace/);
    await page.emulateMedia({ media: "screen" });
    return printedText.match(/RANDOMIZE \w+/g);
  }
  expect(await getPrintedSeeds()).toEqual(["RANDOMIZE TIMER"]);
  await page.getByLabel("with this deal").check();
  expect(await getPrintedSeeds()).toEqual(["RANDOMIZE 1989"]);
});

test("the histograms label both axes, and a limit of one session uses the singular", async ({
  app,
  page,
}) => {
  await app.openPage("view=classroom&sessions=1&symbols=3,4");
  await app.getButton("Is 1 session generous?").click();
  for (const axisLabel of ["deals", "sessions"])
    await expect(
      page.locator(`${SELECTORS.experiment} text`).getByText(axisLabel, { exact: true }),
    ).toHaveCount(3);
});
