/** Prints the tables of docs/performance.md. Arguments select benchmarks by name; the default is all. */
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { findChromium } from "../support/executables.ts";
import { serveSite } from "../support/site-server.ts";
import { benchmarkBasicImplementations } from "./basic.ts";
import { benchmarkCli } from "./cli.ts";
import { benchmarkFeatures, benchmarkHeapGrowth } from "./features.ts";
import { benchmarkPeers } from "./peers.ts";
import { benchmarkInfiniteLoop, benchmarkProgramEditing } from "./program-editing.ts";

const BENCHMARKS = {
  peers: benchmarkPeers,
  features: benchmarkFeatures,
  "type-in": benchmarkProgramEditing,
  endless: benchmarkInfiniteLoop,
  basic: benchmarkBasicImplementations,
  heap: benchmarkHeapGrowth,
  command: benchmarkCli,
};

const site = await serveSite();
site.overrides.set("rom.toml", readFileSync("dist/rom.toml"));
const browser = await chromium.launch({ executablePath: findChromium() });
console.log(
  `Chromium ${browser.version()}, Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`,
);
const benchmarkNames = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
for (const benchmarkName of benchmarkNames) await BENCHMARKS[benchmarkName](browser, site);
await browser.close();
site.stopServer();
