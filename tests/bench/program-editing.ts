/** Measures entering, editing and interrupting BASIC programs, in the site and in the single file. */
import { EDIT_BUTTON_POSITION, getLineSelector, SELECTORS } from "../browser/app-page.ts";
import { createSeededRandom } from "../support/game-driver.ts";
import { printColumns, printHeader, printRow } from "./report.ts";
import {
  createElementCondition,
  createTextCondition,
  openTimedAppPage,
  SINGLE_FILE_URL,
} from "./timed-app-page.ts";

/** Generates random arithmetic, string, PRINT and IF lines. The last line reads input and loops. */
function generateProgram(lineCount) {
  const getRandomInt = createSeededRandom(lineCount);
  const pickVariable = () => `A${getRandomInt(20)}`;
  const lineGenerators = [
    () => `${pickVariable()}=INT(RND(1)*${getRandomInt(99)})+${pickVariable()}/3:B=B+1`,
    () => `S$=LEFT$("ITEM"+STR$(${pickVariable()}),${getRandomInt(9)})`,
    () => `LOCATE ${1 + getRandomInt(20)},1:PRINT "ROW";${pickVariable()};S$`,
    () => `IF ${pickVariable()}>${getRandomInt(99)} THEN B=B-1 ELSE B=B+2`,
  ];
  const lineTexts = Array.from({ length: lineCount - 1 }, () =>
    lineGenerators[getRandomInt(lineGenerators.length)](),
  );
  return [...lineTexts, 'INPUT "NEXT";N:GOTO 10']
    .map((text, index) => `${10 * (index + 1)} ${text}`)
    .join("\r\n");
}

const createStatusCondition = (text) => createTextCondition("[role=status]", text);

const measureBreak = (app) => app.measureKey("Pause", createStatusCondition("Ok"));

/** Records the time until the program restarts. `createEdit` returns a line number and its text. */
async function measureLineEdits(app, label, createEdit) {
  async function measureEdit(sampleIndex) {
    const [lineNumber, text] = createEdit(sampleIndex);
    await app.getLine(lineNumber).locator(".edit-button").click({ position: EDIT_BUTTON_POSITION });
    await app.lineInput.fill(`${lineNumber} ${text}`);
    const lineSelector = `${SELECTORS.idleListing} ${getLineSelector(lineNumber)}`;
    const latencyMs = await app.measureKey("Enter", createTextCondition(lineSelector, text));
    // The listing scrolls while the program runs, so the next click could target a different line.
    await app.explanation.locator(".hint", { hasText: "It waits" }).waitFor();
    return latencyMs;
  }
  await app.recordMedian(label, measureEdit);
}

async function measureMemoriEditing(app, url) {
  const lessonPanel = app.page.locator(SELECTORS.lesson);
  const openLesson = () =>
    app.measureMenuButton("Lesson", createElementCondition(SELECTORS.lesson));
  const openNextStep = () => app.measureClick(lessonPanel.locator("button").nth(1));
  async function exportSingleFile() {
    const latencyMs = await app.measureMenuButton(
      "Save as one file",
      createTextCondition(".html-export", "Saved"),
    );
    await app.pressKeys("Escape");
    return latencyMs;
  }

  await app.measureLoad(`${url}#deal=1989`);
  await app.recordMedian("The first Break in Memori", () => measureBreak(app), 1);
  await app.getButton("Back to the game").click();
  await app.getButton("Classroom").click();
  await measureLineEdits(app, "Change a line of Memori", (sampleIndex) => [
    220,
    `LIMIT=${sampleIndex}+5`,
  ]);
  await app.getLine(280).and(app.currentLine).waitFor();
  await app.recordMedian("A key in the changed Memori", (sampleIndex) =>
    app.measureKey(sampleIndex % 2 === 0 ? "ArrowRight" : "ArrowLeft"),
  );
  await app.recordMedian("Open the lesson", openLesson, 1);
  await lessonPanel.locator(".primary").click();
  await app.recordMedian("Set up its next step", openNextStep, 7);
  await app.recordMedian("Save as one file", exportSingleFile, 3);
}

