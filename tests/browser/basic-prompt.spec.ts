/** Interrupting a program with Break, and working at the BASIC prompt. */
import { AppPage } from "./app-page.ts";
import { expect, test } from "./fixtures.ts";
import { readStoredGames, readStoredSources } from "./stored-games.ts";

const GREETING_PROGRAM = '10 INPUT "NAME";N$\n20 PRINT "KAIXO, ";N$\n';

const readStoredLineNumbers = async (page) =>
  (await readStoredSources(page)).map((source) => source?.lines.map(({ number }) => number).join());

test("Break, printing TABLE and CONT resume the same game in the same state", async ({
  app,
  page,
}) => {
  await app.openPage("deal=1989");
  await app.clickBoxes(2, 28, 0);
  const gameId = await page.evaluate(() => history.state.id);
  for (const breakKey of ["Control+c", "Pause"]) {
    await app.pressKeys(breakKey);
    await expect(app.screenText).toContainText("Break in 280");
    await app.typeText("for i=2 to 2:print table(i):next\nlist 480-490\n");
    await expect(app.screenText).toContainText(/ 3\nOk[^]*480 IF TABLE[^]*490 FACE/);
    if (breakKey === "Pause") await app.getButton("Back to the game").click();
    else await app.typeText("cont\n");
    await expect.poll(() => page.evaluate(() => history.state.id)).toBe(gameId);
    expect(await app.getFaceUpIndexes()).toEqual([0]);
  }
  await app.pressKeys("ArrowRight");
  expect(await app.getCursorIndex()).toBe(1);
  await expect.poll(() => readStoredGames(page)).toMatchObject([{ id: gameId, aid: "help" }]);
});

test("Ctrl+C is not intercepted while text is selected, and no other key reads the selection", async ({
  app,
  page,
}) => {
  await app.openPage("deal=1989");
  await page.locator("h1").selectText();
  await page.evaluate(() => {
    window.keyEvents = [];
    let selectionReadCount = 0;
    window.getSelection = () => (selectionReadCount++, document.getSelection());
    addEventListener("keyup", () => (selectionReadCount = 0));
    addEventListener("keydown", ({ key, defaultPrevented }) =>
      window.keyEvents.push({ key, selectionReadCount, defaultPrevented }),
    );
  });
  await app.pressKeys("Control+c", "ArrowRight");
  expect(await page.evaluate(() => window.keyEvents)).toEqual([
    { key: "Control", selectionReadCount: 0, defaultPrevented: false },
    { key: "c", selectionReadCount: 1, defaultPrevented: false },
    { key: "ArrowRight", selectionReadCount: 0, defaultPrevented: true },
  ]);
});

test("keys typed after Break are buffered while the compiler loads", async ({
  chunks,
  app,
  page,
}) => {
  await app.openPage("deal=1989");
  const releaseCompiler = await chunks.holdChunk("compiler");
  await app.pressKeys("Control+c");
  await app.typeText("print 6*7\n");
  await releaseCompiler();
  await expect(app.screenText).toContainText(/print 6\*7\n 42/);
  expect((await readStoredGames(page)).filter(({ setup }) => !setup.source)).toEqual([]);
});

test("a line entered at the prompt or edited on the screen appears in the classroom", async ({
  app,
}) => {
  await app.openPrompt("deal=1989&loops_per_second=100000");
  await app.typeText("220 LIMIT=5\nLIST 220\n");
  await expect(app.screenText).toContainText(/LIST 220\n220 LIMIT=5\nOk$/);
  await app.pressKeys("ArrowUp", "ArrowUp", "End");
  await app.typeText("5\n");
  await app.pressKeys("ArrowDown");
  await app.typeText("RUN\n");
  await expect(app.status).toContainText("Sessions 0 of 55");
  await app.getButton("Classroom").click();
  await expect(app.getLine(220)).toContainText("LIMIT=55");
});

test("a runtime error is explained with its line, and one button restores the original game", async ({
  app,
  page,
}) => {
  await app.openPrompt("deal=1989&loops_per_second=100000");
  await app.typeText("215 GOTO 9999\nRUN\n");
  await expect(app.screenText).toContainText("Undefined line number in 215");
  await expect(app.programNotes).toContainText(/215 GOTO 9999.*There is no line 9999/);
  await app.getButton("Back to the original game").click();
  await app.playTurn([2, 28]);
  await expect(app.status).toContainText("Pairs 1 of 24");
  await app.activateButton("Saved games");
  await expect(page.getByRole("listitem").filter({ hasText: "Changed lines: 215" })).toHaveCount(1);
});

