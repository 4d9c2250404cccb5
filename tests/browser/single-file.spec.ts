/** The single file: dist/memori.html, and the copies that Save as one file exports. */
import { readFileSync, globSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { serializeUrlParams } from "../../src/app/url-params.ts";
import { parseRomFile } from "../../src/rom/file.ts";
import { ROM_1989 } from "../../src/rom/rom.ts";
import { fillTemplate } from "../../src/web/export/template.ts";
import { AppPage } from "./app-page.ts";
import { getBeeps, installAudioSpy } from "./audio-spy.ts";
import { expect, test } from "./fixtures.ts";
import { sendLoginPage } from "./network-failures.ts";
import { readStoredGames } from "./stored-games.ts";

let exportCount = 0;
const createOutputPath = () => test.info().outputPath(`handout ${exportCount++}.html`);

async function exportSingleFile(app, buttonName = "Save as one file") {
  const { name, bytes } = await app.downloadFile(buttonName);
  const path = createOutputPath();
  writeFileSync(path, bytes);
  return { name, path, html: bytes.toString() };
}

async function openFile(app, { path }, urlHash = "") {
  await app.page.goto("about:blank");
  await app.page.goto(pathToFileURL(path).href + urlHash);
  await app.waitUntilStarted();
}

const getEmbeddedParams = ({ html }) =>
  /<meta name="link" content="(.*?)"/.exec(html)[1].replaceAll("&#38;", "&");

test("dist/memori.html supports every feature from disk while offline", async ({
  app,
  page,
  context,
}) => {
  await context.setOffline(true);
  await installAudioSpy(page);
  const fileUrl = pathToFileURL("dist/memori.html").href;
  const embeddedRom = parseRomFile(readFileSync("dist/rom.toml")).value;
  await page.goto(fileUrl);
  await expect(app.status).toContainText(
    `Sessions 0 of ${embeddedRom.sessions}. Pairs 0 of ${embeddedRom.symbols.length}`,
  );
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Memori");

  await page.goto(fileUrl + serializeUrlParams({ deal: 1989, rom: ROM_1989 }));
  await expect(app.dealInput).toHaveValue("1989");
  await app.pressKeys("ArrowUp", "Enter");
  await expect.poll(() => getBeeps(page)).toHaveLength(1);
  await app.reloadPage();
  expect(await app.getFaceUpIndexes()).toEqual([0]);

  await app.getButton("Classroom").click();
  await app.getButton("Back").click();
  await expect(app.currentLine).toHaveText(/^880/);
  await app.getButton("Is 100 sessions generous?").click();
  await expect(page.getByText(/Mean 38\.\d/)).toBeVisible();
  await app.pressKeys("Escape");
  await app.getButton("Edit the ROM").click();
  expect((await app.downloadFile("Download MEMORI.BAS")).bytes.toString()).toContain(
    "RANDOMIZE 1989",
  );
  await app.pressKeys("Escape");
  await page.getByRole("link", { name: "Memorama" }).click();
  await expect(app.getButton("Start")).toBeVisible();
});

test("an exported file opens offline with the same ROM, deal and view", async ({
  app,
  page,
  context,
  site,
}) => {
  site.overrides.set("rom.toml", "sessions = 7");
  await app.openPage("deal=1989&view=classroom&symbols=3,4,5");
  const file = await exportSingleFile(app);
  expect(file.name).toBe("memori-1989.html");
  await expect(page.getByRole("dialog")).toContainText(
    /Saved memori-1989.html.*deal 1989.*this view/,
  );

  await context.setOffline(true);
  await openFile(app, file);
  await expect(app.currentLine).toContainText(/^10/);
  await expect(app.dealInput).toHaveValue("1989");
  await app.getButton("Run").click();
  await expect(app.status).toContainText("Sessions 0 of 7. Pairs 0 of 3");
  await expect(page.getByText("Use rom.toml")).toBeHidden();
  await expect(page.locator("meta[http-equiv]")).toHaveAttribute("content", /default-src 'none'/);
  expect(file.html).toContain(readFileSync("assets/font/NOTICE", "utf8"));
});

test("checkboxes control whether the export includes the deal and the view", async ({
  app,
  page,
}) => {
  await app.openPage("view=classroom");
  const deal = await app.dealInput.inputValue();
  expect(getEmbeddedParams(await exportSingleFile(app))).toBe("#lang=en&view=classroom");
  await page.getByRole("checkbox", { name: "Start with this deal" }).check();
  await page.getByRole("checkbox", { name: "this view" }).uncheck();
  expect(getEmbeddedParams(await exportSingleFile(app, "Save again"))).toBe(
    `#deal=${deal}&lang=en`,
  );
});

test("an exported file keeps its language under another browser locale", async ({
  app,
  browser,
  site,
}) => {
  await app.openPage();
  const file = await exportSingleFile(app);
  const page = await browser.newPage({ locale: "es" });
  await openFile(new AppPage(page, site), file);
  await expect(page.getByRole("status")).toContainText("Sessions 0 of 100");
  await page.close();
});

test("URL parameters override an exported file's, and incompatible ones are dropped", async ({
  app,
}) => {
  await app.openPage("deal=1989&view=classroom");
  const file = await exportSingleFile(app);
  await openFile(app, file, "#deal=5");
  await expect(app.dealInput).toHaveValue("5");
  await expect(app.currentLine).toBeVisible();
  await openFile(app, file, "#game=memorama");
  await expect(app.getButton("Start")).toBeVisible();
  await expect(app.dealInput).toHaveValue("1989");
  await expect(app.alert).toHaveCount(0);
});

test("an exported Memorama omits the players' names", async ({ app }) => {
  await app.openPage("game=memorama&players=Garazi,Unax");
  const file = await exportSingleFile(app);
  expect([file.name, getEmbeddedParams(file)]).toEqual(["memorama.html", "#game=memorama&lang=en"]);
  await openFile(app, file);
  await expect(app.getButton("Start")).toBeVisible();
});

test("re-exporting produces an identical file regardless of moves and DOM changes", async ({
  app,
  page,
}) => {
  await app.openPage("deal=1989");
  const firstExport = await exportSingleFile(app);
  let file = firstExport;
  for (const boxIndex of [0, 1, 2]) {
    await openFile(app, file);
    await app.clickBoxes(boxIndex);
    await expect.poll(() => readStoredGames(page)).not.toEqual([]);
    await page.evaluate(() => {
      document.head.prepend(document.createElement("script"), document.createElement("link"));
      document.querySelector("h1").innerHTML = "<font>Memoria</font>";
    });
    file = await exportSingleFile(app);
    expect(file.html === firstExport.html).toBe(true);
  }
});

test("an exported file can be exported again with different ROM values", async ({ app }) => {
  await app.openPage("sessions=7");
  await openFile(app, await exportSingleFile(app));
  await app.applyRomValues({ Sessions: "9" });
  await expect(app.status).toContainText("of 9");
  await openFile(app, await exportSingleFile(app));
  await expect(app.status).toContainText("Sessions 0 of 9");
});

test("markup in the embedded parameters and ROM is escaped", async ({ app, page }) => {
  const markup = `</script><!--$&$'"><b>&amp;`;
  const template = readFileSync(globSync("dist/assets/handout-*.txt")[0], "utf8");
  const path = createOutputPath();
  writeFileSync(
    path,
    fillTemplate(template, new TextEncoder().encode(`# ${markup}\nsessions = 7`), markup),
  );
  await openFile(app, { path });
  await expect(page.locator("meta[name=link]")).toHaveAttribute("content", markup);
  await expect(app.status).toContainText("Sessions 0 of 7");
});

test("export works at a URL without a trailing slash", async ({ app, page, site }) => {
  await page.goto(`${site.url.slice(0, -1)}#sessions=7`);
  await openFile(app, await exportSingleFile(app));
  await expect(app.status).toContainText("Sessions 0 of 7");
});

test("export fails if the template request returns a login page, and Save again retries", async ({
  app,
  page,
  site,
}) => {
  await app.openPage("view=classroom");
  await app.currentLine.waitFor();
  const downloads = [];
  page.on("download", (download) => downloads.push(download));
  site.network.interceptRequest = sendLoginPage;
  await app.activateButton("Save as one file");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("could not be made");
  site.network.interceptRequest = undefined;
  await exportSingleFile(app, "Save again");
  expect(downloads).toHaveLength(1);
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("export works offline", async ({ app, page, site }) => {
    await app.openPage("sessions=7");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    site.stopServer();
    await app.reloadPage();
    await openFile(app, await exportSingleFile(app));
    await expect(app.status).toContainText("Sessions 0 of 7");
  });
});

test("edited lines survive two exports, and </script> in a REM is escaped", async ({
  app,
  page,
}) => {
  const remarkLine = `20 REM </script><!-- $& <img src=x onerror=alert(1)>`;
  await app.openPage("deal=1989&view=classroom");
  await app.editLine(20, remarkLine);
  await expect(page.getByText("A changed program")).toBeVisible();
  await openFile(app, await exportSingleFile(app));
  await app.editLine(400, "400 SOUND 440,1");
  await expect(page.getByText("2 lines differ")).toBeVisible();
  await openFile(app, await exportSingleFile(app));
  await expect(app.editedLines).toContainText([remarkLine, "400 SOUND 440,1"]);

  await app.getButton("Put all back").click();
  await expect(app.editedLines).toHaveCount(0);
  await app.reloadPage();
  await app.currentLine.waitFor();
  await expect(app.editedLines).toHaveCount(0);
});
