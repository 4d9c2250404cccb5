/** The guided lesson. */
import { LESSON_STEPS } from "../../src/games/memori/lesson.ts";
import { MESSAGES } from "../../src/i18n/catalogs.ts";
import { LANGUAGES } from "../../src/i18n/languages.ts";
import { SELECTORS } from "./app-page.ts";
import { expect, test } from "./fixtures.ts";
import { readStoredGames } from "./stored-games.ts";

for (const language of LANGUAGES) {
  test(`in ${language}, one click sets up each step, and answers stay hidden until requested`, async ({
    app,
    page,
  }) => {
    const messages = MESSAGES[language].lesson;
    await app.openPage(`view=lesson&lang=${language}&sessions=3`);
    await app.getButton(messages.setUp).click();
    for (const step of LESSON_STEPS) {
      const { title, questions } = messages.steps[step.name];
      await expect(page.getByRole("heading", { name: title })).toBeVisible();
      if (step.editedLine)
        await expect(app.lineInput).toHaveValue(new RegExp(`^${step.editedLine.number} `));
      else await expect(app.currentLine).toHaveText(new RegExp(`^${step.stopLine ?? 280} `));
      await expect(app.status).toContainText("100");
      for (const { answer } of questions) {
        await expect(app.explanation.locator("p").first()).toHaveText(/^\D{0,7}\d+\D{0,9}$/);
        await expect(app.explanation.locator("code")).toHaveCount(0);
        await expect(page.getByText(answer)).toHaveCount(0);
        await app.getButton(messages.showAnswer).first().click();
        await expect(page.getByText(answer)).toBeVisible();
      }
      await expect(app.explanation.locator("p").first()).toHaveText(/.{30}/);
      if (step !== LESSON_STEPS.at(-1)) await app.getButton(messages.next).click();
    }
    expect(await readStoredGames(page)).toEqual([]);
  });
}

test("a line can be edited in the lesson, and closing it restores the previous game as unassisted", async ({
  app,
  page,
}) => {
  await app.openPage("deal=7&sessions=9");
  await app.clickBoxes(5);
  await app.activateButton("Lesson");
  for (let stepIndex = 0; stepIndex < 8; stepIndex++) await app.getButton("Next step").click();
  await app.getButton("Set up").click();
  await app.lineInput.waitFor();
  await app.typeText(`${await page.locator(SELECTORS.lesson).locator("code").textContent()}\n`);
  await expect(page.getByText("A changed program")).toBeVisible();
  await app.pressKeys("ArrowLeft");
  await expect.poll(app.getCursorIndex).toBe(7);
  await app.getButton("Next step").click();
  await expect(page.getByRole("list", { name: "TABLE()" })).toBeVisible();
  await app.reloadPage();
  await expect(page.getByRole("heading", { name: "Spoil the shuffle" })).toBeVisible();
  await app.getButton("Set up").click();

  await app.activateButton("Lesson");
  await expect(app.status).toContainText("Sessions 0 of 9");
  await expect(page.getByRole("list", { name: "TABLE()" })).toHaveCount(0);
  expect(await app.getFaceUpIndexes()).toEqual([5]);
  expect((await readStoredGames(page)).find(({ setup }) => setup.deal === 7).aid).toBeUndefined();
});

test("the lesson prints as a worksheet without answers and as an answer sheet", async ({
  app,
  page,
}) => {
  await page.addInitScript(
    () => (window.print = () => (window.printCount = (window.printCount ?? 0) + 1)),
  );
  await app.openPage("view=lesson");
  const questions = Object.values(MESSAGES.en.lesson.steps).flatMap((step) => step.questions);
  for (const [sheetName, answerCount] of [
    ["Worksheet", 0],
    ["Answer sheet", questions.length],
  ]) {
    await app.getButton(sheetName).click();
    await page.emulateMedia({ media: "print" });
    const printedText = await page.locator("body").innerText();
    expect(printedText).toMatch(new RegExp(`^MEMORI · ${sheetName}`));
    expect(printedText).not.toContain("1250");
    expect(questions.filter(({ question }) => !printedText.includes(question))).toEqual([]);
    expect(questions.filter(({ answer }) => printedText.includes(answer))).toHaveLength(
      answerCount,
    );
    await page.emulateMedia({ media: "screen" });
  }
  expect(await page.evaluate(() => window.printCount)).toBe(2);
});
