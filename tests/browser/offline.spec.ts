/** Service worker registration, and the site on a failing network after the first visit. */
import { AppPage } from "./app-page.ts";
import { expect, test } from "./fixtures.ts";
import { ignoreRequest, resetConnection, sendLoginPage } from "./network-failures.ts";
import {
  ASSET_NAMES,
  expectLazyChunksToLoad,
  INDEX_HTML,
  installServiceWorker,
} from "./service-worker.ts";

test.use({ serviceWorkers: "allow" });

test("after one visit, every asset loads with the server stopped", async ({ app, page, site }) => {
  site.overrides.set("rom.toml", "sessions = 7");
  await installServiceWorker(app);
  site.stopServer();
  for (const relativeUrl of ["index.html", "?from=portal"]) {
    await page.goto(site.url + relativeUrl);
    await expect(app.status).toContainText("Sessions 0 of 7");
  }
  await expectLazyChunksToLoad(app);
  const fetchResults = await page.evaluate(
    (assetNames) =>
      Promise.all(assetNames.map(async (assetName) => (await fetch(`assets/${assetName}`)).ok)),
    ASSET_NAMES,
  );
  expect(fetchResults).not.toContain(false);
});

test("a return visit focuses the same element as a first visit", async ({ app, page, site }) => {
  const getFocusedHtml = () => page.evaluate(() => document.activeElement.cloneNode().outerHTML);
  await installServiceWorker(app);
  for (const urlParams of ["deal=1989", "game=memorama", "deal=1989&view=classroom", "deal=none"]) {
    const context = await page.context().browser().newContext({ locale: "en" });
    const firstVisitApp = await new AppPage(await context.newPage(), site).openPage(urlParams);
    await page.goto("about:blank");
    await app.openPage(urlParams);
    await expect(app.canvas).toBeVisible();
    await expect
      .poll(getFocusedHtml)
      .toBe(await firstVisitApp.page.evaluate(() => document.activeElement.cloneNode().outerHTML));
    await context.close();
  }
});

test("a return visit shows the loading indicator while rom.toml is pending", async ({
  app,
  page,
  site,
}) => {
  await installServiceWorker(app);
  site.overrides.set("rom.toml", () => {});
  await page.reload();
  await expect(app.loadingIndicator).toBeVisible();
  await expect(app.cells).toHaveCount(0);
  await expect(app.cells).toHaveCount(48);
});

test("the tab of the first visit loads lazy chunks after the server stops", async ({
  app,
  site,
}) => {
  await installServiceWorker(app);
  site.stopServer();
  await expectLazyChunksToLoad(app);
});

test("sw.js is requested only after the application has started", async ({ app, page, site }) => {
  const romRequest = Promise.withResolvers();
  site.overrides.set("rom.toml", romRequest.resolve);
  await page.goto(site.url);
  const response = await romRequest.promise;
  await page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve)));
  expect(site.network.requestedPaths).not.toContain("sw.js");
  response.end();
  await app.waitUntilStarted();
  await expect.poll(() => site.network.requestedPaths).toContain("sw.js");
});

test("Chromium reports the site as installable", async ({ playwright, launchOptions, site }) => {
  // An incognito context is never installable, so this test needs a persistent profile.
  const profileDirectory = test.info().outputPath("profile");
  const context = await playwright.chromium.launchPersistentContext(
    profileDirectory,
    launchOptions,
  );
  const page = await context.newPage();
  await installServiceWorker(new AppPage(page, site));
  const cdpSession = await context.newCDPSession(page);
  const { installabilityErrors } = await cdpSession.send("Page.getInstallabilityErrors");
  const { manifest } = await cdpSession.send("Page.getAppManifest");
  await context.close();
  expect(installabilityErrors).toEqual([]);
  expect(manifest).toMatchObject({ startUrl: site.url, scope: site.url });
});

