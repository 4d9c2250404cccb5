/** Runs the documented install commands with each major version of npm that supports Node 26. */
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect as expectPage } from "@playwright/test";
import { beforeAll, describe, expect, test } from "vitest";
import { expectStatus, openPage } from "./browser.ts";
import { copySource, linkNodeModules } from "./checkout.ts";
import { createShell } from "./shell.ts";

/** Each function prepares the package and returns the arguments for `npm install`. */
const PACKAGE_SOURCES = {
  "npm pack's tarball"(shell) {
    linkNodeModules(shell.resolvePath("source"));
    return [`./${shell.runOrThrow("npm", "pack", "./source").split("\n").at(-1)}`];
  },
  "a git URL"(shell) {
    const runGit = (...args) => shell.runOrThrow("git", "-C", "source", ...args);
    runGit("init");
    runGit("add", ".");
    runGit("-c", "user.name=test", "-c", "user.email=test@localhost", "commit", "-m", "Copy");
    return ["--allow-git=all", `git+${pathToFileURL(shell.resolvePath("source")).href}`];
  },
};

const INSTALL_SCOPES = {
  globally: { options: ["--global"], binPath: "tools/bin/memori" },
  locally: { options: [], binPath: "tools/node_modules/.bin/memori" },
};

describe.for([11, 12])("in npm %i", (majorVersion) => {
  let npmDirectory;
  beforeAll(() => {
    npmDirectory = mkdtempSync(join(tmpdir(), "memori-npm-"));
    execFileSync("npm", ["install", "--prefix", npmDirectory, `npm@${majorVersion}`], {
      cwd: npmDirectory,
    });
    return () => rmSync(npmDirectory, { recursive: true });
  }, 300_000);

  function createShellWithNpm() {
    const shell = createShell(join(npmDirectory, "node_modules", ".bin"));
    expect(shell.runOrThrow("npm", "--version")).toMatch(new RegExp(`^${majorVersion}\\.`));
    return shell;
  }

  test.for([
    ["globally", "npm pack's tarball"],
    ["globally", "a git URL"],
    ["locally", "a git URL"],
  ])("installed %s from %s, memori serves the game", async ([scopeName, sourceName]) => {
    const { options, binPath } = INSTALL_SCOPES[scopeName];
    const shell = createShellWithNpm();
    copySource(shell.resolvePath("source"));
    shell.runOrThrow(
      "npm",
      "install",
      ...options,
      "--prefix",
      "tools",
      ...PACKAGE_SOURCES[sourceName](shell),
    );
    writeFileSync(shell.resolvePath("rom.toml"), "sessions = 40");
    const cliPath = shell.resolvePath(binPath);
    const page = await openPage(
      await shell.startServer(cliPath, "--rom", "rom.toml", "--port", "0"),
    );

    await expectStatus(page, "Sessions 0 of 40");
    await page.keyboard.press("Enter");
    await expectPage(page.getByRole("gridcell").first()).toHaveAttribute("aria-label", /code/);
    await page.getByRole("button", { name: "Classroom" }).click();
    await expectPage(page.locator("[aria-current=step]")).toContainText("280");
    expect(existsSync(resolve(realpathSync(cliPath), "../../memori.html"))).toBe(true);
  });

  test("npm ci && npm start reports an invalid ROM, and restarts the game on each valid edit", async () => {
    const shell = createShellWithNpm();
    copySource(shell.resolvePath());
    const writeRom = (text) => writeFileSync(shell.resolvePath("assets", "rom.toml"), text);
    writeRom("pause = 2.500");
    shell.runOrThrow("npm", "ci");
    const page = await openPage(await shell.startServer("npm", "start"));
    await expectPage(page.getByRole("alert")).toContainText("thousands", { timeout: 60_000 });

    writeRom("sessions = 7\r\nsymbols = [3, 4, 5]\r\n");
    await expectStatus(page, "Sessions 0 of 7. Pairs 0 of 3");
    await page.keyboard.press("Enter");
    writeRom("sessions = 0");
    await expectPage(page.getByRole("alert")).toContainText("sessions cannot be “0”");
    await expectStatus(page, /code \d.*Sessions 0 of 7/);
    writeRom("sessions = 8");
    await expectStatus(page, /^Sessions 0 of 8/);
    expect(await page.getByRole("alert").count()).toBe(0);

    await page.getByRole("link", { name: "Memorama" }).click();
    await page.getByRole("button", { name: "Start" }).click();
    await page.getByLabel("Name of player 1").fill("Ane");
    await page.getByRole("button", { name: "Edit the ROM" }).click();
    await page.getByLabel("Pitch").fill("44");
    writeRom("sessions = 9\nsymbols = [3, 4]");
    await expectPage(page.getByLabel("Sessions (line")).toHaveValue("9");
    await expectPage(page.getByLabel("Pitch")).toHaveValue("44");
    await expectPage(page.getByLabel("Name of player 1")).toHaveValue("Ane");
  });
});
