/** Browser instrumentation that is identical for every page under measurement. */
import { setTimeout } from "node:timers/promises";

/** Runs in the page, before the page's own scripts. */
function installInstrumentation() {
  const MAX_FRAME_COUNT = 600;

  // A message posted from an animation frame callback arrives after the main thread finishes that frame.
  const waitForFrameEnd = () =>
    new Promise((resolve) =>
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now());
        port2.postMessage(0);
      }),
    );

  /** Returns the end time of the first frame after which `predicate` holds, excluding its own cost. */
  window.waitForFrame = async (predicate) => {
    for (let frameIndex = 0; frameIndex < MAX_FRAME_COUNT; frameIndex++) {
      const frameEndMs = await waitForFrameEnd();
      if (predicate()) return frameEndMs;
    }
    throw new Error(`${predicate} was false for ${MAX_FRAME_COUNT} frames at ${location.href}`);
  };

  window.longestTaskMs = 0;
  new PerformanceObserver((entryList) => {
    for (const { duration } of entryList.getEntries())
      window.longestTaskMs = Math.max(window.longestTaskMs, duration);
  }).observe({ type: "longtask" });
}

export async function openInstrumentedTab(browser) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, locale: "en" });
  await page.addInitScript(installInstrumentation);
  const cdpSession = await page.context().newCDPSession(page);
  await cdpSession.send("Performance.enable");
  async function getMetric(name) {
    const { metrics } = await cdpSession.send("Performance.getMetrics");
    return metrics.find((metric) => metric.name === name).value;
  }
  async function getHeapMegabytes() {
    await cdpSession.send("HeapProfiler.collectGarbage");
    return (await getMetric("JSHeapUsedSize")) / 1e6;
  }
  return { page, cdpSession, getMetric, getHeapMegabytes };
}

/**
 * Returns the milliseconds from the timestamp of the `eventType` event that `sendInput` causes to the
 * end of the first frame that satisfies a predicate. `conditionSource` is the source code of a
 * function that is called in the page before the input and returns that predicate.
 */
export async function measureInputLatency(
  page,
  eventType,
  sendInput,
  conditionSource = "() => () => true",
) {
  await page.evaluate(`(() => {
    const predicate = (${conditionSource})();
    window.inputLatency = new Promise((resolve) =>
      addEventListener("${eventType}", ({ timeStamp }) => waitForFrame(predicate).then((frameEndMs) => resolve(frameEndMs - timeStamp)), { once: true, capture: true }));
  })()`);
  // The random delay prevents inputs from synchronizing with the frame rate.
  await setTimeout(90 + 40 * Math.random());
  await sendInput();
  await setTimeout(60);
  return page.evaluate(() => window.inputLatency);
}
