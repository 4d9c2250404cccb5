/** Compares Memori with wwwBASIC, a plain canvas and pixi alone, interleaved in one run. */
import { readFileSync } from "node:fs";
import { build } from "vite";
import { createCharacterRomPlugin, createPixiTreeShakingPlugin } from "../../src/build/display.ts";
import { AppPage, SELECTORS } from "../browser/app-page.ts";
import { createThrottledSender } from "../support/site-server.ts";
import { measureInputLatency, openInstrumentedTab } from "./measurement.ts";
import { getMedian, printHeader, printRow } from "./report.ts";

const ROUND_COUNT = 5;
const KEYS_PER_ROUND = 30;
const IDLE_ROUND_COUNT = 3;

const WWWBASIC_HTML = `<!doctype html><link rel="icon" href="data:,"><script src="wwwbasic.js"></script><script type="text/basic">
SCREEN 0: WIDTH 40: CLS
X = 1: COLOR 14: LOCATE 1, X: PRINT CHR$(219);
DO
  K$ = INKEY$
  IF K$ <> "" THEN
    LOCATE 1, X: PRINT " ";
    IF K$ = "ArrowRight" THEN X = X + 1
    IF K$ = "ArrowLeft" THEN X = X - 1
    LOCATE 1, X: PRINT CHR$(219);
  END IF
LOOP
</script><body>`;

const BASELINE_HTML = `<!doctype html><link rel="icon" href="data:,"><body style="margin:0">
<canvas width="320" height="200" style="width:981px;height:736px;image-rendering:pixelated"></canvas><script>
const context = document.querySelector("canvas").getContext("2d", { alpha: false });
let x = 0;
const fillCell = (color) => ((context.fillStyle = color), context.fillRect(8 * x, 0, 8, 8));
fillCell("#ff5");
addEventListener("keydown", ({ key }) => (fillCell("#000"), (x += key === "ArrowRight" ? 1 : -1), fillCell("#ff5")));
let blinkCount = 0;
if (location.hash) setInterval(() => ((context.fillStyle = blinkCount++ % 2 ? "#000" : "#ff5"), context.fillRect(0, 96, 8, 8)), 267);
</script>`;

const BARE_PIXI_HTML = `<!doctype html><link rel="icon" href="data:,"><script type="module" src="pixi.js"></script>
<body style="margin:0"><canvas style="width:981px;height:736px"></canvas>`;

async function buildBarePixiScript() {
  const { output } = await build({
    configFile: false,
    logLevel: "warn",
    plugins: [createCharacterRomPlugin(), createPixiTreeShakingPlugin()],
    build: { write: false, rolldownOptions: { input: "tests/bench/bare-pixi.ts" } },
  });
  return output[0].code;
}

/** `scanlineFraction` is the relative height of a pixel row that crosses the cursor and nothing that blinks. */
const TARGETS = [
  { name: "Memori", path: "", scanlineFraction: 25 / 200 },
  { name: "wwwBASIC", path: "wwwbasic.html", scanlineFraction: 0.02 },
  { name: "Floor", path: "floor.html", scanlineFraction: 0.02 },
  { name: "Floor, blinking", path: "floor.html#blinking", scanlineFraction: 0.02 },
  { name: "pixi alone", path: "pixi.html", scanlineFraction: 0.02 },
];

/** Returns the source of a function that finds the offset of the scanline's first yellow pixel, or -1. */
const createCursorFinderSource = (scanlineFraction) => `() => {
  const canvas = document.querySelector("canvas");
  if (!canvas?.width || document.querySelector("${SELECTORS.startupError}")) return -1;
  const { data } = canvas.getContext("2d").getImageData(0, ${scanlineFraction} * canvas.height, canvas.width, 1);
  return data.findIndex((red, offset) => offset % 4 === 0 && red > 200 && data[offset + 1] > 200 && data[offset + 2] < 150);
}`;

const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 750e3 / 8,
};

async function measureLoadOnSlowCpu({ page, cdpSession }, { url, scanlineFraction }) {
  await cdpSession.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(
    `window.firstRenderTime = waitForFrame(() => (${createCursorFinderSource(scanlineFraction)})() >= 0)`,
  );
  await page.goto(url);
  return page.evaluate(() => window.firstRenderTime);
}

/** Throttles the server, because DevTools throttling does not apply to a service worker's requests. */
async function measureReturnVisit(tab, scenario) {
  const { page, cdpSession } = tab;
  const { network } = scenario.site;
  const initialBytes = network.sentBytes;
  await page.goto(scenario.url);
  await page.waitForTimeout(3000);
  const totalKilobytes = (network.sentBytes - initialBytes) / 1000;
  // Stopping the page and its workers makes the second visit a cold start.
  await page.goto("about:blank");
  await cdpSession.send("ServiceWorker.enable");
  await cdpSession.send("ServiceWorker.stopAllWorkers");
  network.sendBody = createThrottledSender(SLOW_NETWORK);
  const returnVisitMs = await measureLoadOnSlowCpu(tab, scenario);
  network.sendBody = undefined;
  return { returnVisitMs, totalKilobytes };
}

