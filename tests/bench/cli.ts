/** Compares each memori command's time to first output with Node's own startup time. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { getMedian, printHeader, printRow } from "./report.ts";

const CLI_PATH = "dist/cli/memori.js";
const TYPICAL_ROM_PATH = "tests/fixtures/release-1.0.0/class.toml";
const ROUND_COUNT = 11;

async function measureTimeToOutput(args) {
  const startMs = performance.now();
  const child = spawn(process.execPath, args);
  const exitPromise = once(child, "exit");
  await Promise.race([once(child.stdout, "data"), once(child.stderr, "data")]);
  const elapsedMs = performance.now() - startMs;
  child.kill();
  await exitPromise;
  return elapsedMs;
}

export async function benchmarkCli() {
  const temporaryDirectory = mkdtempSync(join(tmpdir(), "memori-"));
  const largeRomPath = join(temporaryDirectory, "large.toml");
  writeFileSync(
    largeRomPath,
    "# a comment\n".repeat(85_000) + readFileSync(TYPICAL_ROM_PATH, "utf8"),
  );
  const longListRomPath = join(temporaryDirectory, "long.toml");
  writeFileSync(longListRomPath, `symbols = [${"true,".repeat(200_000)}]`);
  const commands = Object.entries({
    "Node alone": ["-p", "1"],
    "`memori --version`": [CLI_PATH, "--version"],
    "`memori`, until it listens": [CLI_PATH, "--port", "0", "--rom", TYPICAL_ROM_PATH],
    "`memori listing`": [CLI_PATH, "listing", "--rom", TYPICAL_ROM_PATH],
    "`memori check`": [CLI_PATH, "check", TYPICAL_ROM_PATH],
    "`memori check`, a 1 MB file": [CLI_PATH, "check", largeRomPath],
    "`memori check`, refusing a 1 MB list": [CLI_PATH, "check", longListRomPath],
  }).map(([label, args]) => ({ label, args, samplesMs: [] }));

  for (let roundIndex = 0; roundIndex < ROUND_COUNT; roundIndex++) {
    for (const { args, samplesMs } of commands) samplesMs.push(await measureTimeToOutput(args));
  }
  printHeader("Command", "ms", "÷ Node alone");
  const baselineMs = getMedian(commands[0].samplesMs);
  for (const { label, samplesMs } of commands) {
    const medianMs = getMedian(samplesMs);
    printRow(label, medianMs.toFixed(0), (medianMs / baselineMs).toFixed(1));
  }
  rmSync(temporaryDirectory, { recursive: true });
}
