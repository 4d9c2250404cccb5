/** A page object that measures each input until the end of the frame that displays its effect. */
import { pathToFileURL } from "node:url";
import { AppPage } from "../browser/app-page.ts";
import { measureInputLatency, openInstrumentedTab } from "./measurement.ts";
import { getMedian } from "./report.ts";

const DEFAULT_SAMPLE_COUNT = 15;

export const SINGLE_FILE_URL = pathToFileURL("dist/memori.html").href;

// These two return a `conditionSource` for `measureInputLatency`.

export const createElementCondition = (selector) =>
  `() => () => document.querySelector('${selector}')`;

export const createTextCondition = (selector, text) =>
  `() => () => document.querySelector('${selector}')?.textContent.includes(${JSON.stringify(text)})`;

class TimedAppPage extends AppPage {
  /** Maps each measurement's label to its formatted result. */
  results = new Map();

  constructor(tab, site) {
    super(tab.page, site);
    this.getHeapMegabytes = tab.getHeapMegabytes;
  }

  /** Records the median of `sampleCount` calls of `takeSample`, and the longest task during them. */
  async recordMedian(label, takeSample, sampleCount = DEFAULT_SAMPLE_COUNT) {
    await this.page.evaluate(() => (window.longestTaskMs = 0));
    const samplesMs = [];
    for (let sampleIndex = 0; sampleIndex < sampleCount; sampleIndex++)
      samplesMs.push(await takeSample(sampleIndex));
    const longestTaskMs = await this.page.evaluate(() => window.longestTaskMs);
    const longTaskSuffix = longestTaskMs ? ` (blocks ${longestTaskMs})` : "";
    this.results.set(label, getMedian(samplesMs).toFixed(1) + longTaskSuffix);
  }

  async measureLoad(url) {
    await this.page.goto("about:blank");
    await this.page.goto(url);
    return this.page.evaluate(() => window.firstRenderTime);
  }

  measureKey(key, conditionSource) {
    return measureInputLatency(
      this.page,
      "keydown",
      () => this.page.keyboard.press(key),
      conditionSource,
    );
  }

  /** `widthFraction` is the horizontal position of the click in `locator`, from 0 to 1. */
  async measureClick(locator, conditionSource, widthFraction = 0.5, eventType = "click") {
    const { x, y, width, height } = await locator.boundingBox();
    const sendClick = () => this.page.mouse.click(x + widthFraction * width, y + height / 2);
    return measureInputLatency(this.page, eventType, sendClick, conditionSource);
  }

  measureButton(name, conditionSource) {
    return this.measureClick(this.getButton(name), conditionSource);
  }

  async measureMenuButton(name, conditionSource) {
    await this.openMenu();
    return this.measureButton(name, conditionSource);
  }

  measureDrop(programText, conditionSource) {
    return measureInputLatency(
      this.page,
      "drop",
      () => this.dropFile("A.BAS", programText),
      conditionSource,
    );
  }
}

export async function openTimedAppPage(browser, site) {
  const tab = await openInstrumentedTab(browser);
  await tab.page.addInitScript(
    `window.firstRenderTime = waitForFrame(() => document.querySelector("[role=gridcell]"))`,
  );
  return new TimedAppPage(tab, site);
}
