import {
  cpSync,
  existsSync,
  globSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { expect, test } from "vitest";
import { copySource, linkNodeModules } from "./checkout.ts";
import { createShell } from "./shell.ts";

const ROM_ERROR_MESSAGE =
  "assets/rom.toml: Line 1: sessions cannot be “0”. Write a whole number from 1 to 9999.\n";

function createBuiltCheckout(romText) {
  const shell = createShell();
  copySource(shell.resolvePath());
  linkNodeModules(shell.resolvePath());
  cpSync("dist", shell.resolvePath("dist"), { recursive: true });
  writeFileSync(shell.resolvePath("assets/rom.toml"), romText);
  return shell;
}

test("with an invalid ROM, the build prints the error and writes no file", () => {
  const shell = createBuiltCheckout("sessions = 0");
  const getModificationTimes = () =>
    globSync(shell.resolvePath("dist/**")).map((path) => [path, statSync(path).mtimeMs]);
  const originalTimes = getModificationTimes();
  expect(shell.runCommand("npm", "run", "--silent", "build")).toMatchObject({
    status: 1,
    stderr: ROM_ERROR_MESSAGE,
  });
  expect(getModificationTimes()).toEqual(originalTimes);
});

test("with an invalid ROM, the prepare script builds the CLI and preserves the single file", () => {
  const shell = createBuiltCheckout("sessions = 0");
  rmSync(shell.resolvePath("dist/cli"), { recursive: true });
  expect(shell.runCommand("npm", "run", "prepare")).toMatchObject({
    status: 0,
    stderr: expect.stringContaining(ROM_ERROR_MESSAGE),
  });
  expect(
    readFileSync(shell.resolvePath("dist/memori.html")).equals(readFileSync("dist/memori.html")),
  ).toBe(true);
  expect(shell.runOrThrow(process.execPath, "dist/cli/memori.js", "listing")).toContain(
    "RANDOMIZE",
  );
});

test("the build copies a valid ROM to dist, embeds it in the single file and deletes stale files", () => {
  const shell = createBuiltCheckout("sessions = 7");
  writeFileSync(shell.resolvePath("dist/old.js"), "");
  shell.runOrThrow("npm", "run", "build");
  expect(readFileSync(shell.resolvePath("dist/rom.toml"), "utf8")).toBe("sessions = 7");
  expect(
    readFileSync(shell.resolvePath("dist/memori.html"), "utf8").includes(btoa("sessions = 7")),
  ).toBe(true);
  expect(existsSync(shell.resolvePath("dist/old.js"))).toBe(false);
});
