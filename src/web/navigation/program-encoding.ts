/**
 * The value of `program=`: the format version, then base64url of the raw DEFLATE of JSON such as
 * `{"isWhole":true,"lines":[[10,"PRINT 1"]]}`. The format is released, and must stay readable.
 */
import { fromBase64url, toBase64url } from "@exodus/bytes/base64.js";
import * as v from "valibot";
import { MAX_LINE_LENGTH, MAX_LINE_NUMBER, MAX_PROGRAM_BYTES } from "../../basic/limits.ts";
import { getProgramSize } from "../../basic/source/lines.ts";
import type { ProgramSource } from "../../games/game.ts";
import {
  attachSource,
  createError,
  type ParseResult,
  type ValidationError,
} from "../../i18n/errors.ts";
import { createIntegerSchema } from "../../rom/rom.ts";

const FORMAT_VERSION = "1";
/** JSON escapes and UTF-8 expand a program by a factor of 4 at most. */
const MAX_ENCODED_LENGTH = 4 * MAX_PROGRAM_BYTES;

const payloadSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    isWhole: v.optional(v.boolean()),
    lines: v.array(
      v.tuple([
        createIntegerSchema([0, MAX_LINE_NUMBER]),
        v.pipe(v.string(), v.maxLength(MAX_LINE_LENGTH), v.regex(/^\P{Cc}*$/u)),
      ]),
    ),
  }),
);

export async function encodeProgram(source: ProgramSource): Promise<string> {
  const lines = source.lines.map(({ number, text }) => [number, text]);
  const json = JSON.stringify({ isWhole: source.isStandalone, lines });
  // Creating a Blob would block the main thread on a call to the browser process.
  const deflatedStream = new Response(json).body?.pipeThrough(new CompressionStream("deflate-raw"));
  const deflatedBytes = new Uint8Array(await new Response(deflatedStream).arrayBuffer());
  return FORMAT_VERSION + toBase64url(deflatedBytes);
}

/** Resolves to `undefined` as soon as the output exceeds `MAX_ENCODED_LENGTH`. */
async function inflatePayload(base64Url: string): Promise<string | undefined> {
  const reader = new Blob([fromBase64url(base64Url, { padding: "both" })])
    .stream()
    .pipeThrough(new DecompressionStream("deflate-raw"))
    .pipeThrough(new TextDecoderStream())
    .getReader();
  let json = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    json += chunk.value;
    if (json.length > MAX_ENCODED_LENGTH) return void reader.cancel();
  }
  return json;
}

const createFailure = (error: ValidationError) => ({
  value: undefined,
  errors: attachSource([error], { kind: "link" }),
});

export async function decodeProgram(
  program: string,
): Promise<ParseResult<ProgramSource | undefined>> {
  const tooLargeResult = createFailure(createError("programTooLarge", MAX_PROGRAM_BYTES / 1024));
  const corruptResult = createFailure(createError("corruptProgramLink"));
  if (!program.startsWith(FORMAT_VERSION)) return corruptResult;
  if (program.length > MAX_ENCODED_LENGTH) return tooLargeResult;

  const json = await inflatePayload(program.slice(FORMAT_VERSION.length)).catch(() => "");
  if (json === undefined) return tooLargeResult;
  const { success, output: payload } = v.safeParse(payloadSchema, json);
  if (!success) return corruptResult;
  const lines = payload.lines.map(([number, text]) => ({ number, text }));
  if (getProgramSize(lines) > MAX_PROGRAM_BYTES) return tooLargeResult;
  return { value: { isStandalone: payload.isWhole, lines }, errors: [] };
}
