import { parseNavigationState, serializeNavigationState } from "../../app/navigation-state.ts";
import type { HistoryAdapter } from "../../app/router.ts";
import {
  findMisplacedKey,
  parseUrlParams,
  serializeUrlParams,
  type UrlParams,
} from "../../app/url-params.ts";
import { IS_SINGLE_FILE, mergeEmbeddedParams } from "../export/embedded-data.ts";
import { readSessionItem, writeSessionItem } from "../storage/session-storage.ts";

/** Safari throws after 100 history updates in a few seconds, and accepts them again later. */
const RETRY_DELAY_MS = 3000;

/** Returns an absolute URL that others can open, or `undefined` in a `srcdoc` frame, which has none. */
export function createAbsoluteUrl(urlParams: UrlParams): string | undefined {
  if (!/^(https?|file):/.test(location.href)) return undefined;
  const url = new URL(location.href);
  url.hash = "";
  if (findMisplacedKey(url.search)) url.search = "";
  return url.href + serializeUrlParams(urlParams);
}

/** Chromium drops the state of a history entry whose URL changed while it was reloading. */
function preserveEntryAcrossReloads(): void {
  addEventListener("pagehide", () => {
    writeSessionItem("address", JSON.stringify([history.state, location.href]));
  });
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const backup = navigation?.type === "reload" && !history.state && readSessionItem("address");
  const [state, url] = JSON.parse(backup || "[]") as [unknown?, string?];
  if (state) history.replaceState(state, "", url);
}

export function createHistoryAdapter(): HistoryAdapter {
  let retryTimer: number | undefined;
  preserveEntryAcrossReloads();
  const adapter: HistoryAdapter = {
    readEntry() {
      clearTimeout(retryTimer);
      const hash = IS_SINGLE_FILE ? mergeEmbeddedParams(location.hash) : location.hash;
      const url = parseUrlParams(hash, location.search);
      return { url, state: parseNavigationState(history.state) };
    },
    writeEntry(state, update) {
      clearTimeout(retryTimer);
      const method = update === "push" ? "pushState" : "replaceState";
      const url = update === "stateOnly" ? undefined : createAbsoluteUrl(state.urlParams);
      try {
        history[method](serializeNavigationState(state), "", url?.replace(/#$/, ""));
      } catch {
        retryTimer = window.setTimeout(() => adapter.writeEntry(state, update), RETRY_DELAY_MS);
      }
    },
  };
  return adapter;
}
