/** Screen readers, WCAG conformance and forced colors. */
import AxeBuilder from "@axe-core/playwright";
import { getBackground, getForeground } from "../../src/hardware/screen.ts";
import { PALETTES } from "../../src/web/display/monitors.ts";
import { createGameDriver, findPairs, getDealtTable } from "../support/game-driver.ts";
import { SELECTORS } from "./app-page.ts";
import { expect, SMALL_GAME_PARAMS, SMALL_ROM, test } from "./fixtures.ts";

for (const [gameName, urlParams] of Object.entries({
  Memori: "",
  Memorama: "&game=memorama&players=Ane,Jon",
})) {
  test(`${gameName} can be won from the accessibility tree, which exposes no face-down symbol`, async ({
    app,
    page,
  }) => {
    await app.openPage(`symbols=3,4,5,6,11,12&pause=1000${urlParams}`);
    const symbolsByIndex = new Map();
    const getFaceDownIndexes = async () =>
      (await app.getCellLabels()).flatMap((label, boxIndex) =>
        label.endsWith("face down") ? [boxIndex] : [],
      );
    async function revealBox(boxIndex) {
      // A screen reader dispatches a click event without pointer events.
      const label = await app.cells
        .nth(boxIndex)
        .evaluate((cell) => (cell.click(), cell.ariaLabel));
      symbolsByIndex.set(boxIndex, /: (.), code/.exec(label)[1]);
    }

    for (
      let faceDownIndexes = await getFaceDownIndexes();
      faceDownIndexes.length > 0;
      faceDownIndexes = await getFaceDownIndexes()
    ) {
      const ariaSnapshot = await page.locator("body").ariaSnapshot();
      const exposedSymbols = ariaSnapshot.match(/[♥♦♣♠♂♀](?!, code \d+, found)/g);
      expect(exposedSymbols).toBeNull();

      const findKnownMatch = (boxIndex) =>
        faceDownIndexes.find(
          (otherIndex) =>
            otherIndex !== boxIndex &&
            symbolsByIndex.has(boxIndex) &&
            symbolsByIndex.get(otherIndex) === symbolsByIndex.get(boxIndex),
        );
      const findUnseenBox = () => faceDownIndexes.find((boxIndex) => !symbolsByIndex.has(boxIndex));
      const firstIndex =
        faceDownIndexes.find((boxIndex) => findKnownMatch(boxIndex) !== undefined) ??
        findUnseenBox();
      await revealBox(firstIndex);
      await revealBox(findKnownMatch(firstIndex) ?? findUnseenBox());
      await expect(app.status).not.toContainText("code");
    }
    await expect(app.status).toContainText("Every pair is found");
  });

  test(`${gameName} is playable without WebGL or an audio device`, async ({ app, page }) => {
    await page.addInitScript(() => {
      const originalGetContext = Reflect.get(HTMLCanvasElement.prototype, "getContext");
      HTMLCanvasElement.prototype.getContext = function (contextType, options) {
        return contextType === "2d" ? originalGetContext.call(this, contextType, options) : null;
      };
      window.AudioContext = function () {
        window.hasRequestedAudio = true;
        throw new DOMException("No audio device", "NotSupportedError");
      };
    });
    await app.openPage(`deal=1989${urlParams}`);
    await app.pressKeys("ArrowUp");
    await page.waitForFunction(() => window.hasRequestedAudio);
    await app.pressKeys("ArrowLeft");
    await app.playTurn([2, 28]);
    await expect(app.status).toContainText(/Pairs 1 of 24|Ane: 1/);
  });
}

for (const viewport of [
  { width: 1366, height: 768 },
  { width: 360, height: 740 },
]) {
  test(`axe reports no WCAG 2.2 AA violation in any view at a width of ${viewport.width}`, async ({
    app,
    page,
  }) => {
    async function expectNoViolations(viewName) {
      const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
      const { violations } = await new AxeBuilder({ page }).withTags(tags).analyze();
      const violationSummaries = violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html }) => `${id}: ${html}`),
      );
      expect.soft(violationSummaries, viewName).toEqual([]);
    }
    const pairs = findPairs(getDealtTable(1989, SMALL_ROM));
    await page.setViewportSize(viewport);

    await app.openPage("deal=x");
    await expectNoViolations("a URL error");
    await app.openPage(`${SMALL_GAME_PARAMS}&pause=0&sessions=1`);
    await app.clickBoxes(pairs[0][0]);
    await expectNoViolations("Memori");
    await app.clickBoxes(pairs[0][1]);
    await expectNoViolations("results");
    await app.getButton("Classroom").click();
    for (const buttonName of ["Show TABLE()", "Breakpoint at line 640", "Change line 510: 0"])
      await app.activateButton(buttonName);
    await app.pressKeys("x", "Enter");
    await expectNoViolations("the classroom");
    await page.getByRole("button", { name: /generous/ }).click();
    await expect(page.getByText(/Mean/)).toHaveCount(3);
    await expectNoViolations("the experiment");
    await app.pressKeys("Escape");
    await app.getButton("Edit the ROM").click();
    await page.getByLabel("Pitch").fill("1");
    await expectNoViolations("the editor");
    await app.pressKeys("Escape");

    await app.openPage(`${SMALL_GAME_PARAMS}&pause=0&game=memorama`);
    for (const buttonName of ["Start", "6 players", "Play"]) {
      await app.getButton(buttonName).waitFor();
      await expectNoViolations(`before ${buttonName}`);
      await app.activateButton(buttonName);
    }
    await expectNoViolations("Memorama");
    for (const pair of pairs) await app.playTurn(pair);
    await expectNoViolations("the end");
    await app.getButton("See the winner").click();
    await expectNoViolations("the winner");
  });
}

for (const colorScheme of ["light", "dark"]) {
  test(`with ${colorScheme} forced colors, every glyph in the ROM editor contrasts with its background`, async ({
    app,
    page,
  }) => {
    await page.emulateMedia({ forcedColors: "active", colorScheme });
    await app.openPage();
    await app.getButton("Edit the ROM").click();
    await page.locator(SELECTORS.characterChart).waitFor();
    const contrasts = await page
      .locator(SELECTORS.characterChart)
      .locator(SELECTORS.glyph)
      .evaluateAll((glyphs) => {
        const getBrightness = (element) =>
          Number(getComputedStyle(element).backgroundColor.match(/\d+/g)[1]);
        return glyphs.map((glyph) =>
          Math.abs(getBrightness(glyph) - getBrightness(glyph.parentElement)),
        );
      });
    expect(Math.min(...contrasts)).toBeGreaterThan(150);
  });
}

test("the results text has a contrast ratio above 4.5 in every monitor palette", () => {
  const cell = createGameDriver("memori", SMALL_ROM).playMatches(4).view.screen.rows[1][20];
  const getLuminance = (color) =>
    [0.2126, 0.7152, 0.0722].reduce(
      (sum, weight, index) => sum + weight * (((color >> (16 - 8 * index)) & 255) / 255) ** 2.2,
      0.05,
    );
  for (const palette of Object.values(PALETTES))
    expect(
      getLuminance(palette[getForeground(cell)]) / getLuminance(palette[getBackground(cell)]),
    ).toBeGreaterThan(4.5);
});
