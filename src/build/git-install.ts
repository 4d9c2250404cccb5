/**
 * Works around a bug in `npm install --global git+...` in npm 11, fixed in npm 12. npm passes
 * --global to the install that prepares its temporary clone, so the clone gets no devDependencies,
 * and the package's directory becomes a symlink to the clone, which npm then deletes.
 */
import { execSync } from "node:child_process";
import { existsSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { join, sep } from "node:path";
import manifest from "../../package.json" with { type: "json" };

const runNpm = (args: string): string => execSync(`npm ${args}`, { encoding: "utf8" }).trim();

if (!existsSync("node_modules")) {
  runNpm("ci --global=false --location=project --include=dev --ignore-scripts --prefix .");

  const projectPath = realpathSync(".");
  const cachePath = process.env.npm_config_cache;
  const isNpmClone =
    cachePath !== undefined && projectPath.startsWith(realpathSync(cachePath) + sep);
  const installPath = join(runNpm("root --global"), manifest.name);
  if (isNpmClone && existsSync(installPath) && realpathSync(installPath) === projectPath) {
    unlinkSync(installPath);
    mkdirSync(installPath);
  }
}
