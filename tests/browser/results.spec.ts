/** The results panel at the end of a game of Memori. */
import { findPairs, getDealtTable } from "../support/game-driver.ts";
import { AppPage } from "./app-page.ts";
import { expect, SMALL_GAME_PARAMS, SMALL_ROM, test } from "./fixtures.ts";

const PAIRS = findPairs(getDealtTable(1989, SMALL_ROM));
const URL_PARAMS = `${SMALL_GAME_PARAMS}&pause=0`;
const MISMATCHED_INDEXES = [PAIRS[0][0], PAIRS[1][0], PAIRS[0][1], PAIRS[2][0]];

const getResultsPanel = (page) => page.getByRole("region", { name: "The result" });
const winGame = (app) => app.clickBoxes(...PAIRS.flat());

const createClassroomAction = (performAction) => async (app) => {
  await app.getButton("Classroom").click();
  await app.currentLine.waitFor();
  await performAction(app);
  await app.getButton("Classroom").click();
};

test("the results compare the score with perfect play and the high score, and offer a replay and a retry", async ({
  app,
  page,
}) => {
  await app.openPage(URL_PARAMS);
  await app.clickBoxes(...MISMATCHED_INDEXES);
  await winGame(app);
  await expect(getResultsPanel(page)).toContainText(
    /You won.*Your sessions6.*on this deal6.*best on this deal6.*already seen1/,
  );
  await app.getButton("Watch it again").click();
  await expect(app.status).toContainText("Pairs 0 of 4");
  await app.pressKeys("Enter");
  await app.getButton("Watch it again").click();
  await app.getButton("Skip to the end").click();
  await app.getButton("Try the same deal").click();
  await winGame(app);
  await expect(getResultsPanel(page)).toContainText(/Your sessions4.*best on this deal4/);
  await app.getButton("Try the same deal").click();
  await app.clickBoxes(...MISMATCHED_INDEXES);
  await winGame(app);
  await expect(getResultsPanel(page)).toContainText(/Your sessions6.*best on this deal4/);
});

test("a challenge link shows the score to beat and reports the outcome", async ({
  app,
  page,
  browser,
  site,
}) => {
  await app.openPage(URL_PARAMS);
  await app.clickBoxes(...MISMATCHED_INDEXES.slice(0, 2));
  await winGame(app);
  await app.getButton("Challenge a friend").click();
  const challengeUrl = await getResultsPanel(page).getByRole("textbox").inputValue();
  const recipientApp = new AppPage(await browser.newPage({ locale: "en" }), site);
  await recipientApp.page.goto(challengeUrl);
  await expect(recipientApp.page.getByText("Sessions to beat on this deal: 5.")).toBeVisible();
  for (const [mismatchedBoxCount, expectedOutcome] of [
    [4, "friend did better"],
    [2, "A draw"],
    [0, "You did better"],
  ]) {
    await recipientApp.clickBoxes(...MISMATCHED_INDEXES.slice(0, mismatchedBoxCount));
    await winGame(recipientApp);
    await expect(getResultsPanel(recipientApp.page)).toContainText(expectedOutcome);
    await recipientApp.getButton("Try the same deal").click();
  }
  await recipientApp.page.close();
});

for (const [assistance, performAction] of Object.entries({
  rewound: createClassroomAction((app) => app.pressKeys("l", "ArrowDown")),
  "inspected with Show TABLE()": createClassroomAction((app) =>
    app.getButton("Show TABLE()").click(),
  ),
  edited: createClassroomAction(async (app) => {
    await app.editLine(20, "20 REM mine");
    await expect(app.currentLine).toHaveText(/^280 /);
  }),
})) {
  test(`a game that was ${assistance} sets no high score, even after a reload`, async ({
    app,
    page,
  }) => {
    await app.openPage(`${URL_PARAMS}&loops_per_second=100000`);
    await app.pressKeys("ArrowRight");
    await performAction(app);
    await app.reloadPage();
    await expect(app.cells).toHaveCount(8);
    for (const pair of PAIRS) await app.playTurn(pair);
    await expect(getResultsPanel(page)).toContainText("sets no best");
    await expect(getResultsPanel(page)).not.toContainText("Your best");
  });
}

test("the computer's game is labeled as such and is not credited to the user", async ({
  app,
  page,
}) => {
  await app.openPage("deal=1989&symbols=3,4&pause=0");
  await app.activateButton("Watch the computer play");
  await expect(page.getByText(/The computer is playing.*take over/)).toBeVisible();
  await expect(getResultsPanel(page)).toContainText("The computer’s game", { timeout: 30_000 });
  await expect(page.locator("body")).not.toContainText(/You won|Your best/);
  await expect(app.getButton("Challenge a friend")).toHaveCount(0);
});
