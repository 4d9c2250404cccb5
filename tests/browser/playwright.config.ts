import { defineConfig } from "@playwright/test";
import { findChromium } from "../support/executables.ts";

export default defineConfig({
  outputDir: "../../test-results",
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 10_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    viewport: { width: 1366, height: 768 },
    // A service worker would bypass `page.route` and `site.overrides`. Specs that need one allow it.
    serviceWorkers: "block",
    locale: "en-GB",
    actionTimeout: 15_000,
    launchOptions: { executablePath: findChromium() },
  },
});
