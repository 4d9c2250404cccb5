import { parseUrlParams } from "../../app/url-params.ts";

/** A build-time constant, so the site's bundle omits the code that only the single file needs. */
export const IS_SINGLE_FILE = import.meta.env.MODE === "single-file";

/** An embedded `seats` or `best` applies only to the embedded `players` or `deal`. */
const PARENT_PARAM_NAMES: Record<string, string> = { seats: "players", best: "deal" };

const splitParams = (hash: string): string[] => hash.replace(/^#/, "").split("&").filter(Boolean);
const countErrors = (hash: string): number => parseUrlParams(hash).errors.length;

/** Appends each parameter embedded in the single file, unless `hash` sets it or conflicts with it. */
export function mergeEmbeddedParams(hash: string): string {
  const embeddedHash = document.querySelector<HTMLMetaElement>("meta[name=link]")?.content ?? "";
  const urlParams = new URLSearchParams(hash.slice(1));
  return splitParams(embeddedHash).reduce((mergedHash, param) => {
    const [name = ""] = param.split("=");
    if (urlParams.has(name) || urlParams.has(PARENT_PARAM_NAMES[name] ?? name)) return mergedHash;
    const candidateHash = `#${[...splitParams(mergedHash), param].join("&")}`;
    return countErrors(candidateHash) > countErrors(mergedHash) ? mergedHash : candidateHash;
  }, hash);
}