test("a program typed after NEW survives a reload, is downloaded by SAVE and appears in Saved games", async ({
  app,
  page,
}) => {
  await app.openPrompt();
  await app.typeText(`NEW\n${GREETING_PROGRAM}`);
  await expect(page).toHaveTitle("BASIC");
  await app.reloadPage();
  await expect(app.screenText).toContainText("20 PRINT");
  await app.typeText("RUN\nAne\n");
  await expect(app.screenText).toContainText("KAIXO, Ane");
  expect(await app.captureDownload(() => app.typeText('SAVE "hi"\n'))).toEqual({
    name: "HI.BAS",
    bytes: Buffer.from(GREETING_PROGRAM.replaceAll("\n", "\r\n")),
  });
  await app.getButton("Back to the game").click();
  await expect(app.cells).toHaveCount(48);
  await app.activateButton("Saved games");
  await page
    .getByRole("listitem")
    .filter({ hasText: "2 lines" })
    .getByRole("button", { name: "Resume" })
    .click();
  await expect(app.screenText).toContainText("KAIXO, Ane");
});

test("NEW stores the program that it erases, and Undo restores it", async ({ app, page }) => {
  await app.openPrompt();
  await app.typeText('NEW\n10 PRINT "MINE"\n');
  await expect(app.getButton("Undo")).toBeHidden();
  await app.typeText("NEW\n10 REM OTHER\n");
  const readFirstLines = async () =>
    (await readStoredSources(page)).map((source) => source.lines[0]?.text);
  await expect.poll(readFirstLines).toEqual(["REM OTHER", 'PRINT "MINE"']);
  await app.getButton("Undo").click();
  await expect(app.screenText).toHaveText("MINE\nOk");
});

test("DELETE and typing after a rewind each store a copy with the discarded lines", async ({
  app,
  page,
}) => {
  await app.openPrompt();
  await app.typeText("NEW\n1 REM\n2 REM\n3 REM\nDELETE 3\n4 REM\n");
  await expect.poll(() => readStoredLineNumbers(page)).toEqual(["1,2,4", "1,2,3"]);
  await app.getButton("Classroom").click();
  await app.getButton("Last key").click();
  await app.typeText("X");
  await expect.poll(() => readStoredLineNumbers(page)).toEqual(["1,2", "1,2,4", "1,2,3"]);
});

test("a line edited on the screen keeps its text after a language change and a reload", async ({
  app,
}) => {
  await app.openPrompt("deal=1989&loops_per_second=100000");
  await app.typeText("EDIT 10\n");
  await app.pressKeys("End");
  await app.typeText("!\n");
  await app.getButton("Classroom").click();
  await expect(app.getLine(10)).toContainText("listing!");
  await app.selectMenuOption("Language", "Español");
  await expect(app.getLine(50)).not.toContainText("Fill");
  await expect(app.getLine(10)).toContainText("listing!");
  await app.reloadPage();
  await expect(app.getLine(10)).toContainText("listing!");
});

test("after Break and RUN, Undo restores the interrupted game", async ({ chunks, app, page }) => {
  await app.openPage("deal=1989");
  await app.clickBoxes(5);
  // A long input log and a held chunk ensure that RUN is typed before the replay has finished.
  await page.evaluate(() => {
    for (let keyIndex = 0; keyIndex < 1000; keyIndex++)
      dispatchEvent(
        new KeyboardEvent("keydown", { key: keyIndex % 2 ? "ArrowLeft" : "ArrowRight" }),
      );
  });
  const releaseCompiler = await chunks.holdChunk("compiler");
  await app.pressKeys("Pause");
  await app.typeText("RUN\n");
  await releaseCompiler();
  await expect(page.getByText("Your game on deal 1989 was replaced")).toBeVisible();
  await app.getButton("Undo").click();
  await expect.poll(app.getFaceUpIndexes).toEqual([5]);
  await expect.poll(() => readStoredGames(page)).toHaveLength(1);
});

test("Back to the game preserves lines that another tab entered at the same prompt", async ({
  app,
  page,
  site,
}) => {
  await app.openPrompt();
  const otherApp = await new AppPage(await page.context().newPage(), site).openPage("deal=2");
  await otherApp.activateButton("Saved games");
  await otherApp.getButton("Resume").click();
  await expect(otherApp.screenText).toContainText("Ok");
  await otherApp.typeText("5 REM MINE\n");
  await expect.poll(() => readStoredLineNumbers(page)).toEqual(["5"]);
  await app.getButton("Back to the game").click();
  await app.clickBoxes(0);
  await expect.poll(() => readStoredLineNumbers(page)).toEqual([undefined, "5"]);
});

test("Break interrupts an infinite loop at maximum speed, and CONT resumes it", async ({
  app,
  page,
}) => {
  await app.openPage("loops_per_second=1000000");
  await app.dropFile("LOOP.BAS", "10 N=N+1:GOTO 10");
  await expect(page).toHaveTitle("BASIC");
  await app.getButton("Break").click();
  await expect(app.screenText).toContainText("Break in 10");
  await app.typeText("CONT\n");
  await expect(app.getButton("Back to the game")).toBeHidden();
  await app.pressKeys("Pause");
  await expect(app.screenText).toContainText(/Break in 10[^]*Break in 10/);
});
