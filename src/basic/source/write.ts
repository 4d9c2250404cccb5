import { utf8fromStringLoose } from "@exodus/bytes/utf8.js";
import { encodeText, getCharacterCode } from "../../hardware/code-page.ts";
import type { SourceLine } from "../program.ts";
import { formatLine } from "./lines.ts";

/** LF, CR and EOF have glyphs on the screen, but are delimiters in a file. */
const RESERVED_CODES = [10, 13, 26];

const isEncodable = (character: string) =>
  !RESERVED_CODES.includes(getCharacterCode(character) ?? 26);

export const formatProgram = (lines: readonly SourceLine[]): string =>
  lines.map((line) => `${formatLine(line)}\n`).join("");

/** Encodes `lines` as code page 437 for GW-BASIC, or as UTF-8 with a BOM if that is lossy. */
export function serializeProgram(lines: readonly SourceLine[]): Uint8Array<ArrayBuffer> {
  if (lines.every(({ text }) => Array.from(text).every(isEncodable)))
    return Uint8Array.from(lines.flatMap((line) => [...encodeText(formatLine(line)), 13, 10]));
  return Uint8Array.from(
    utf8fromStringLoose(`\ufeff${formatProgram(lines).replaceAll("\n", "\r\n")}`),
  );
}
