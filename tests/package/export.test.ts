/** Single-file export and the service worker under `npm start` and the memori command. */
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect as expectPage } from "@playwright/test";
import { expect, test } from "vitest";
import { AppPage } from "../browser/app-page.ts";
import { expectStatus, openPage } from "./browser.ts";
import { copyBuild, copySource, linkNodeModules } from "./checkout.ts";
import { createShell } from "./shell.ts";

const replaceInFile = (path, pattern, replacement) =>
  writeFileSync(path, readFileSync(path, "utf8").replace(pattern, replacement));

async function exportAndOpenFile(page, path) {
  const [download] = await Promise.all([
    page.waitForEvent("download", { timeout: 120_000 }),
    new AppPage(page).activateButton("Save as one file"),
  ]);
  await download.saveAs(path);
  await page.goto(pathToFileURL(path).href);
}

test("npm start registers no service worker, and exports the current source with the last valid ROM", async () => {
  const shell = createShell();
  copySource(shell.resolvePath());
  linkNodeModules(shell.resolvePath());
  const romPath = shell.resolvePath("assets/rom.toml");
  writeFileSync(romPath, "sessions = 7");
  const page = await openPage(await shell.startServer("npm", "start"));
  await expectStatus(page, "Sessions 0 of 7");
  replaceInFile(shell.resolvePath("src/main.ts"), /$/, 'document.body.dataset.edited = "true";');
  await expectPage(page.locator("body")).toHaveAttribute("data-edited", "true");
  await expectStatus(page, "Sessions 0 of 7");
  writeFileSync(romPath, "sessions = 0");
  await expectPage(page.getByRole("alert")).toContainText("sessions cannot be “0”");
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);

  await exportAndOpenFile(page, shell.resolvePath("export.html"));
  await expectStatus(page, "Sessions 0 of 7");
  await expectPage(page.locator("body")).toHaveAttribute("data-edited", "true");
});

test("the CLI serves a new version and a new ROM on the next load, and exports that ROM", async () => {
  const shell = createShell();
  copyBuild(shell.resolvePath());
  writeFileSync(shell.resolvePath("a.toml"), "sessions = 7");
  writeFileSync(shell.resolvePath("b.toml"), "sessions = 8");
  const startCliServer = (romPath, port) =>
    shell.startServer(process.execPath, "dist/cli/memori.js", "--rom", romPath, "--port", port);
  const serverUrl = await startCliServer("a.toml", "0");
  const page = await openPage(serverUrl);
  await page.waitForFunction(() => navigator.serviceWorker.controller);

  await shell.stopServer();
  await page.reload();
  await expectStatus(page, "Sessions 0 of 7");
  replaceInFile(shell.resolvePath("dist/index.html"), "<html", '<html data-version="next"');
  await startCliServer("b.toml", new URL(serverUrl).port);
  await page.reload();
  await expectStatus(page, "Sessions 0 of 8");
  await expectPage(page.locator("html")).toHaveAttribute("data-version", "next");

  await exportAndOpenFile(page, shell.resolvePath("export.html"));
  await expectStatus(page, "Sessions 0 of 8");
});
