/** Memorama, the multiplayer game. */
import { findPairs, getDealtTable } from "../support/game-driver.ts";
import { expect, SMALL_GAME_PARAMS, SMALL_ROM, test } from "./fixtures.ts";

const PAIRS = findPairs(getDealtTable(1989, SMALL_ROM));

test("a double click on Start does not skip the Player screen", async ({ app }) => {
  await app.openPage("game=memorama");
  await app.getButton("Start").dblclick();
  await expect(app.status).toContainText("Type their names");
});

test("all five screens and a rematch are operable by keyboard alone", async ({ app, page }) => {
  await app.openPage(`game=memorama&${SMALL_GAME_PARAMS}&pause=0`);
  await app.pressKeys("Enter", "ArrowRight", "ArrowDown");
  await app.typeText("<b>j ");
  const cdpSession = await page.context().newCDPSession(page);
  await cdpSession.send("Input.imeSetComposition", {
    text: "´",
    selectionStart: 1,
    selectionEnd: 1,
  });
  await cdpSession.send("Input.insertText", { text: "Í" });
  await app.pressKeys("Enter");
  await app.typeText("A&B=#, Jr. X");
  await expect(app.alert).toContainText("at most 10 characters");
  await expect(page.getByLabel("Name of player 2")).toHaveValue("A&B=#, Jr.");
  await app.pressKeys("Enter", "Enter", "Enter");
  await expect(app.status).toHaveText(
    "<b>j Í's turn. Pairs: <b>j Í: 0, A&B=#, Jr.: 0, Player 3: 0.",
  );
  await expect(app.alert).toHaveCount(0);

  for (const boxIndex of PAIRS.flat()) {
    await app.pressKeys("ArrowUp", ...Array(3).fill("ArrowLeft"));
    await app.pressKeys(
      ...Array(boxIndex % 4).fill("ArrowRight"),
      ...Array(boxIndex >> 2).fill("ArrowDown"),
      "Enter",
    );
  }
  await expect(app.status).toContainText("Every pair is found");
  await app.pressKeys("Enter");
  await expect(app.status).toContainText("<b>j Í wins");
  await app.pressKeys("Space");
  await expect(app.dealInput).not.toHaveValue("1989");

  const gameUrl = page.url();
  await page.goto("about:blank");
  await page.goto(gameUrl);
  await expect(app.status).toHaveText(
    "<b>j Í's turn. Pairs: <b>j Í: 0, A&B=#, Jr.: 0, Player 3: 0.",
  );
  await app.activateButton("Players");
  await expect(page.getByLabel("Name of player 1")).toHaveValue("<b>j Í");
});

test("names entered with an IME or in a non-Latin script are preserved up to the length limit", async ({
  app,
  page,
}) => {
  await app.openPage("game=memorama");
  await app.pressKeys("Enter", "ArrowDown");
  const cdpSession = await page.context().newCDPSession(page);
  const romanizedName = "yamadatarousan";
  for (let typedLength = 1; typedLength <= romanizedName.length; typedLength++) {
    const text = romanizedName.slice(0, typedLength);
    await cdpSession.send("Input.imeSetComposition", {
      text,
      selectionStart: typedLength,
      selectionEnd: typedLength,
    });
  }
  await cdpSession.send("Input.insertText", { text: "山田太郎" });
  await expect(app.alert).toHaveCount(0);
  await expect(page.getByLabel("Name of player 1")).toHaveCSS("color", "rgb(255, 255, 255)");
  await page.getByLabel("Name of player 2").fill("Даша Петровна");
  await expect(page.getByLabel("Name of player 2")).toHaveValue("Даша Петро");
  await app.getButton("Play").click();
  await expect(app.status).toContainText("山田太郎's turn");
  await expect(page.getByText("Player 1: 山田太郎 Player 2: Даша Петро")).toBeVisible();
});

test("after following the Memorama link, Enter starts the game", async ({ app, page }) => {
  await app.openPage();
  await page.getByRole("link", { name: "Memorama" }).press("Enter");
  await app.getButton("Start").waitFor();
  await app.pressKeys("Enter");
  await expect(app.getButton("Play")).toBeVisible();
});

test("matched cards are labeled as taken, and the Winner screen explains a tiebreak", async ({
  app,
}) => {
  await app.openPage(`game=memorama&${SMALL_GAME_PARAMS}&pause=0&players=Ane,Jon`);
  await app.playTurn(PAIRS[0]);
  expect((await app.getCellLabels())[PAIRS[0][0]]).toMatch(/^Row \d, column \d: taken$/);
  const getMismatch = (firstPairIndex, secondPairIndex) => [
    PAIRS[firstPairIndex][0],
    PAIRS[secondPairIndex][0],
  ];
  for (const boxIndexes of [
    getMismatch(1, 2),
    PAIRS[1],
    getMismatch(2, 3),
    getMismatch(2, 3),
    PAIRS[2],
  ])
    await app.playTurn(boxIndexes);
  await app.playTurn(PAIRS[3]);
  await app.getButton("See the winner").click();
  await expect(app.status).toHaveText("Jon wins! Pairs: Ane: 1, Jon: 3.");

  await app.openPage(`game=memorama&${SMALL_GAME_PARAMS}&pause=0&players=Miren,Unai`);
  await expect(app.status).toContainText("Miren's turn");
  for (const boxIndexes of [
    getMismatch(0, 1),
    PAIRS[0],
    PAIRS[1],
    getMismatch(2, 3),
    PAIRS[2],
    PAIRS[3],
  ])
    await app.playTurn(boxIndexes);
  await app.getButton("See the winner").click();
  await expect(app.status).toContainText(
    /^Unai wins! A tie .* Unai got there on turn 3\. Miren got there on turn 6/,
  );
});

test("one human can play against the computer", async ({ app }) => {
  await app.openPage("game=memorama&deal=1989&symbols=3,4&pause=0");
  await app.getButton("Start").click();
  for (const playerType of ["Human", "Computer: easy", "Computer: medium"])
    await app.getButton(`Player 2: ${playerType}`).click();
  await app.getButton("Play").click();
  const [[firstIndex], [secondIndex]] = findPairs(getDealtTable(1989, { symbols: [3, 4] }));
  await app.clickBoxes(firstIndex, secondIndex);
  await app.getButton("See the winner").click();
  await expect(app.status).toContainText("Player 2 wins");
});

test("an invalid players parameter shows an error", async ({ app }) => {
  await app.openPage("game=memorama&players=Ane");
  await expect(app.alert).toContainText("2 to 6 names");
  await expect(app.cells).toHaveCount(0);
});
