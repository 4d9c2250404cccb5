/** Locates installed browsers and drivers. The tests never download one. */
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Returns the path in `environmentVariable` if it is set, or else the first of `commandNames` on PATH. */
export function findExecutable({ commandNames, environmentVariable, debianPackage }) {
  const configuredPath = process.env[environmentVariable];
  const searchDirectories = process.env.PATH.split(delimiter);
  const candidatePaths = configuredPath
    ? [configuredPath]
    : commandNames.flatMap((commandName) =>
        searchDirectories.map((directory) => join(directory, commandName)),
      );
  const executablePath = candidatePaths.find(existsSync);
  if (executablePath) return executablePath;
  const reason = configuredPath
    ? `${configuredPath} does not exist`
    : `${commandNames[0]} is not on PATH`;
  throw new Error(
    `${reason}. Install Debian's ${debianPackage}, or set ${environmentVariable} to its path.`,
  );
}

export const findChromium = () =>
  findExecutable({
    commandNames: ["chromium", "chromium-browser", "google-chrome"],
    environmentVariable: "CHROMIUM",
    debianPackage: "chromium",
  });
