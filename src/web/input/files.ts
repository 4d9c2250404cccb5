/** Imports selected or dropped files: a .BAS file as a program, and any other as a ROM. */
import { MAX_PROGRAM_BYTES } from "../../basic/limits.ts";
import { attachSource, createError, type ParseResult } from "../../i18n/errors.ts";
import { MAX_ROM_FILE_BYTES, parseRomFile } from "../../rom/file.ts";
import type { App } from "../bootstrap/app.ts";

/** Notepad appends .txt by default. */
const PROGRAM_FILE_PATTERN = /\.bas(\.txt)?$/i;

/** Resolves to whether `file` is valid. */
export async function importFile(app: App, file: File): Promise<boolean> {
  if (PROGRAM_FILE_PATTERN.test(file.name)) return importProgram(app, file);
  const rom = await readFile(app, file, MAX_ROM_FILE_BYTES, parseRomFile);
  if (rom) await app.router.startAndDispatch({ kind: "setRom", rom });
  return rom !== undefined;
}

async function importProgram(app: App, file: File): Promise<boolean> {
  const parser = await app.chunkLoader.loadChunk(() => import("../../basic/source/read.ts"));
  const lines = parser && (await readFile(app, file, MAX_PROGRAM_BYTES, parser.parseProgramFile));
  if (!lines) return false;
  await app.router.startAndDispatch({ kind: "setSource", source: { isStandalone: true, lines } });
  return true;
}

/** Reports any errors to the user, and then resolves to `undefined`. */
async function readFile<Value>(
  { notifications }: App,
  file: File,
  maxBytes: number,
  parseBytes: (bytes: Uint8Array) => ParseResult<Value>,
): Promise<Value | undefined> {
  // The extra byte lets `parseBytes` detect an oversized file.
  const { value, errors } = await file
    .slice(0, maxBytes + 1)
    .arrayBuffer()
    .then((buffer) => parseBytes(new Uint8Array(buffer)))
    .catch((error: Error) => ({
      value: undefined,
      errors: [createError("fileReadFailed", error.message)],
    }));
  notifications.setErrors("importedFile", attachSource(errors, { kind: "file", name: file.name }));
  return errors.length === 0 ? value : undefined;
}

/** Sets no `accept` filter, because phones disable the file types that they do not recognize. */
export function openProgramPicker(app: App): void {
  const fileInput = document.createElement("input");
  fileInput.type = "file";
  fileInput.onchange = () => fileInput.files?.[0] && importProgram(app, fileInput.files[0]);
  fileInput.click();
}

/** Covers the whole page, because by default the browser navigates to a dropped file. */
export function listenForDroppedFiles(app: App): void {
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void importFile(app, file);
  });
}
