/** The Playwright fixtures and the game parameters that the specs share. */
import { test as baseTest, expect } from "@playwright/test";
import { serveSite } from "../support/site-server.ts";
import { AppPage } from "./app-page.ts";
import { ChunkRouter } from "./chunks.ts";

export { expect };

export const SMALL_ROM = { symbols: [3, 4, 5, 6] };
export const SMALL_GAME_PARAMS = "deal=1989&symbols=3,4,5,6";

/** URL parameters that start each game at its table. In deal 1989, boxes 2 and 28 are a pair. */
export const GAME_PARAMS = {
  Memori: "deal=1989",
  Memorama: "game=memorama&deal=1989&players=Ane,Jon",
};

export const test = baseTest.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's dependencies from this pattern.
  async site({}, use) {
    const site = await serveSite();
    await use(site);
    site.stopServer();
  },

  /** Depends on `site` so that the server is still running during the final assertion. */
  async chunks({ page, site: _site }, use) {
    const chunks = new ChunkRouter(page);
    await use(chunks);
    await chunks.expectRoutesHit();
  },

  /** Fails the test on an uncaught exception, a CSP violation or a request to another host. */
  async app({ page, site }, use) {
    const pageErrors = [];
    page.on("pageerror", (error) => pageErrors.push(error.stack));
    page.on("console", (message) => {
      if (/Content Security/.test(message.text())) pageErrors.push(message.text());
    });
    page.on("request", (request) => {
      if (/^https?:\/\/(?!127\.0\.0\.1:)/.test(request.url())) pageErrors.push(request.url());
    });
    await use(new AppPage(page, site));
    expect(pageErrors).toEqual([]);
  },
});
