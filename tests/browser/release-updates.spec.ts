/** How the service worker installs a new release and manages its caches. */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { AppPage } from "./app-page.ts";
import { getChunkPattern } from "./chunks.ts";
import { expect, test } from "./fixtures.ts";
import { sendLoginPage } from "./network-failures.ts";
import {
  ASSET_NAMES,
  expectLazyChunksToLoad,
  INDEX_HTML,
  installServiceWorker,
  updateServiceWorker,
} from "./service-worker.ts";

test.use({ serviceWorkers: "allow" });

const getCacheNames = (page) => page.evaluate(() => caches.keys());
const countReleaseCaches = async (page) =>
  (await getCacheNames(page)).filter((cacheName) => cacheName.includes("release")).length;
const getReleaseName = (page) => page.locator("body").getAttribute("data-release");

/** Replaces the site with a release in which the hash in every asset's name is different. */
function publishRelease(site, releaseName) {
  const getNewAssetName = (assetName) =>
    assetName.replace(/.{3}(?=.{5}\.\w+$)/, releaseName.slice(0, 3));
  const replaceAssetNames = (text) =>
    ASSET_NAMES.reduce(
      (result, assetName) => result.replaceAll(assetName, getNewAssetName(assetName)),
      text,
    );
  for (const assetName of ASSET_NAMES) {
    const bytes = readFileSync(`dist/assets/${assetName}`);
    site.overrides.set(`assets/${assetName}`, 404);
    site.overrides.set(
      `assets/${getNewAssetName(assetName)}`,
      assetName.endsWith(".png") ? bytes : replaceAssetNames(String(bytes)),
    );
  }
  site.overrides.set(
    "index.html",
    replaceAssetNames(INDEX_HTML).replace(/<body[^>]*/, `$& data-release="${releaseName}"`),
  );
  const revision = createHash("md5").update(INDEX_HTML).digest("hex");
  site.overrides.set(
    "sw.js",
    replaceAssetNames(readFileSync("dist/sw.js", "utf8")).replace(revision, releaseName),
  );
}

test("reloading a single tab activates a new release and deletes the old cache", async ({
  app,
  page,
  site,
}) => {
  await installServiceWorker(app);
  publishRelease(site, "second");
  await page.addInitScript(() => {
    window.controllerChanged = new Promise(
      (resolve) => (navigator.serviceWorker.oncontrollerchange = resolve),
    );
  });
  await app.reloadPage();
  await app.clickBoxes(3);
  await page.evaluate(() => window.controllerChanged.then(() => {}));
  expect([await getReleaseName(page), await app.getFaceUpIndexes()]).toEqual([null, [3]]);
  await app.reloadPage();
  expect([await getReleaseName(page), await app.getFaceUpIndexes()]).toEqual(["second", [3]]);
  await expect.poll(() => countReleaseCaches(page)).toBe(1);
});

test("an open tab still loads its own chunks after two newer releases", async ({
  app,
  context,
  page,
  site,
}) => {
  await installServiceWorker(app);
  const otherApp = new AppPage(await context.newPage(), site);
  await otherApp.openPage();
  for (const releaseName of ["second", "third"]) {
    publishRelease(site, releaseName);
    await updateServiceWorker(otherApp.page);
    await otherApp.reloadPage();
    expect(await getReleaseName(otherApp.page)).toBe(releaseName);
  }
  await expectLazyChunksToLoad(otherApp);
  await page.bringToFront();
  await expectLazyChunksToLoad(app);
  expect(await getReleaseName(page)).toBe(null);
});

for (const [defect, pathPattern, override] of [
  ["a chunk is missing", getChunkPattern("panels"), 404],
  ["a chunk is a login page", getChunkPattern("panels"), sendLoginPage],
  ["index.html is stale", /index\.html/, INDEX_HTML],
]) {
  test(`a release is not installed while ${String(defect)}`, async ({ app, page, site }) => {
    await installServiceWorker(app);
    publishRelease(site, "second");
    // `site.overrides` also holds the previous release's assets, as 404s.
    const paths = [...site.overrides.keys()].filter(
      (path) => pathPattern.test(path) && site.overrides.get(path) !== 404,
    );
    expect(paths).toHaveLength(1);
    site.overrides.set(paths[0], override);
    await updateServiceWorker(page);
    await app.reloadPage();
    expect([await getReleaseName(page), await countReleaseCaches(page)]).toEqual([null, 1]);
    await updateServiceWorker(page);
    publishRelease(site, "second");
    await updateServiceWorker(page);
    await app.reloadPage();
    expect(await getReleaseName(page)).toBe("second");
  });
}

test("two copies on one origin cache their ROMs and releases separately", async ({
  app,
  page,
  site,
}) => {
  site.overrides.set("rom.toml", "sessions = 7").set("copy/rom.toml", "sessions = 8");
  const secondCopy = new AppPage(page, { url: `${site.url}copy/` });
  await installServiceWorker(secondCopy);
  await installServiceWorker(app);
  publishRelease(site, "second");
  await updateServiceWorker(page);
  await app.reloadPage();
  await expect.poll(() => countReleaseCaches(page)).toBe(2);
  site.stopServer();
  await secondCopy.openPage();
  await expect(secondCopy.status).toContainText("Sessions 0 of 8");
  expect(await getReleaseName(page)).toBe(null);
  await app.openPage();
  await expect(app.status).toContainText("Sessions 0 of 7");
});

test("the cache is repopulated after another application deletes it", async ({ app, page }) => {
  await installServiceWorker(app);
  for (const cacheName of await getCacheNames(page))
    await page.evaluate((cacheKey) => caches.delete(cacheKey), cacheName);
  await app.reloadPage();
  await expect.poll(() => countReleaseCaches(page)).toBe(1);
});
