/** A replay in another language or with another ROM must never alter the stored program text. */
import { describe, expect, test, vi } from "vitest";
import { parseSave } from "../../../src/app/save-format.ts";
import { INKEY } from "../../../src/hardware/keyboard.ts";
import { MESSAGES } from "../../../src/i18n/catalogs.ts";
import { createBrowser } from "../../support/browser-simulator.ts";
import { getScreenRows } from "../../support/game-driver.ts";

/** Replaces the last 6 characters of line 1010, by a column that is only correct in English. */
const OVERTYPE_LIMIT = `EDIT 1010\r${INKEY.right.repeat(
  '1010 COLOR 15,1:LOCATE 22,3:PRINT " Sessions";SESSIONS;"/";'.length,
)}PAIRS\r`;
const INFINITE_LOOP = "25 A=A+1:GOTO 25\r";
const PASTED_LINES = Array.from({ length: 200 }, (_, index) => `${2001 + index} A=A+1\n`).join("");

/** Opens a tab at the BASIC prompt of Memori. */
async function openPrompt() {
  const browser = createBrowser();
  const tab = await browser.openTab("#deal=1989");
  await tab.gameManager.dispatch({
    kind: "setSource",
    source: { lines: [{ number: 5, text: "REM" }] },
  });
  tab.clock.advanceTime();
  tab.instance.input.sendBreak();
  tab.clock.advanceTime();
  return { browser, tab };
}

async function typeTexts(tab, ...texts) {
  for (const text of texts) {
    tab.instance.input.submitInput({ text });
    tab.clock.advanceTime(1000);
  }
  await tab.saves.flush();
}

/** Enters only the first `lineCount` lines of `text`, and leaves the rest queued. */
async function startPaste(tab, text, lineCount) {
  tab.instance.runner.suspend();
  tab.instance.input.submitInput({ text });
  for (let lineIndex = 1; lineIndex < lineCount; lineIndex++) tab.instance.runner.step();
  await tab.saves.flush();
}

async function readStoredPrograms({ browser, tab }) {
  await tab.saves.flush();
  const records = await browser.database.listRecords(Infinity);
  return records
    .map(parseSave)
    .map(({ config, summary }) => (summary.source ?? config.source).lines);
}

async function reloadInLanguage({ browser, tab }, language) {
  browser.language = language;
  await tab.reload();
}

const LANGUAGE_CHANGES = [
  ["a reload in Basque", (context) => reloadInLanguage(context, "eu")],
  ["a live change to Basque", ({ tab }) => void (tab.messages.value = MESSAGES.eu)],
];

/** Asserts that `applyChange` restarts the program as a new game, and that both keep its text. */
async function expectRestart(context, applyChange) {
  const { tab } = context;
  const gameId = tab.gameManager.state.value.id;
  const [expectedLines] = await readStoredPrograms(context);
  await applyChange(context);
  await vi.waitFor(() => expect(tab.gameManager.state.value.id).not.toBe(gameId));
  tab.instance.input.sendBreak();
  tab.clock.advanceTime(1000);
  expect(await readStoredPrograms(context)).toEqual([expectedLines, expectedLines]);
  return expectedLines;
}

