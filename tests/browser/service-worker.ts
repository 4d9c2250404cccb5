/** Helpers for the specs that run with the service worker enabled. */
import { globSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { expect } from "@playwright/test";

export const INDEX_HTML = readFileSync("dist/index.html", "utf8");
export const ASSET_NAMES = globSync("dist/assets/*").map((path) => basename(path));

/** Starts an update check and waits until the newest worker is activated or redundant. */
export const updateServiceWorker = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state))
      await new Promise((resolve) => (worker.onstatechange = resolve));
  });

/** Opens the site and waits until its service worker controls the page. */
export async function installServiceWorker(app) {
  await app.openPage();
  await app.page.waitForFunction(
    () => navigator.serviceWorker.controller?.scriptURL === new URL("sw.js", location).href,
  );
  // The page's own update check must finish first, or it could find a release that the test publishes.
  await updateServiceWorker(app.page);
}

/** Opens the classroom and Memorama, whose chunks are loaded on demand. */
export async function expectLazyChunksToLoad(app) {
  await app.getButton("Classroom").click();
  await expect(app.currentLine).toBeVisible();
  await app.page.getByRole("link", { name: "Memorama" }).click();
  await expect(app.getButton("Start")).toBeVisible();
  await expect(app.getButton("Retry")).toHaveCount(0);
}
