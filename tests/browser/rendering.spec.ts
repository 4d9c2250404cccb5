/** The pixels on the canvas, compared with the machine's screen buffer. */
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { findChromium } from "../support/executables.ts";
import { createGameDriver } from "../support/game-driver.ts";
import { AppPage } from "./app-page.ts";
import { expect, test } from "./fixtures.ts";

const FONT_BASE64 = readFileSync("assets/font/cga-8x8.png").toString("base64");
const CGA_PALETTE =
  "000000 0000aa 00aa00 00aaaa aa0000 aa00aa aa5500 aaaaaa 555555 5555ff 55ff55 55ffff ff5555 ff55ff ffff55 ffffff";
const BROWSER_KEYS = {
  up: "ArrowUp",
  down: "ArrowDown",
  left: "ArrowLeft",
  right: "ArrowRight",
  return: "Enter",
  J: "J",
};

/** Returns "row,column" for each cell whose canvas pixels differ from its glyph and colors in `screen`. */
const findMismatchedCells = (page, screen) =>
  page.evaluate(
    async ([rows, fontBase64, palette]) => {
      const getImageData = (image) => {
        const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
        context.drawImage(image, 0, 0);
        return context.getImageData(0, 0, image.width, image.height);
      };
      const fontImage = new Image();
      fontImage.src = `data:image/png;base64,${fontBase64}`;
      await fontImage.decode();
      const fontPixels = getImageData(fontImage).data;
      const { data, width, height } = getImageData(document.querySelector("canvas"));
      const mismatchedCells = new Set();
      for (let pixelIndex = 0; pixelIndex < width * height; pixelIndex++) {
        const x = Math.floor(((pixelIndex % width) * 320) / width);
        const y = Math.floor((Math.floor(pixelIndex / width) * 200) / height);
        const cell = rows[y >> 3][x >> 3];
        const characterCode = cell & 255;
        const isForeground =
          fontPixels[
            4 * (((characterCode >> 4) * 8 + (y & 7)) * 128 + (characterCode & 15) * 8 + (x & 7)) +
              3
          ] > 0;
        const color =
          (data[4 * pixelIndex] << 16) | (data[4 * pixelIndex + 1] << 8) | data[4 * pixelIndex + 2];
        if (color !== palette[isForeground ? (cell >> 8) & 15 : (cell >> 12) & 7])
          mismatchedCells.add(`${(y >> 3) + 1},${(x >> 3) + 1}`);
      }
      return [...mismatchedCells];
    },
    [screen.rows, FONT_BASE64, CGA_PALETTE.split(" ").map((hex) => parseInt(hex, 16))],
  );

const getCanvasDataUrl = (page) =>
  page.evaluate(() => document.querySelector("canvas").toDataURL());

