import { fromBase64 } from "@exodus/bytes/base64.js";
import pTimeout from "p-timeout";
import { attachSource, createError, type ParseResult } from "../../i18n/errors.ts";
import { createRomFailure, MAX_ROM_FILE_BYTES, parseRomFile } from "../../rom/file.ts";
import { type Rom, ROM_1989 } from "../../rom/rom.ts";
import { IS_SINGLE_FILE } from "../export/embedded-data.ts";
import { isHtml, isMemoriPage } from "../service-worker/responses.ts";

const FETCH_TIMEOUT_MS = 10_000;
/** IIS returns 404 for an unknown file type, and S3 returns 403 for a missing file. */
const MISSING_FILE_STATUSES = [403, 404, 410];

/** Called if the host has no rom.toml, in which case the result is `ROM_1989`. */
type MissingRomHandler = (reason: string) => void;

/** The request that index.html starts. Unset if the host's security policy blocks inline scripts. */
declare const earlyRom: { readonly url: string; readonly response: Promise<Response> } | undefined;

/** Loads the ROM that is embedded in the single file, or else the site's rom.toml. */
export async function loadPageRom(onMissing: MissingRomHandler): Promise<ParseResult<Rom>> {
  if (IS_SINGLE_FILE) {
    const base64 = document.querySelector<HTMLMetaElement>("meta[name=rom]")?.content ?? "";
    return attachFileName(parseRomFile(fromBase64(base64)));
  }
  // The script's URL gives the site's directory even if the page's URL has no trailing slash.
  const { href } = new URL("../rom.toml", import.meta.env.DEV ? location.origin : import.meta.url);
  const earlyResponse = typeof earlyRom === "object" && earlyRom.url === href && earlyRom.response;
  return receiveRom(earlyResponse || fetch(href, { cache: "no-cache" }), onMissing);
}

export async function receiveRom(
  pendingResponse: Promise<Response>,
  onMissing: MissingRomHandler,
): Promise<ParseResult<Rom>> {
  const romFile = await pTimeout(
    pendingResponse.then((response) => readResponse(response, onMissing)),
    { milliseconds: FETCH_TIMEOUT_MS, message: `> ${FETCH_TIMEOUT_MS / 1000} s` },
  ).catch((error: Error) => createRomFailure(createError("fetchFailed", error.message)));
  return attachFileName(romFile);
}

/** The messages that it throws are shown to the user, as the reason in `fetchFailed`. */
async function readResponse(
  response: Response,
  onMissing: MissingRomHandler,
): Promise<ParseResult<Rom>> {
  function reportMissingFile(reason: string): ParseResult<Rom> {
    onMissing(reason);
    return { value: ROM_1989, errors: [] };
  }
  const { status, headers } = response;
  if (MISSING_FILE_STATUSES.includes(status)) return reportMissingFile(`HTTP ${status}`);
  if (!response.ok) throw new Error(`HTTP ${status}`);
  if (Number(headers.get("Content-Length")) > MAX_ROM_FILE_BYTES) {
    void response.body?.cancel();
    return createRomFailure(createError("romFileTooLarge"));
  }
  const bytes = new Uint8Array(await response.arrayBuffer());
  const text = new TextDecoder().decode(bytes);
  if (!isHtml(text)) return parseRomFile(bytes);
  // Some hosts serve index.html for any missing file. Other HTML, such as a captive portal, is an error.
  if (isMemoriPage(text)) return reportMissingFile("HTML");
  throw new Error("HTML");
}

const attachFileName = ({ value, errors }: ParseResult<Rom>): ParseResult<Rom> => ({
  value,
  errors: attachSource(errors, { kind: "file", name: "rom.toml" }),
});