test("a return visit requests only rom.toml and applies its new values", async ({ app, site }) => {
  site.headers["Cache-Control"] = "max-age=3600";
  await installServiceWorker(app);
  site.overrides.set("rom.toml", "sessions = 8");
  site.network.requestedPaths.length = 0;
  await app.reloadPage();
  await expect(app.status).toContainText("Sessions 0 of 8");
  expect(site.network.requestedPaths.filter((path) => path !== "sw.js")).toEqual(["rom.toml"]);
});

for (const [failureName, interceptRequest] of Object.entries({
  "resets the connection": resetConnection,
  "never responds": ignoreRequest,
  "returns a login page": sendLoginPage,
})) {
  test(`the cached rom.toml is used when the network ${failureName}`, async ({
    app,
    page,
    site,
  }) => {
    await installServiceWorker(app);
    site.overrides.set("rom.toml", "sessions = 8");
    await app.reloadPage();
    site.network.interceptRequest = interceptRequest;
    await page.goto("about:blank");
    await app.openPage();
    await expect(app.status).toContainText("Sessions 0 of 8");
    await expect(app.alert).toHaveCount(0);
  });
}

test("a 404 for rom.toml replaces the cached file and still applies offline", async ({
  app,
  page,
  site,
}) => {
  site.overrides.set("rom.toml", "sessions = 8");
  await installServiceWorker(app);
  site.overrides.set("rom.toml", 404);
  for (const interceptRequest of [undefined, resetConnection]) {
    site.network.interceptRequest = interceptRequest;
    await app.reloadPage();
    await expect(app.status).toContainText("Sessions 0 of 100");
    await expect(page.getByText("rom.toml did not arrive (HTTP 404)")).toBeVisible();
  }
});

test("other pages in the service worker's scope are fetched from the server", async ({
  app,
  page,
  site,
}) => {
  site.overrides.set("", "Welcome");
  await page.goto(`${site.url}index.html`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  for (const path of ["", "timetable.html", "maths/index.html"]) {
    site.overrides.set(path, `Today: ${path}`);
    await page.goto(site.url + path);
    await expect(page.locator("body")).toHaveText(`Today: ${path}`);
  }
  site.stopServer();
  await page.goto(`${site.url}index.html`);
  await expect(app.status).toContainText("Sessions 0");
});

test("the site works offline when the server redirects index.html and modifies the HTML", async ({
  app,
  page,
  site,
}) => {
  site.overrides.set("", `${INDEX_HTML.replaceAll("\n", "\r\n")}<!-- served at noon -->`);
  site.overrides.set("index.html", (response) => response.writeHead(301, { Location: "./" }).end());
  await installServiceWorker(app);
  site.stopServer();
  await page.goto(`${site.url}index.html`);
  await expect(app.status).toContainText("Sessions 0");
});

for (const [condition, setUpCondition] of Object.entries({
  "the browser does not support it": (page) =>
    page.addInitScript(() => delete Navigator.prototype.serviceWorker),
  "sw.js is missing": (_, site) => site.overrides.set("sw.js", 404),
  "the content security policy forbids it": (_, site) =>
    (site.headers["Content-Security-Policy"] = "worker-src 'none'"),
  "the page is sandboxed": (_, site) =>
    Object.assign(site.headers, {
      "Content-Security-Policy": "sandbox allow-scripts",
      "Access-Control-Allow-Origin": "*",
    }),
  "the URL has no trailing slash": (_, site) => (site.url = site.url.slice(0, -1)),
})) {
  test(`the game runs without a service worker when ${condition}`, async ({ page, site }) => {
    const pageErrors = [];
    page.on("pageerror", (error) => pageErrors.push(error));
    await setUpCondition(page, site);
    const app = await new AppPage(page, site).openPage();
    await expectLazyChunksToLoad(app);
    expect(pageErrors).toEqual([]);
  });
}

test("the single file registers no service worker, even when served over HTTP", async ({
  app,
  page,
  site,
}) => {
  await page.addInitScript(
    () => (navigator.serviceWorker.register = () => (window.hasRegistered = true)),
  );
  await page.goto(`${site.url}memori.html`);
  await expectLazyChunksToLoad(app);
  expect(await page.evaluate(() => window.hasRegistered)).toBeUndefined();
});
