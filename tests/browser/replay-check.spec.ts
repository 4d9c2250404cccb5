/** Restoring a running program verifies that its replay reproduces the stored text. */
import { expect, test } from "./fixtures.ts";
import { readStoredGames, readStoredSources } from "./stored-games.ts";

const EDITED_LINE = 'COLOR 15,1:LOCATE 22,3:PRINT " Sessions";SESSIONS;"/";PAIRS;';

/** The text of line 1010 in each stored game. */
const readStoredLines = async (page) =>
  (await readStoredSources(page)).map(
    (source) => source?.lines.find(({ number }) => number === 1010)?.text,
  );

test("a running program keeps an overtyped line after a reload in another language", async ({
  app,
  page,
}) => {
  await app.openPrompt();
  await app.typeText("EDIT 1010\n");
  await app.pressKeys(...Array(`1010 ${EDITED_LINE}`.indexOf("PAIRS")).fill("ArrowRight"));
  await app.typeText("PAIRS\n25 A=A+1:GOTO 25\nRUN\n");
  await expect.poll(() => readStoredGames(page)).toMatchObject([{ pausing: true }]);
  expect(await readStoredLines(page)).toEqual([EDITED_LINE]);

  // Changing the language in the menu would trigger the replay before the reload.
  await page.evaluate(() => (localStorage["memori.settings"] = '{"language":"eu"}'));
  await app.reloadPage();
  await expect(page.locator("html")).toHaveAttribute("lang", "eu");
  await expect(async () => {
    await app.pressKeys("Pause");
    await expect(app.screenText).toContainText("Break in 25", { timeout: 1000 });
  }).toPass();
  await expect.poll(async () => (await readStoredGames(page))[0].pausing).toBe(false);
  expect(await readStoredLines(page)).toEqual([EDITED_LINE, EDITED_LINE]);
});
