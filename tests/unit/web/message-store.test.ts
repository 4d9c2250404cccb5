import { signal } from "@preact/signals-core";
import { expect, test, vi, afterEach } from "vitest";
import { MESSAGES } from "../../../src/i18n/catalogs.ts";
import { CATALOG_MODULES } from "../../../src/i18n/messages.ts";
import { ChunkLoader } from "../../../src/web/bootstrap/chunk-loader.ts";
import { MessageStore } from "../../../src/web/bootstrap/message-store.ts";

afterEach(() => vi.restoreAllMocks());

async function createStore() {
  const store = new MessageStore();
  const selectedLanguage = signal("en");
  await store.start(selectedLanguage, new ChunkLoader());
  return { store, selectedLanguage };
}

test("a language change does not download feature messages before a feature needs them", async () => {
  const { store, selectedLanguage } = await createStore();
  const importFeatures = vi.spyOn(CATALOG_MODULES, "importFeatures");
  selectedLanguage.value = "eu";
  await expect.poll(() => store.messages.value.language).toBe("eu");
  expect(importFeatures).not.toHaveBeenCalled();
});

test("core and feature messages switch together if a feature loads during a language change", async () => {
  const { store, selectedLanguage } = await createStore();
  const coreDownload = Promise.withResolvers();
  vi.spyOn(CATALOG_MODULES, "importCore").mockReturnValueOnce(coreDownload.promise);
  selectedLanguage.value = "eu";
  await store.loadFeatureMessages();

  const states = [];
  store.messages.subscribe(({ language }) =>
    states.push([language, store.featureMessages.value.close]),
  );
  coreDownload.resolve({ coreMessages: MESSAGES.eu });
  await expect
    .poll(() => states)
    .toEqual([
      ["en", MESSAGES.en.close],
      ["eu", MESSAGES.eu.close],
    ]);
});
