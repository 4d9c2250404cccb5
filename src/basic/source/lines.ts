import type { SourceLine } from "../program.ts";

export const formatLine = ({ number, text }: SourceLine): string => `${number} ${text}`;

const compareLineNumbers = (a: SourceLine, b: SourceLine) => a.number - b.number;

const createLineMap = (lines: readonly SourceLine[]) =>
  new Map(lines.map((line) => [line.number, line]));

/** Enters each line of `patch` in order, as at the prompt: empty text deletes the line. */
export const applyPatch = (
  lines: readonly SourceLine[],
  patch: readonly SourceLine[],
): SourceLine[] =>
  [...createLineMap([...lines, ...patch]).values()]
    .filter(({ text }) => text.trim() !== "")
    .sort(compareLineNumbers);

/** Returns the minimal patch that transforms `oldLines` into `newLines`. */
export function diffLines(
  oldLines: readonly SourceLine[],
  newLines: readonly SourceLine[],
): SourceLine[] {
  const [oldLineMap, newLineMap] = [createLineMap(oldLines), createLineMap(newLines)];
  return [
    ...newLines.filter(({ number, text }) => oldLineMap.get(number)?.text !== text),
    ...oldLines.flatMap(({ number }) => (newLineMap.has(number) ? [] : [{ number, text: "" }])),
  ].sort(compareLineNumbers);
}

/** Returns the file size in bytes, with CRLF line endings. */
export const getProgramSize = (lines: readonly SourceLine[]): number =>
  lines.reduce((byteCount, line) => byteCount + formatLine(line).length + 2, 0);
