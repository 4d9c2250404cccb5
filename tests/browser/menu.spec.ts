/** The menu and the commands in it. */
import { expect, test } from "./fixtures.ts";

test("the menu is operable by keyboard, and Escape closes it", async ({ app, page }) => {
  await app.openPage();
  await app.getButton("Menu").press("Enter");
  await app.pressKeys("Tab");
  await expect(app.getButton("Saved games")).toBeFocused();
  await app.pressKeys("Escape");
  await expect(app.getButton("Menu")).toBeFocused();
  await expect(page.getByLabel("Language")).toBeHidden();
});

test("Full screen displays only the game screen", async ({ app, page }) => {
  await app.openPage();
  await app.activateButton("Full screen");
  await page.waitForFunction(() => document.fullscreenElement?.id === "display");
  await expect.poll(async () => (await app.canvas.boundingBox()).height).toBe(768);
});

test("About credits the authors and separates the article's facts from the reconstruction", async ({
  app,
  page,
}) => {
  await app.openPage();
  await app.activateButton("About");
  await expect(page.getByRole("dialog")).toContainText(
    /Eustakio Arrojeria and Pili Lizaso.*reconstruction.*What the article says.*What is ours.*VileR/,
  );
});
