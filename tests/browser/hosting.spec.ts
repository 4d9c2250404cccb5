/** Web server configurations, iframes, and browser restrictions on the page. */
import { readFileSync } from "node:fs";
import { AppPage, SELECTORS } from "./app-page.ts";
import { getBeeps, installAudioSpy } from "./audio-spy.ts";
import { expect, test } from "./fixtures.ts";

async function openInIframe(page, site, attributes = "") {
  const escapedHtml = readFileSync("dist/memori.html", "utf8")
    .replaceAll("&", "&amp;")
    .replaceAll('"', "&quot;");
  site.overrides.set(
    "course.html",
    `<iframe width=1300 height=700 ${attributes} srcdoc="${escapedHtml}"></iframe>`,
  );
  await page.goto(`${site.url}course.html`);
  return new AppPage(page.frames()[1], site);
}

test("the content security policy allows no other host and no eval", async ({ page, site }) => {
  await new AppPage(page, site).openPage();
  const policy = await page.locator("meta[http-equiv]").getAttribute("content");
  expect(policy).toContain("default-src 'none'");
  const sources = policy.split(";").flatMap((directive) => directive.trim().split(" ").slice(1));
  expect(sources.filter((source) => !/^('(none|self|sha256-.*)'|data:)$/.test(source))).toEqual([]);
});

test("the game, sound, font and rom.toml work under the policy default-src 'self'", async ({
  page,
  site,
}) => {
  site.headers["Content-Security-Policy"] = "default-src 'self'";
  site.overrides.set("rom.toml", "sessions = 7");
  await installAudioSpy(page);
  const app = await new AppPage(page, site).openPage();
  await app.pressKeys("ArrowUp", "Enter");
  await expect(app.status).toContainText(/code.*Sessions 0 of 7/);
  await expect.poll(() => getBeeps(page)).toHaveLength(1);
  const fontResponse = page.waitForResponse(/\.png$/);
  await app.getButton("Edit the ROM").click();
  expect((await fontResponse).ok()).toBe(true);
});

test("the game works at a URL without a trailing slash", async ({ app, page, site }) => {
  site.overrides.set("rom.toml", "sessions = 7");
  await page.goto(`${site.url.slice(0, -1)}#view=classroom`);
  await app.getButton("Run").click();
  await expect(app.status).toContainText("Sessions 0 of 7");
  await expect(page.locator("body")).toHaveCSS("display", "grid");
  await expect(app.alert).toHaveCount(0);
});

for (const statusCode of [403, 404]) {
  test(`HTTP ${statusCode} for rom.toml selects the 1989 values and shows a note instead of an alert`, async ({
    app,
    page,
    site,
  }) => {
    site.overrides.set("rom.toml", statusCode);
    await app.openPage();
    await expect(app.status).toContainText("Sessions 0 of 100");
    await expect(page.getByText(`rom.toml did not arrive (HTTP ${statusCode})`)).toBeVisible();
    await expect(app.alert).toHaveCount(0);
  });
}

test("web.config gives IIS a MIME type for .toml", () => {
  expect(readFileSync("dist/web.config", "utf8")).toContain('<mimeMap fileExtension=".toml"');
});

for (const attributes of ["", 'sandbox="allow-scripts"']) {
  test(`the application works in <iframe srcdoc ${attributes}>, which has no URL`, async ({
    app,
    page,
    site,
  }) => {
    const embeddedApp = await openInIframe(page, site, attributes);
    await embeddedApp.clickBoxes(3);
    await embeddedApp.getButton("New game").click();
    await expect.poll(embeddedApp.getFaceUpIndexes).toEqual([]);
    await embeddedApp.getButton("Undo").click();
    await expect.poll(embeddedApp.getFaceUpIndexes).toEqual([3]);
    await embeddedApp.applyRomValues({ Sessions: "9" });
    await embeddedApp.getButton("Classroom").click();
    await expect(embeddedApp.page.getByText("LIMIT=9")).toBeVisible();
    await embeddedApp.page.getByRole("link", { name: "Memorama" }).click();
    await expect(embeddedApp.getButton("Start")).toBeVisible();
    await embeddedApp.getButton("Edit the ROM").click();
    await embeddedApp.getButton("Copy link").click();
    await expect(embeddedApp.page.getByText("has no address")).toBeVisible();
    expect(app.page.url()).toBe(`${site.url}course.html`);
  });
}

for (const sandbox of ["allow-scripts", "allow-scripts allow-same-origin"]) {
  test(`with sandbox=${sandbox}, blocked printing and downloads fall back to a text dialog`, async ({
    page,
    site,
  }) => {
    const embeddedApp = await openInIframe(page, site, `sandbox="${sandbox}"`);
    await embeddedApp.getButton("Classroom").click();
    await embeddedApp.getButton("Print").click();
    const listingDialog = embeddedApp.page.getByRole("dialog", { name: "MEMORI.BAS" });
    await expect(listingDialog).toContainText("does not allow printing");
    await expect(listingDialog.getByRole("textbox")).toHaveValue(/^10 REM[^]*1250 RETURN\s*$/);
    await listingDialog.getByRole("button", { name: "Close" }).click();
    await embeddedApp.getButton("Edit the ROM").click();
    await embeddedApp.getButton("Download rom.toml").click();
    const romDialog = embeddedApp.page.getByRole("dialog", { name: "rom.toml" });
    await expect(romDialog).toContainText("does not allow downloads");
    await expect(romDialog.getByRole("textbox")).toHaveValue(/sessions = /);
  });
}

test("the URL is updated later if pushState throws, as it does under Safari's rate limit", async ({
  app,
  page,
}) => {
  await app.openPage();
  await page.evaluate(() => {
    history.pushState = () => {
      delete history.pushState;
      throw new DOMException("More than 100 times per 10 seconds", "SecurityError");
    };
  });
  await app.dealInput.fill("1989");
  await app.pressKeys("Enter");
  await app.playTurn([2, 28]);
  await expect(app.status).toContainText("Pairs 1");
  await expect(page).toHaveURL(/#deal=1989$/);
});

test("the panels update after browser translation, and the listing is not translated", async ({
  app,
  page,
}) => {
  // Chrome's translator replaces each text node with two nested <font> elements.
  const translatePage = () =>
    page.evaluate(() => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const textNodes = [];
      while (walker.nextNode()) textNodes.push(walker.currentNode);
      for (const textNode of textNodes) {
        if (
          !textNode.data.trim() ||
          !textNode.parentElement.translate ||
          textNode.parentElement.closest("font")
        )
          continue;
        const fontElement = document.createElement("font");
        fontElement.appendChild(document.createElement("font")).append(`«${textNode.data}»`);
        textNode.replaceWith(fontElement);
      }
    });
  await app.openPage("deal=1989&view=classroom");
  await app.currentLine.waitFor();
  for (const lineNumber of [20, 30, 40]) {
    await translatePage();
    await app.pressKeys("s");
    await expect(app.explanation).toContainText(`Line ${lineNumber}`);
  }
  await expect(app.explanation).toContainText("Sets the pairs");
  await expect(page.locator(`.line font, ${SELECTORS.variables} font`)).toHaveCount(0);

  await page.getByRole("button", { name: "Edit the ROM" }).click();
  await translatePage();
  await page.getByLabel("Pause, in loops").fill("4000");
  await page.getByRole("button", { name: "Digits" }).click();
  await expect(page.getByRole("dialog")).toContainText(/lasts 2 s.*Chosen: 10/);
});
