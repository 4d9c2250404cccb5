/** The Brotli-compressed output of PC-BASIC. The first line of each holds a hash of its input. */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { brotliDecompressSync } from "node:zlib";

export const PYTHON_PATH = process.env.PCBASIC_PYTHON ?? "/usr/bin/python3";

export const computeHash = (content) => createHash("sha256").update(content).digest("hex");

export const getRecordingUrl = (name) => new URL(`recordings/${name}.txt.br`, import.meta.url);

export const readRecording = (name) =>
  brotliDecompressSync(readFileSync(getRecordingUrl(name)))
    .toString()
    .trimEnd()
    .split("\n");
