/**
 * Builds the site, the single file and the CLI into dist/.
 * --installing: continues after an invalid ROM, so that `npm start` can display the error.
 * --print-template: only builds the single-file template, and writes it to stdout.
 */
import { existsSync, globSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "vite";
import { getCatalog } from "../cli/command-line.ts";
import { loadRom } from "../cli/rom-file.ts";
import { formatError } from "../i18n/errors.ts";
import { convertPageToTemplate, fillTemplate } from "../web/export/template.ts";
import { readRomAsset, ROM_PATH } from "./rom.ts";

async function printTemplate(): Promise<void> {
  const result = await build({ logLevel: "warn", mode: "single-file", build: { write: false } });
  const htmlAsset =
    "output" in result && result.output.find(({ fileName }) => fileName === "index.html");
  if (!htmlAsset || htmlAsset.type !== "asset")
    throw new Error("Expected index.html in the output");
  process.stdout.write(convertPageToTemplate(String(htmlAsset.source)));
}

async function writeSingleFile(): Promise<void> {
  const [templatePath = ""] = globSync("dist/assets/handout-*.txt");
  const template = readFileSync(templatePath, "utf8");
  writeFileSync("dist/memori.html", fillTemplate(template, await readRomAsset()));
}

async function buildDist(): Promise<void> {
  const { errors } = await loadRom(existsSync(ROM_PATH) ? ROM_PATH : undefined);
  for (const error of errors) console.error(formatError(error, getCatalog()));
  const isRomValid = errors.length === 0;
  if (!isRomValid && !process.argv.includes("--installing")) return void (process.exitCode = 1);
  // An embedded ROM cannot be corrected later, so an invalid one preserves the previous single file.
  await build({ logLevel: "warn", build: { emptyOutDir: isRomValid } });
  if (isRomValid) await writeSingleFile();
  await build({ logLevel: "warn", mode: "cli" });
}

await (process.argv.includes("--print-template") ? printTemplate() : buildDist());
