/** Copies the project or its build, so that a test can modify the copy. */
import { cpSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";

const EXCLUDED_NAMES = [".git", "node_modules", "dist", "test-results"];

export function copySource(targetDirectory) {
  for (const name of readdirSync(".").filter((entry) => !EXCLUDED_NAMES.includes(entry))) {
    cpSync(name, resolve(targetDirectory, name), { recursive: true });
  }
}

/** Avoids running `npm ci` in `targetDirectory`. */
export const linkNodeModules = (targetDirectory) =>
  symlinkSync(resolve("node_modules"), resolve(targetDirectory, "node_modules"));

/** Copies dist/ with the package.json that Node needs to load the CLI as an ES module. */
export function copyBuild(targetDirectory) {
  cpSync("dist", resolve(targetDirectory, "dist"), { recursive: true });
  writeFileSync(resolve(targetDirectory, "package.json"), '{ "type": "module" }');
}