async function measureFirstVisit(tab, scenario) {
  const { page, cdpSession } = tab;
  await cdpSession.send("Network.enable");
  await cdpSession.send("Network.emulateNetworkConditions", SLOW_NETWORK);
  const firstVisitMs = await measureLoadOnSlowCpu(tab, scenario);
  await page.waitForTimeout(1500);
  const resourceTimings = await page.evaluate(() =>
    performance
      .getEntries()
      .filter((entry) => "encodedBodySize" in entry)
      .map((entry) => entry.toJSON()),
  );
  const firstLoadBytes = resourceTimings
    .filter((timing) => timing.responseEnd <= firstVisitMs)
    .reduce((sum, timing) => sum + timing.encodedBodySize, 0);
  return { firstVisitMs, firstLoadKilobytes: firstLoadBytes / 1000 };
}

/** Returns the milliseconds for which the main thread is busy during the next 10 s. */
async function measureBusyTime({ page, getMetric }) {
  const initialTaskSeconds = await getMetric("TaskDuration");
  await page.waitForTimeout(10_000);
  return 1000 * ((await getMetric("TaskDuration")) - initialTaskSeconds);
}

async function measureKeyLatencies(page, scanlineFraction) {
  const cursorMovedCondition = `() => {
    const findCursor = ${createCursorFinderSource(scanlineFraction)};
    const initialOffset = findCursor();
    return () => findCursor() !== initialOffset && findCursor() >= 0;
  }`;
  const latenciesMs = [];
  for (let keyIndex = 0; keyIndex < KEYS_PER_ROUND; keyIndex++) {
    const key = keyIndex % 2 === 0 ? "ArrowRight" : "ArrowLeft";
    latenciesMs.push(
      await measureInputLatency(
        page,
        "keydown",
        () => page.keyboard.down(key),
        cursorMovedCondition,
      ),
    );
    await page.keyboard.up(key);
  }
  return latenciesMs;
}

async function measureIdleAndKeys(tab, { url, scanlineFraction, roundIndex, site }) {
  const { page } = tab;
  await page.goto(url);
  await page.waitForTimeout(1500);
  const metrics = { heapMegabytes: await tab.getHeapMegabytes() };
  if (roundIndex < IDLE_ROUND_COUNT) metrics.idleBusyMs = await measureBusyTime(tab);
  if (roundIndex === 0) {
    await page.waitForTimeout(22_000);
    metrics.longIdleBusyMs = await measureBusyTime(tab);
  }
  metrics.keyLatencyMs = await measureKeyLatencies(page, scanlineFraction);
  if (url !== site.url) return { ...metrics, keyLatencyWithEffectsMs: metrics.keyLatencyMs };
  await new AppPage(page).activateButton("Scanlines");
  return { ...metrics, keyLatencyWithEffectsMs: await measureKeyLatencies(page, scanlineFraction) };
}

const METRIC_LABELS = {
  keyLatencyMs: "Key to the end of the frame that shows it, ms",
  keyLatencyWithEffectsMs: "The same with our scanlines and glow, ms",
  idleBusyMs: "Main thread busy in 10 idle seconds, ms",
  longIdleBusyMs: "The same after 30 s with no input, ms",
  firstLoadKilobytes: "Gzipped before the first input, kB",
  totalKilobytes: "The same with background downloads, kB",
  firstVisitMs: "First screen, slow network and CPU, ms",
  returnVisitMs: "Return visit, the same, from a host that sets no caching, ms",
  heapMegabytes: "Heap, MB",
};

export async function benchmarkPeers(browser, site) {
  site.overrides.set("wwwbasic.html", WWWBASIC_HTML).set("floor.html", BASELINE_HTML);
  site.overrides.set("wwwbasic.js", readFileSync("node_modules/wwwbasic/wwwbasic.js"));
  site.overrides.set("pixi.html", BARE_PIXI_HTML).set("pixi.js", await buildBarePixiScript());
  const samplesByTarget = TARGETS.map(() => []);
  for (let roundIndex = 0; roundIndex < ROUND_COUNT; roundIndex++) {
    for (const [targetIndex, { path, scanlineFraction }] of TARGETS.entries()) {
      const scenario = { url: site.url + path, scanlineFraction, roundIndex, site };
      for (const takeSample of [measureFirstVisit, measureReturnVisit, measureIdleAndKeys]) {
        const tab = await openInstrumentedTab(browser);
        samplesByTarget[targetIndex].push(await takeSample(tab, scenario));
        await tab.page.close();
      }
    }
  }

  const targetNames = TARGETS.map(({ name }) => name);
  printHeader("Measure", ...targetNames, "wwwBASIC ÷ Memori", "Memori ÷ pixi alone");
  for (const [metricName, label] of Object.entries(METRIC_LABELS)) {
    const medians = samplesByTarget.map((samples) =>
      getMedian(samples.flatMap((sample) => sample[metricName] ?? [])),
    );
    const [memoriMedian, wwwBasicMedian] = medians;
    const medianRatios = [wwwBasicMedian / memoriMedian, memoriMedian / medians.at(-1)];
    printRow(
      label,
      ...medians.map((median) => median.toFixed(1)),
      ...medianRatios.map((ratio) => ratio.toFixed(2)),
    );
  }
}
