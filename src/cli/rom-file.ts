import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { attachSource, type CliError, createError } from "../i18n/errors.ts";
import { MAX_ROM_FILE_BYTES, parseRomFile } from "../rom/file.ts";
import { type Rom, ROM_1989 } from "../rom/rom.ts";

/** Reads at most `MAX_ROM_FILE_BYTES` + 1 bytes, which is enough to reject an oversized file. */
export const readRomBytes = (romPath: string): Promise<Buffer> =>
  buffer(createReadStream(romPath, { end: MAX_ROM_FILE_BYTES }));

/** Returns the 1989 values if `romPath` is undefined. */
export async function loadRom(
  romPath?: string,
): Promise<{ rom: Rom; errors: readonly CliError[] }> {
  if (romPath === undefined) return { rom: ROM_1989, errors: [] };
  const source = { kind: "file", name: romPath } as const;
  try {
    const { value, errors } = parseRomFile(await readRomBytes(romPath));
    return { rom: value, errors: attachSource(errors, source) };
  } catch (readError) {
    const { code = "" } = readError as NodeJS.ErrnoException;
    const error =
      code === "ENOENT" ? createError("fileNotFound") : createError("fileUnreadable", code);
    return { rom: ROM_1989, errors: [{ ...error, source }] };
  }
}