test.describe("with reduced motion", () => {
  test.use({ contextOptions: { reducedMotion: "reduce" } });

  test("the canvas matches the screen buffer after every move of a game", async ({ app, page }) => {
    await app.openPage("deal=1989&pause=0");
    const driver = createGameDriver("memori", { pause: 0 });
    const openingMoves = [
      () => {},
      () => driver.playMismatches(),
      () => driver.tapBoxes(driver.pairs[0][0]),
      () => driver.tapBoxes(driver.pairs[0][1]),
    ];
    for (const playMove of [...openingMoves, ...Array(23).fill(() => driver.playMatches())]) {
      const previousInputCount = driver.runner.history.inputs.length;
      playMove();
      await app.pressKeys(
        ...driver.runner.history.inputs.slice(previousInputCount).map((key) => BROWSER_KEYS[key]),
      );
      expect(await findMismatchedCells(page, driver.view.screen)).toEqual([]);
    }
    await expect(app.status).toContainText("Sessions 25 of 100. Pairs 24 of 24");
    expect(await findMismatchedCells(page, createGameDriver("memori").view.screen)).not.toEqual([]);

    await app.pressKeys("Space");
    await expect(app.status).toContainText("Sessions 0 of 100");
    await expect(app.dealInput).not.toHaveValue("1989");
  });

  test("control codes and code 256 render their glyphs, including after a resize and a context loss", async ({
    app,
    page,
  }) => {
    const symbols = [7, 13, 31, 256];
    await app.openPage(`deal=5&pause=0&sessions=1&symbols=${symbols.join()}`);
    const driver = createGameDriver("memori", { deal: 5, pause: 0, sessions: 1, symbols })
      .tapBoxes(0, 1)
      .pressKeys("J");
    await app.clickBoxes(0, 1);
    await app.pressKeys("j");
    await page.setViewportSize({ width: 700, height: 900 });
    await expect.poll(() => findMismatchedCells(page, driver.view.screen)).toEqual([]);
    await app.canvas.evaluate((canvas) => {
      canvas.getContext("2d").reset();
      canvas.dispatchEvent(new Event("contextrestored"));
    });
    expect(await findMismatchedCells(page, driver.view.screen)).toEqual([]);
  });

  test("the screen is redrawn after the GPU process restarts", async ({ site }) => {
    // Only a GPU-backed canvas loses its context, so these flags enable a software GPU.
    const args = [
      "--use-angle=swiftshader",
      "--ignore-gpu-blocklist",
      "--enable-gpu-rasterization",
    ];
    const browser = await chromium.launch({ executablePath: findChromium(), args });
    const page = await browser.newPage({ reducedMotion: "reduce" });
    await new AppPage(page, site).openPage("deal=1989");
    await page.locator("canvas").evaluate((canvas) => {
      canvas.addEventListener("contextrestored", () => (window.wasRestored = true));
    });
    await page.screenshot();
    await (await browser.newBrowserCDPSession()).send("Browser.crashGpuProcess");
    await page.waitForFunction(() => window.wasRestored, null, { timeout: 20_000 });
    await expect
      .poll(() => findMismatchedCells(page, createGameDriver("memori").view.screen))
      .toEqual([]);
    await browser.close();
  });

  test("nothing blinks", async ({ app, page }) => {
    await page.clock.install();
    await app.openPage();
    const initialImage = await getCanvasDataUrl(page);
    for (let sampleIndex = 0; sampleIndex < 4; sampleIndex++) {
      await page.clock.runFor(140);
      expect(await getCanvasDataUrl(page)).toBe(initialImage);
    }
  });

  test("a key press redraws only the changed cells", async ({ app, page }) => {
    await app.openPage();
    await app.canvas.evaluate((canvas) => {
      window.drawnCellCount = 0;
      canvas.getContext("2d").drawImage = (_image, _x, _y, width, height) =>
        (window.drawnCellCount += (width * height) / 64);
    });
    await app.pressKeys("ArrowDown");
    const drawnCellCount = await page.evaluate(() => window.drawnCellCount);
    expect(drawnCellCount).toBeGreaterThan(0);
    expect(drawnCellCount).toBeLessThanOrEqual(48);
  });

  test("startup creates no WebGL context", async ({ app, page }) => {
    await page.addInitScript(() => {
      window.contextTypes = new Set();
      const { value: originalGetContext } = Object.getOwnPropertyDescriptor(
        HTMLCanvasElement.prototype,
        "getContext",
      );
      HTMLCanvasElement.prototype.getContext = function (contextType, options) {
        const context = originalGetContext.call(this, contextType, options);
        if (context) window.contextTypes.add(contextType);
        return context;
      };
    });
    await app.openPage();
    expect(await page.evaluate(() => [...window.contextTypes])).toEqual(["2d"]);
  });

  test("scanlines change the screenshot but not the canvas pixels", async ({ app, page }) => {
    await app.openPage("deal=1989");
    const takeScreenshot = () => app.canvas.screenshot();
    const originalScreenshot = await takeScreenshot();
    await app.activateButton("Scanlines");
    expect((await takeScreenshot()).equals(originalScreenshot)).toBe(false);
    expect(await findMismatchedCells(page, createGameDriver("memori").view.screen)).toEqual([]);
    await app.clickBoxes(3);
    expect(await app.getFaceUpIndexes()).toEqual([3]);
  });

  test("each monitor has a distinct palette, and the selection persists without ending the game", async ({
    app,
    page,
  }) => {
    await app.openPage("deal=1989");
    await app.clickBoxes(3);
    const canvasImages = new Set([await getCanvasDataUrl(page)]);
    for (const monitor of ["Green", "Amber"]) {
      await app.selectMenuOption("Monitor", monitor);
      canvasImages.add(await getCanvasDataUrl(page));
    }
    expect(canvasImages.size).toBe(3);
    await app.reloadPage();
    await expect.poll(() => getCanvasDataUrl(page)).toBe([...canvasImages][2]);
    expect(await app.getFaceUpIndexes()).toEqual([3]);
  });
});

test("the cursor blinks, and a hidden tab sets no timer", async ({ app, page }) => {
  await page.clock.install();
  await app.openPage();
  const initialImage = await getCanvasDataUrl(page);
  await expect.poll(() => getCanvasDataUrl(page), { intervals: [50] }).not.toBe(initialImage);

  await app.activateButton("Watch the computer play");
  await expect.poll(app.getFaceUpIndexes, { intervals: [50] }).not.toEqual([]);
  await app.setDocumentHidden(true);
  await page.evaluate(() => {
    window.timerCount = 0;
    for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"])
      window[name] = () => ++window.timerCount;
  });
  await page.clock.runFor(1500);
  expect(await page.evaluate(() => window.timerCount)).toBe(0);
});

test("blinking stops in the visible phase after 30 s without input, and a key restarts it", async ({
  app,
  page,
}) => {
  await page.clock.install();
  await app.openPage("deal=1989");
  await page.clock.pauseAt(Date.now() + 5000);
  async function countDistinctImages(durationSeconds) {
    const canvasImages = new Set();
    for (let sampleIndex = 0; sampleIndex < 5 * durationSeconds; sampleIndex++)
      canvasImages.add(await page.clock.runFor(200).then(() => getCanvasDataUrl(page)));
    return canvasImages.size;
  }
  expect(await countDistinctImages(1)).toBe(2);
  await page.clock.runFor(31_000);
  expect(await countDistinctImages(2)).toBe(1);
  expect(await findMismatchedCells(page, createGameDriver("memori").view.screen)).toEqual([]);
  await app.pressKeys("x");
  expect(await countDistinctImages(1)).toBe(2);
});
