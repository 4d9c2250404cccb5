/** The size of the screen and the quality of its scaling at fractional pixel ratios. */
import { expect, test } from "./fixtures.ts";

for (const deviceScaleFactor of [1, 1.25, 1.5, 2.625]) {
  test.describe(`at device pixel ratio ${deviceScaleFactor}`, () => {
    test.use({
      deviceScaleFactor,
      viewport: deviceScaleFactor > 2 ? { width: 411, height: 731 } : { width: 1093, height: 614 },
    });

    test("the screen is 4:3 and centered, fills 85% of one viewport dimension, and scales evenly", async ({
      app,
      page,
      viewport,
    }) => {
      await app.openPage();
      const { width, height } = await app.canvas.boundingBox();
      expect(width / height).toBeCloseTo(4 / 3, 2);
      const monitorBounds = await page.locator("#monitor").boundingBox();
      expect(
        Math.max(monitorBounds.width / viewport.width, monitorBounds.height / viewport.height),
      ).toBeGreaterThan(0.85);
      expect(Math.abs(monitorBounds.x + monitorBounds.width / 2 - viewport.width / 2)).toBeLessThan(
        1,
      );

      // In this row only the card backs' one-pixel dots have a red component. Even scaling gives
      // each dot the same sum.
      const screenshot = await page.getByRole("row").nth(2).screenshot();
      const dotIntensities = await page.evaluate(async (pngBase64) => {
        const image = new Image();
        image.src = `data:image/png;base64,${pngBase64}`;
        await image.decode();
        const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
        context.drawImage(image, 0, 0);
        const { data } = context.getImageData(
          0,
          Math.floor((image.height * 12.5) / 24),
          image.width,
          1,
        );
        const redSums = [0];
        for (let redOffset = 0; redOffset < data.length; redOffset += 4) {
          if (data[redOffset] > 0) redSums[0] += data[redOffset];
          else if (redSums[0] > 0) redSums.unshift(0);
        }
        return redSums.filter(Boolean);
      }, screenshot.toString("base64"));
      expect(dotIntensities).toHaveLength(48);
      expect(Math.max(...dotIntensities) / Math.min(...dotIntensities)).toBeLessThan(1.12);
    });
  });
}