describe.each(LANGUAGE_CHANGES)("after %s", (_, applyChange) => {
  test.each([
    ["in an infinite loop", [OVERTYPE_LIMIT, INFINITE_LOOP, "RUN\r"]],
    ["in a delay loop", [OVERTYPE_LIMIT, "25 FOR I=1 TO 30000:NEXT\r", "RUN\r"]],
    ["that one paste edited and started", [`${OVERTYPE_LIMIT}${INFINITE_LOOP}RUN\r`]],
  ])("a program %s keeps its overtyped line", async (__, texts) => {
    const context = await openPrompt();
    await typeTexts(context.tab, ...texts);
    const lines = await expectRestart(context, applyChange);
    expect(lines.at(-1).text).toMatch(/"\/";PAIRS;$/);
  });

  test("a program in the middle of a paste keeps its overtyped line", async () => {
    const context = await openPrompt();
    await typeTexts(context.tab, OVERTYPE_LIMIT);
    await startPaste(context.tab, PASTED_LINES, 50);
    const lines = await expectRestart(context, async () => {
      await applyChange(context);
      context.tab.instance.runner.activate();
    });
    expect(lines[1].text).toMatch(/"\/";PAIRS;$/);
  });

  test("a running program whose replay matches continues as the same game", async () => {
    const context = await openPrompt();
    const { tab } = context;
    await typeTexts(tab, `${PASTED_LINES}${INFINITE_LOOP}RUN\r`);
    await applyChange(context);
    tab.clock.advanceTime(1000);
    tab.instance.input.sendBreak();
    expect(getScreenRows(tab.instance.view.screen).join()).toContain("Break in 25");
    expect(await readStoredPrograms(context)).toMatchObject([{ length: 202 }]);
  });

  test("an interrupted paste whose replay matches is completed in the same game", async () => {
    const context = await openPrompt();
    await startPaste(context.tab, PASTED_LINES, 50);
    expect(await readStoredPrograms(context)).toMatchObject([{ length: 51 }]);
    await applyChange(context);
    context.tab.instance.runner.activate();
    context.tab.clock.advanceTime();
    expect(await readStoredPrograms(context)).toMatchObject([{ length: 201 }]);
  });
});

test("a running program keeps its edited line when the ROM changes its pause", async () => {
  const context = await openPrompt();
  // Line 510 contains the ROM's pause, so entering it again with a suffix stores that value.
  await typeTexts(context.tab, `EDIT 510\r\0O:REM\r`, INFINITE_LOOP, "RUN\r");
  const { router } = context.tab;
  const rom = { ...router.rom.value, pause: 7 };
  await expectRestart(context, () => router.startAndDispatch({ kind: "setRom", rom }));
});

test("a waiting program whose replay never ends restarts with its saved text", async () => {
  const context = await openPrompt();
  const { browser, tab } = context;
  await typeTexts(tab, "25 A=A+1:GOTO 25\r", "RUN\r");
  const [record] = await browser.database.listRecords(1);
  const source = { lines: [{ number: 25, text: "A=A+1:INPUT B" }] };
  const savedRecord = { ...record, pausing: false, tally: { finished: false, source } };
  await browser.database.writeRecord(savedRecord, false);
  await expectRestart(context, () => tab.reload());
}, 30_000);

test("a replay that never ends but has the saved text continues until Break", async () => {
  const context = await openPrompt();
  const { browser, tab } = context;
  await typeTexts(tab, INFINITE_LOOP, "RUN\r");
  const [record] = await browser.database.listRecords(1);
  await browser.database.writeRecord({ ...record, pausing: false }, false);
  await tab.reload();
  tab.instance.input.sendBreak();
  expect(getScreenRows(tab.instance.view.screen).join()).toContain("Break in 25");
  expect(await readStoredPrograms(context)).toMatchObject([{ length: 2 }]);
}, 30_000);

test("a program that computed for 10 minutes after its last input resumes at its end", async () => {
  const context = await openPrompt();
  const { tab } = context;
  await typeTexts(tab, '25 A=A+1:IF A<600000 THEN 25 ELSE PRINT "DONE":END\r', "RUN\r");
  tab.clock.advanceTime();
  await tab.reload();
  expect(getScreenRows(tab.instance.view.screen).join()).toContain("DONE");
  expect(await readStoredPrograms(context)).toHaveLength(1);
}, 30_000);

test("a line typed during a replay is not mistaken for a mismatch", async () => {
  const context = await openPrompt();
  const { tab } = context;
  await typeTexts(tab, "6 REM\r");
  tab.instance.runner.suspend();
  tab.messages.value = MESSAGES.eu;
  tab.instance.input.submitInput({ text: "7 REM\r" });
  tab.instance.runner.activate();
  tab.clock.advanceTime();
  expect(await readStoredPrograms(context)).toMatchObject([{ length: 3 }]);
});