async function measureProgramEditing(app, url, lineCount) {
  const programText = generateProgram(lineCount);
  const importProgram = () => app.measureDrop(programText, createTextCondition("h1", "BASIC"));
  const openClassroom = () =>
    app.measureButton("Classroom", createElementCondition(SELECTORS.listing));
  async function interruptLoop() {
    await app.page.waitForTimeout(300);
    const latencyMs = await app.measureKey("Pause", createStatusCondition("Break in"));
    await app.typeText("CONT\n");
    return latencyMs;
  }

  await app.measureLoad(url);
  await app.recordMedian("Open a .BAS", importProgram, 1);
  await app.status.getByText("NEXT").waitFor();
  await app.recordMedian("A key at its INPUT", () => app.measureKey("1"));
  await app.recordMedian("Break", () => measureBreak(app), 1);
  await app.recordMedian("Enter a line at the prompt", async (sampleIndex) => {
    await app.typeText(`15 B=${sampleIndex}`);
    return app.measureKey("Enter");
  });
  await app.typeText("RUN\n");
  await app.status.getByText("NEXT").waitFor();
  await app.recordMedian("Open the classroom", openClassroom, 1);
  await app.recordMedian("Back", () => app.measureKey("PageUp"));
  await app.recordMedian("Step", () => app.measureKey("PageDown"));
  await measureLineEdits(app, "Change a line", (sampleIndex) => [
    20 + 10 * sampleIndex,
    `B=${sampleIndex}+7`,
  ]);
  await app.measureLoad(`${url}#deal=1&loops_per_second=1000000`);
  await app.measureDrop(
    `${programText}\r\n${10 * lineCount} GOTO 10`,
    createTextCondition(SELECTORS.screenText, "ROW"),
  );
  await app.recordMedian("Break in an infinite loop at top speed", interruptLoop, 9);
}

export async function benchmarkProgramEditing(browser, site) {
  async function collectResults(measureScenario, ...args) {
    const app = await openTimedAppPage(browser, site);
    await measureScenario(app, ...args);
    await app.page.close();
    return app.results;
  }

  printHeader("To the end of the frame, ms", "Site", "Single file");
  printColumns(
    await collectResults(measureMemoriEditing, site.url),
    await collectResults(measureMemoriEditing, SINGLE_FILE_URL),
  );
  printHeader("To the end of the frame, ms", "100 lines", "1000 lines", "1000 lines, single file");
  printColumns(
    await collectResults(measureProgramEditing, site.url, 100),
    await collectResults(measureProgramEditing, site.url, 1000),
    await collectResults(measureProgramEditing, SINGLE_FILE_URL, 1000),
  );
}

const INFINITE_LOOP_PROGRAM = `10 DIM A(999)
20 FOR I=0 TO 999:A(I)=A(I)+I/3:S$=LEFT$(STR$(I)+S$,20):NEXT
30 N=N+1:LOCATE 1,1:PRINT N:GOTO 20`;
const STATEMENTS_PER_ITERATION = 3 * 1000 + 5;
const SAMPLE_TIMES_MINUTES = [1, 2, 5, 10];

export async function benchmarkInfiniteLoop(browser, site) {
  const app = await openTimedAppPage(browser, site);
  await app.measureLoad(`${site.url}#loops_per_second=1000000`);
  await app.dropFile("LOOP.BAS", INFINITE_LOOP_PROGRAM);
  const startMs = performance.now();
  const throughputs = [];
  const heapSizes = [];
  for (const elapsedMinutes of SAMPLE_TIMES_MINUTES) {
    await app.page.waitForTimeout(startMs + 60_000 * elapsedMinutes - performance.now());
    const statementCount = STATEMENTS_PER_ITERATION * Number(await app.screenText.textContent());
    throughputs.push((statementCount / (performance.now() - startMs) / 1000).toFixed(2));
    heapSizes.push((await app.getHeapMegabytes()).toFixed(1));
  }
  printHeader("Minutes in an infinite loop at top speed", ...SAMPLE_TIMES_MINUTES);
  printRow("Million statements a second", ...throughputs);
  printRow("Heap, MB", ...heapSizes);
  await app.page.close();
}
