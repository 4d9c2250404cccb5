/** Compares the compiler, unthrottled and recording history, with wwwBASIC and PC-BASIC. */
import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { History, MAX_BATCH } from "../../src/engine/history.ts";
import { PYTHON_PATH } from "../reference/recordings.ts";
import { createProgram } from "../support/basic-driver.ts";
import { getMedian, printHeader, printRow } from "./report.ts";

const SAMPLE_COUNT = 5;
/** PC-BASIC is too slow for the full `iterationCount`, so its time is extrapolated from this one. */
const PCBASIC_ITERATION_COUNT = 2;

/** Each `body` does the same work in every iteration, so time is linear in `iterationCount`. */
const PROGRAMS = {
  "Whole numbers (a sieve)": {
    iterationCount: 1000,
    body: `
      30 C=0:FOR I=2 TO 1000:F(I)=1:NEXT I
      40 FOR I=2 TO 1000
      50 IF F(I)=0 THEN GOTO 80
      60 C=C+1:IF I>500 THEN GOTO 80
      70 FOR K=I+I TO 1000 STEP I:F(K)=0:NEXT K
      80 NEXT I`,
  },
  Fractions: {
    iterationCount: 1000,
    body: `
      30 X=.3:C=0:FOR I=1 TO 1000
      40 X=3.7*X*(1-X):C=C+SQR(X)/I
      50 NEXT I`,
  },
  Functions: {
    iterationCount: 500,
    body: `
      30 FOR I=1 TO 1000
      40 C=INT(RND(1)*6)+SIN(I)*ABS(I-500)+I^2
      50 NEXT I`,
  },
  "Doubles (#)": {
    iterationCount: 50,
    body: `
      30 X#=.3:C#=0:FOR I=1 TO 1000
      40 X#=3.5*X#*(1-X#):C#=C#+X#/I
      50 NEXT I`,
  },
  Strings: {
    iterationCount: 1000,
    body: `
      30 FOR I=1 TO 25:A$="":B$=""
      40 FOR K=1 TO 26:A$=A$+CHR$(64+K):NEXT K
      50 FOR K=1 TO LEN(A$):B$=MID$(A$,K,1)+B$:NEXT K
      60 IF LEFT$(B$,3)="ZYX" THEN C=C+LEN(RIGHT$(B$,5))
      70 NEXT I`,
  },
  Printing: {
    iterationCount: 1000,
    body: `
      30 FOR I=1 TO 300
      40 PRINT "ROW";I;"OF ROUND";R
      50 NEXT I`,
  },
};

const createProgramText = (body, iterationCount) =>
  `10 DIM F(1000)\n20 FOR R=1 TO ${iterationCount}${body.replace(/\n +/g, "\n")}\n90 NEXT R\n100 PRINT "DONE"\n`;

/** Uses CPU time instead of wall time to reduce the effect of other processes. */
function measureCpuMs(action) {
  const initialUsage = process.threadCpuUsage();
  action();
  const { user, system } = process.threadCpuUsage(initialUsage);
  return (user + system) / 1000;
}

/** Runs `text` with the page's batch size and checkpoints. Returns the number of statements executed. */
function runWithCompiler(text) {
  const program = createProgram(text);
  const history = new History(program);
  let statementCount = 0;
  while (history.waitReason.kind !== "input")
    statementCount += history.advance(MAX_BATCH).loopCount;
  const { status } = program.getView(history.current.state);
  if (!status.endsWith("DONE Ok"))
    throw new Error(`Expected the status to end with "DONE Ok", received "${status}"`);
  return statementCount;
}

/** Without a canvas, wwwBASIC has no screen buffer and passes each printed row to console.log. */
function runWithWwwBasic(text) {
  const originalLog = console.log;
  let lastRow;
  console.log = (row) => (lastRow = row === "BASIC END" ? lastRow : row);
  try {
    createRequire(import.meta.url)("wwwbasic").Basic(text);
  } finally {
    console.log = originalLog;
  }
  if (lastRow !== "DONE")
    throw new Error(`Expected wwwBASIC to print "DONE" last, received "${lastRow}"`);
}

const PCBASIC_TIMING_SCRIPT = `
import sys, time, pcbasic
with pcbasic.Session(input_streams=None, output_streams=None, video="cga") as session:
    session.execute("KEY OFF:WIDTH 40\\n" + sys.stdin.read())
    start = time.process_time()
    session.execute("RUN")
    print(1000 * (time.process_time() - start))
    assert b"DONE" in b"".join(map(b"".join, session.get_chars()))`;

const measurePcBasicMs = (input) =>
  Number(execFileSync(PYTHON_PATH, ["-c", PCBASIC_TIMING_SCRIPT], { input }));

export async function benchmarkBasicImplementations() {
  printHeader(
    "Program",
    "Statements a second, with history",
    "Ours",
    "wwwBASIC",
    "Ours ÷ wwwBASIC",
    "PC-BASIC ÷ ours",
  );
  for (const [name, { body, iterationCount }] of Object.entries(PROGRAMS)) {
    const text = createProgramText(body, iterationCount);
    const statementCount = runWithCompiler(text);
    const samplePairs = Array.from({ length: SAMPLE_COUNT }, () =>
      [runWithCompiler, runWithWwwBasic].map((runProgram) => measureCpuMs(() => runProgram(text))),
    );
    const [compilerMs, wwwBasicMs] = [0, 1].map((index) =>
      getMedian(samplePairs.map((pair) => pair[index])),
    );
    const pcBasicMs =
      measurePcBasicMs(createProgramText(body, PCBASIC_ITERATION_COUNT)) *
      (iterationCount / PCBASIC_ITERATION_COUNT);
    printRow(
      name,
      `${(statementCount / compilerMs / 1000).toFixed(1)} million`,
      `${compilerMs.toFixed(0)} ms`,
      `${wwwBasicMs.toFixed(0)} ms`,
      (compilerMs / wwwBasicMs).toFixed(2),
      (pcBasicMs / compilerMs).toFixed(0),
    );
  }
}
