import templateUrl from "virtual:template-url";
import { serializeUrlParams, type UrlParams } from "../../app/url-params.ts";
import type { FeatureMessages } from "../../i18n/messages.ts";
import { serializeRom } from "../../rom/file.ts";
import type { Rom } from "../../rom/rom.ts";
import { IS_SINGLE_FILE } from "./embedded-data.ts";
import { createTemplate, fillTemplate, isTemplate } from "./template.ts";

const FETCH_TIMEOUT_MS = 60_000;

/** Error messages are language-neutral, because the export dialog quotes them in a translation. */
async function loadTemplate(): Promise<string> {
  const shellHtml = document.querySelector<HTMLMetaElement>("meta[name=shell]")?.content;
  const scriptText = document.getElementById("program")?.textContent;
  if (IS_SINGLE_FILE && shellHtml && scriptText) return createTemplate(shellHtml, scriptText);
  const response = await fetch(templateUrl, { signal: AbortSignal.timeout(FETCH_TIMEOUT_MS) });
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  const html = await response.text();
  // A captive portal also responds with status 200.
  if (!isTemplate(html)) throw new Error("HTML");
  return html;
}

/** Embeds `rom` as the file's rom.toml, and `urlParams` without its ROM overrides. */
export async function buildSingleFile(
  rom: Rom,
  urlParams: UrlParams,
  romFileMessages: FeatureMessages["romFile"],
): Promise<string> {
  const romText = serializeRom(rom, romFileMessages);
  const hash = serializeUrlParams({ ...urlParams, rom: {} });
  return fillTemplate(await loadTemplate(), new TextEncoder().encode(romText), hash);
}
