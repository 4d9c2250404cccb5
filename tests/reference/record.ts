/** `npm run record` runs everything in PC-BASIC and updates the recordings. In CI it only compares. */
import { execFile, execFileSync } from "node:child_process";
import { existsSync, mkdtempDisposableSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompressSync } from "node:zlib";
import { test } from "vitest";
import { toBytes } from "../../src/basic/encoding.ts";
import { INKEY } from "../../src/hardware/keyboard.ts";
import { CASE_GROUPS, formatGroupHeader } from "./program-cases.ts";
import { getRecordingUrl, PYTHON_PATH, readRecording } from "./recordings.ts";
import { SCENARIOS } from "./scenarios.ts";
import { formatTranscriptHeader, getPolledKeys, getProgramBytes } from "./transcript.ts";

const EXEC_OPTIONS = { maxBuffer: 2 ** 28, encoding: "utf8" };

async function recordTranscript(driver) {
  using directory = mkdtempDisposableSync(join(tmpdir(), "memori-"));
  const programPath = join(directory.path, "MEMORI.BAS");
  const keysPath = join(directory.path, "keys.json");
  writeFileSync(programPath, getProgramBytes(driver));
  writeFileSync(keysPath, JSON.stringify(getPolledKeys(driver).map((key) => INKEY[key] ?? "")));
  const args = [join(import.meta.dirname, "record_transcript.py"), programPath, keysPath];
  const { stdout } = await promisify(execFile)(PYTHON_PATH, args, EXEC_OPTIONS);
  return `${formatTranscriptHeader(driver)}\n${stdout.trimEnd()}`;
}

function recordCases(testCases) {
  const input = JSON.stringify(
    testCases.map(({ lines, startsAtPrompt, inputs }) => ({
      lines: lines.map(toBytes),
      startsAtPrompt,
      inputs: inputs.map(toBytes),
    })),
  );
  const scriptPath = join(import.meta.dirname, "record_programs.py");
  const stdout = execFileSync(PYTHON_PATH, [scriptPath], { ...EXEC_OPTIONS, input });
  return `${formatGroupHeader(testCases)}\n${stdout.trimEnd()}`;
}

/** Returns whether the recording `name` equals `content` afterward. */
function updateRecording(name, content) {
  const url = getRecordingUrl(name);
  const isUpToDate = () => existsSync(url) && readRecording(name).join("\n") === content;
  if (!isUpToDate() && !process.env.CI) writeFileSync(url, brotliCompressSync(content));
  return isUpToDate();
}

test.concurrent.for(Object.keys(SCENARIOS))(
  "the recording of the scenario %s is up to date",
  async (name, { expect }) => {
    expect(updateRecording(name, await recordTranscript(SCENARIOS[name]()))).toBe(true);
  },
);

test.for(Object.keys(CASE_GROUPS))(
  "the recording of the programs in %s is up to date",
  (name, { expect }) => {
    expect(updateRecording(name, recordCases(CASE_GROUPS[name]))).toBe(true);
  },
);
