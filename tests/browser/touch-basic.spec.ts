/** The BASIC prompt and the line editor on a touch screen. */
import { EDIT_BUTTON_POSITION, EDITED_LINE_CLASS } from "./app-page.ts";
import { expect, test } from "./fixtures.ts";

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("tapping the screen focuses a text field that sends text and Backspace to BASIC", async ({
    app,
    page,
  }) => {
    await app.openPage();
    await app.activateButton("Break", "tap");
    await page.getByLabel("BASIC’s keyboard").tap();
    await expect(page.getByLabel("BASIC’s keyboard")).toBeFocused();
    await page.keyboard.insertText("PRINT “A”;23");
    await page.evaluate(() => document.execCommand("delete"));
    await page.keyboard.insertText("\n");
    await expect(app.screenText).toContainText(/A 2\nOk$/);
  });

  test("switching games while the line editor is open applies the edit", async ({ app, page }) => {
    await app.openPage("deal=1989&view=classroom");
    await app.getButton("Edit line 220").tap({ position: EDIT_BUTTON_POSITION });
    await app.lineInput.fill("220 LIMIT=7");
    await page.getByRole("link", { name: "Memorama" }).tap();
    await expect(page).toHaveTitle("Memorama");
    await page.goBack();
    await expect(app.getLine(220)).toContainText("LIMIT=7");
  });

  test("a line can be edited by touch", async ({ app, page }) => {
    await app.openPage("view=classroom");
    await app.getButton("Edit line 20").tap();
    await expect(app.lineInput).toBeFocused();
    await page.keyboard.insertText("!");
    await app.getButton("Apply").tap();
    await expect(app.getLine(20)).toContainClass(EDITED_LINE_CLASS);
  });
});
