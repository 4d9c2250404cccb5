/** Keyboard and pointer input during play, and the beep at the edge of the table. */
import { findPairs, getDealtTable } from "../support/game-driver.ts";
import { getBeeps, installAudioSpy } from "./audio-spy.ts";
import { expect, GAME_PARAMS, test } from "./fixtures.ts";

const PAIRS = findPairs(getDealtTable(1989));
const MISMATCH_STATUS = /Sessions 1 of 100\. Pairs 0|Jon's turn\. Pairs: Ane: 0, Jon: 0/;

/** Installs a fake clock. The returned function pauses it, so that only `runFor` advances time. */
async function installClock(page) {
  await page.clock.install();
  return () => page.clock.pauseAt(Date.now() + 60_000);
}

test("a URL without parameters accepts keys without a prior click", async ({ app }) => {
  await app.openPage();
  await app.pressKeys("ArrowRight", "Enter");
  expect((await app.getCellLabels()).slice(0, 2)).toEqual([
    "Row 1, column 1: face down",
    expect.stringMatching(/^Row 1, column 2: ., code \d+$/),
  ]);
});

for (const [gameName, urlParams] of Object.entries(GAME_PARAMS)) {
  test.describe(gameName, () => {
    test("five rapid clicks never reveal a third box", async ({ app, page }) => {
      const pauseClock = await installClock(page);
      await app.openPage(urlParams);
      await pauseClock();
      await app.clickBoxes(0, 1, 2, 3, 4);
      expect(await app.getFaceUpIndexes()).toEqual([0, 1]);
      await page.clock.runFor(1249);
      expect(await app.getFaceUpIndexes()).toEqual([0, 1]);
      await page.clock.runFor(1);
      expect(await app.getFaceUpIndexes()).toEqual(gameName === "Memori" ? [4] : []);
      await expect(app.status).toContainText(MISMATCH_STATUS);
    });

    test("a double click on a box reveals it once", async ({ app }) => {
      await app.openPage(urlParams);
      await app.cells.nth(0).dblclick();
      expect(await app.getFaceUpIndexes()).toEqual([0]);
      await app.cells.nth(1).dblclick();
      await expect(app.status).toContainText(MISMATCH_STATUS);
      expect(await app.getFaceUpIndexes()).toEqual([]);
    });

    test("holding Enter reveals one box", async ({ app, page }) => {
      await app.openPage(urlParams);
      await page.keyboard.down("Enter");
      await app.pressKeys("ArrowRight");
      for (let repeatIndex = 0; repeatIndex < 5; repeatIndex++) await page.keyboard.down("Enter");
      expect(await app.getFaceUpIndexes()).toEqual([0]);
    });

    test("a held arrow key moves only on repeat events and is not buffered during the pause", async ({
      app,
      page,
    }) => {
      const pauseClock = await installClock(page);
      await app.openPage(urlParams);
      await pauseClock();
      await page.keyboard.down("ArrowDown");
      await page.keyboard.down("ArrowDown");
      await page.evaluate(() => dispatchEvent(new Event("blur")));
      await page.clock.runFor(3000);
      expect(await app.getCursorIndex()).toBe(16);
      await app.clickBoxes(0, 1);
      for (let repeatIndex = 0; repeatIndex < 5; repeatIndex++)
        await page.keyboard.down("ArrowDown");
      await page.clock.runFor(3000);
      expect(await app.getCursorIndex()).toBe(1);
    });

    test("New game during the pause cancels its timer, and Enter then reveals a box", async ({
      app,
      page,
    }) => {
      const pauseClock = await installClock(page);
      await app.openPage(urlParams);
      await pauseClock();
      await app.clickBoxes(0, 1);
      await app.getButton("New game").click();
      const deal = await app.dealInput.inputValue();
      await app.pressKeys("Enter");
      await page.clock.runFor(5000);
      expect(await app.getFaceUpIndexes()).toEqual([0]);
      await expect(app.status).toContainText(/Sessions 0 of|Ane's turn/);
      await expect(app.dealInput).toHaveValue(deal);
    });

    test("game keys scroll neither the page nor the parent of its iframe", async ({
      app,
      page,
      site,
    }) => {
      const keys = [...Array(8).fill("ArrowDown"), "Space"];
      await page.setViewportSize({ width: 400, height: 400 });
      await page.addInitScript(() => {
        window.keyEvents = [];
        addEventListener("keydown", (event) => window.keyEvents.push(event), true);
      });
      // Scrolling is animated, so scrollY alone could be read before it changes.
      const countPreventedKeys = (frame) =>
        frame.evaluate(() => window.keyEvents.filter((event) => event.defaultPrevented).length);
      await app.openPage(urlParams);
      await app.pressKeys(...keys);
      expect(await countPreventedKeys(page)).toBe(keys.length);
      expect(
        await page.evaluate(() => [scrollY, document.body.scrollHeight > innerHeight]),
      ).toEqual([0, true]);

      site.overrides.set(
        "blog.html",
        `<body style="height:3000px"><iframe width=340 height=340 src="./#${urlParams}"></iframe>`,
      );
      await page.goto(`${site.url}blog.html`);
      const cells = page.frameLocator("iframe").getByRole("gridcell");
      await cells.nth(1).click();
      await app.pressKeys(...keys);
      await expect(cells.nth(41)).toHaveAttribute("aria-selected", "true");
      expect(await countPreventedKeys(page.frames()[1])).toBe(keys.length);
      expect(await page.evaluate(() => scrollY)).toBe(0);
    });

    test("the first move past the edge beeps, and repeated beeps do not overlap", async ({
      app,
      page,
    }) => {
      await installAudioSpy(page);
      await app.openPage(urlParams);
      await app.pressKeys("ArrowUp");
      await expect.poll(() => getBeeps(page)).toHaveLength(1);
      const [firstBeep] = await getBeeps(page);
      expect(firstBeep.durationSeconds).toBeCloseTo(0.25, 2);
      expect(Math.abs(firstBeep.frequencyHz - 800)).toBeLessThan(10);

      await page.evaluate(() => (location.hash += "&beep_ms=2000"));
      await page.waitForFunction(
        () => history.state?.setup.rom.beep_ms === 2000 && window.beeps[0].hasEnded,
      );
      for (let repeatIndex = 0; repeatIndex < 10; repeatIndex++)
        await page.keyboard.down("ArrowLeft");
      await expect
        .poll(async () =>
          (await getBeeps(page)).filter(
            ({ durationSeconds, isStopped }) => durationSeconds > 1 && !isStopped,
          ),
        )
        .toHaveLength(1);
    });

    test("when muted, a move past the edge is shown and announced, and Mute persists across a reload", async ({
      app,
      page,
    }) => {
      await installAudioSpy(page);
      const pauseClock = await installClock(page);
      await app.openPage(urlParams);
      await app.activateButton("Mute");
      await app.reloadPage();
      await pauseClock();
      await app.pressKeys("ArrowLeft");
      const getBorderStyle = () =>
        app.screen.evaluate((screen) => getComputedStyle(screen, "::after").borderTopStyle);
      expect(await getBorderStyle()).toBe("solid");
      await expect(app.status).toContainText("Edge of the table");
      await page.clock.runFor(500);
      expect([await getBorderStyle(), await getBeeps(page)]).toEqual(["none", []]);
    });
  });
}

test("audio resumes after the tab returns from the background", async ({ app, page }) => {
  await installAudioSpy(page);
  await app.openPage();
  await app.pressKeys("ArrowUp");
  await expect.poll(() => getBeeps(page)).toHaveLength(1);
  await app.setDocumentHidden(true);
  await page.evaluate(() => window.audioContext.suspend());
  await app.setDocumentHidden(false);
  await app.pressKeys("ArrowUp");
  await expect.poll(async () => (await getBeeps(page))[1]?.contextState).toBe("running");
});

test("Enter reveals a box after any button or menu was clicked", async ({ app, page }) => {
  await app.openPage("deal=1989&pause=0");
  const controlActions = [
    () => app.activateButton("Mute"),
    () => app.getButton("Classroom").click(),
    () => app.getButton("Show TABLE()").click(),
    async () => {
      await app.getButton("Edit the ROM").click();
      await app.getButton("Close").click();
    },
    async () => {
      await app.openMenu();
      await page.getByLabel("Monitor").click();
      await page.getByLabel("Monitor").selectOption("Amber");
    },
    // The last two leave the control's value unchanged, so no change event fires.
    async () => {
      await app.openMenu();
      await page.getByLabel("Language").click();
      await page.getByLabel("Language").selectOption("English");
    },
    async () => {
      await page.getByLabel("Timeline").dispatchEvent("pointerdown");
      await page.getByLabel("Timeline").focus();
    },
  ];
  for (const useControl of controlActions) {
    await useControl();
    await app.pressKeys("Enter");
    expect(await app.getFaceUpIndexes()).toHaveLength(1);
    await app.pressKeys("ArrowRight", "Enter");
  }
});

test("text fields, Tab and browser shortcuts are not intercepted", async ({ app, page }) => {
  await app.openPage("deal=1");
  await app.pressKeys("Tab");
  await expect(app.dealInput).toBeFocused();
  await app.typeText("189");
  await app.pressKeys("ArrowLeft", "ArrowLeft", "9", "Enter");
  await app.playTurn(PAIRS[0]);
  await expect(app.status).toContainText("Pairs 1 of 24");

  await app.getButton("Menu").press("Enter");
  await app.getButton("Mute").press("Enter");
  await app.openMenu();
  await expect(app.getButton("Mute")).toHaveAttribute("aria-pressed", "true");
  const isDefaultAllowed = (eventInit) =>
    page.evaluate(
      (keyInit) => dispatchEvent(new KeyboardEvent("keydown", { ...keyInit, cancelable: true })),
      eventInit,
    );
  expect(await isDefaultAllowed({ key: "ArrowLeft", altKey: true })).toBe(true);
  expect(await isDefaultAllowed({ key: "j", ctrlKey: true })).toBe(true);
  expect(await isDefaultAllowed({ key: "j" })).toBe(false);
});

test("shortcuts use event.code on non-Latin layouts and event.key on Latin ones", async ({
  app,
  page,
}) => {
  const dispatchKeyDown = (key, code) =>
    page.evaluate((eventInit) => dispatchEvent(new KeyboardEvent("keydown", eventInit)), {
      key,
      code,
    });
  await app.openPage("deal=1989&sessions=1&pause=0&view=classroom");
  await expect(app.currentLine).toHaveText(/^10 /);
  await dispatchKeyDown("ы", "KeyS");
  await dispatchKeyDown("q", "KeyS");
  await dispatchKeyDown("s", "Semicolon");
  await expect(app.currentLine).toHaveText(/^30 /);
  await dispatchKeyDown("к", "KeyR");
  await app.clickBoxes(0, 1);
  await dispatchKeyDown("О", "KeyJ");
  expect(await app.getFaceUpIndexes()).toHaveLength(48);
});

test("an out-of-range deal shows an error and preserves the game", async ({ app }) => {
  await app.openPage("deal=1989");
  await app.clickBoxes(2);
  await app.dealInput.fill("40000");
  await app.pressKeys("Enter");
  await expect(app.alert).toContainText(/“40000”.*0 to 32767/);
  await expect(app.dealInput).toHaveValue("1989");
  expect(await app.getFaceUpIndexes()).toEqual([2]);
});

test("keys still reach the game in full screen", async ({ app, page }) => {
  await app.openPage();
  await app.activateButton("Full screen");
  await page.waitForFunction(() => document.fullscreenElement);
  await app.pressKeys("Enter");
  expect(await app.getFaceUpIndexes()).toEqual([0]);
});
