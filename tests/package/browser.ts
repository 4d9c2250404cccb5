import { chromium, expect as expectPage } from "@playwright/test";
import { onTestFinished } from "vitest";
import { findChromium } from "../support/executables.ts";

/** Opens `url` in a new Chromium instance, which is closed when the test finishes. */
export async function openPage(url) {
  const browser = await chromium.launch({ executablePath: findChromium() });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ locale: "en" });
  await page.goto(url);
  return page;
}

export const expectStatus = (page, expectedText) =>
  expectPage(page.getByRole("status")).toContainText(expectedText, { timeout: 60_000 });
