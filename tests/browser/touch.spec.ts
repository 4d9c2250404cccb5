/** Playing on a touch screen. */
import { SYMBOL_SETS } from "../../src/rom/presets.ts";
import { findPairs, getDealtTable } from "../support/game-driver.ts";
import { SELECTORS } from "./app-page.ts";
import { expect, SMALL_GAME_PARAMS, SMALL_ROM, test } from "./fixtures.ts";

const LARGEST_ROM = { symbols: SYMBOL_SETS.alphabet };
const LARGEST_GAME_PARAMS = `deal=1989&pause=0&symbols=${LARGEST_ROM.symbols.join()}`;

for (const viewport of [
  { width: 320, height: 568 },
  { width: 740, height: 360 },
]) {
  test.describe(`by touch at ${viewport.width}x${viewport.height}`, () => {
    test.use({ viewport, hasTouch: true, isMobile: true, deviceScaleFactor: 2 });

    async function expectTouchTargets(app) {
      const targets = await app.screen
        .locator(":is([role=gridcell], button, input)")
        .evaluateAll((elements) =>
          elements.map((target) => ({
            ...target.getBoundingClientRect().toJSON(),
            touchAction: getComputedStyle(target).touchAction,
          })),
        );
      expect(targets.length).toBeGreaterThan(0);
      const isUsableTarget = ({ left, top, right, bottom, width, height, touchAction }) =>
        Math.min(width, height) >= 24 &&
        Math.min(left, top) >= 0 &&
        right <= viewport.width &&
        bottom <= viewport.height &&
        touchAction === "manipulation";
      expect(targets.filter((target) => !isUsableTarget(target))).toEqual([]);
    }

    test("Memori can be lost, revealed with J and restarted", async ({ app }) => {
      await app.openPage(`${LARGEST_GAME_PARAMS}&sessions=2`);
      await app.playTurn(findPairs(getDealtTable(1989, LARGEST_ROM))[0], "tap");
      await app.playTurn([53, 52], "tap");
      await expectTouchTargets(app);
      await app.getButton("J: show the whole table").tap();
      expect(await app.getFaceUpIndexes()).toHaveLength(52);
      await app.getButton("Play again").tap();
      await expect(app.status).toContainText("Sessions 0 of 2");
    });

    test("Memorama can be played through all five screens", async ({ app }) => {
      await app.openPage(`${LARGEST_GAME_PARAMS}&game=memorama`);
      for (const buttonName of ["Start", "6 players", "Play"]) {
        await expectTouchTargets(app);
        await app.getButton(buttonName).tap();
      }
      await expectTouchTargets(app);
      for (const pair of findPairs(getDealtTable(1989, LARGEST_ROM)))
        await app.playTurn(pair, "tap");
      for (const buttonName of ["See the winner", "Rematch"]) {
        await expectTouchTargets(app);
        await app.getButton(buttonName).tap();
      }
      await expect(app.status).toContainText("Player 1's turn");
    });
  });
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("at most five controls are visible during play, including Memorama, Classroom and Edit the ROM", async ({
    app,
    page,
  }) => {
    for (const viewport of [
      { width: 360, height: 740 },
      { width: 740, height: 360 },
    ]) {
      await page.setViewportSize(viewport);
      await app.openPage(SMALL_GAME_PARAMS);
      const controls = page.locator("a, button, input, select").filter({ visible: true });
      await expect(controls).toHaveText([
        "Use rom.toml",
        "Menu",
        "Memorama",
        "Classroom",
        "Edit the ROM",
      ]);
      for (const control of await controls.all())
        await expect(control).toBeInViewport({ ratio: 1 });
      expect((await app.status.boundingBox()).width).toBe(1);
    }
    await app.activateButton("New game", "tap");
    await expect(app.dealInput).not.toHaveValue("1989");
  });

  test("the card preview shows the current player and the face-up symbols until they are hidden", async ({
    app,
    page,
  }) => {
    await app.openPage("deal=1989&game=memorama&players=Ane,Jon");
    const glyphs = page.locator("#card-preview").locator(SELECTORS.glyph).filter({ visible: true });
    await expect(page.locator("#card-preview")).toHaveText("Ane's turn.Tap a box to turn it.");
    await app.cells.nth(2).tap();
    await expect(glyphs).toHaveAttribute("style", /--sprite-column: 3; --sprite-row: 0/);
    expect((await glyphs.boundingBox()).height).toBe(64);
    await app.cells.nth(3).tap();
    await expect(glyphs).toHaveCount(2);
    await expect(page.locator("#card-preview")).toContainText("Jon's turn");
    await expect(glyphs).toHaveCount(0);
  });

  test("a double tap skips neither the Player nor the Winner screen", async ({ app, page }) => {
    async function doubleTapButton(buttonName) {
      const { x, y, width, height } = await app.getButton(buttonName).boundingBox();
      for (let tapIndex = 0; tapIndex < 2; tapIndex++)
        await page.touchscreen.tap(x + 0.6 * width, y + height / 2);
    }
    await app.openPage(`${SMALL_GAME_PARAMS}&game=memorama&pause=0`);
    await doubleTapButton("Start");
    await expect(app.status).toContainText("Type their names");
    await app.pressKeys("Enter");
    for (const pair of findPairs(getDealtTable(1989, SMALL_ROM))) await app.playTurn(pair, "tap");
    await doubleTapButton("See the winner");
    await expect(app.status).toContainText("wins");
  });
});
