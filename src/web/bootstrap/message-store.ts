import { batch, computed, type ReadonlySignal, signal } from "@preact/signals-core";
import type { Language } from "../../i18n/languages.ts";
import { CATALOG_MODULES, type FeatureMessages, type Messages } from "../../i18n/messages.ts";
import type { ChunkLoader } from "./chunk-loader.ts";

/** Holds the catalog of the displayed language. No other language is downloaded. */
export class MessageStore {
  readonly #core = signal<Messages>();
  readonly #features = signal<FeatureMessages>();

  readonly messages = computed(() => {
    if (!this.#core.value) throw new Error("messages was read before start() resolved");
    return this.#core.value;
  });

  readonly featureMessages = computed(() => {
    if (this.#features.value) return this.#features.value;
    throw new Error("featureMessages was read before loadFeatureMessages() resolved");
  });

  /** Resolves once the initial language has loaded, then tracks changes to `language`. */
  async start(language: ReadonlySignal<Language>, chunkLoader: ChunkLoader): Promise<void> {
    this.#core.value = (await CATALOG_MODULES.importCore(language.value)).coreMessages;
    language.subscribe((newLanguage) => {
      if (newLanguage === this.messages.peek().language) return;
      void chunkLoader.loadChunk(() => this.#switchLanguage(language));
    });
  }

  async loadFeatureMessages(): Promise<void> {
    // Repeats if the language changes during the download.
    while (!this.#features.peek()) {
      const { language } = this.messages.peek();
      const { featureMessages } = await CATALOG_MODULES.importFeatures(language);
      if (language === this.messages.peek().language) this.#features.value = featureMessages;
    }
  }

  async #switchLanguage(language: ReadonlySignal<Language>): Promise<void> {
    const [{ coreMessages }, features] = await Promise.all([
      CATALOG_MODULES.importCore(language.peek()),
      this.#features.peek() && CATALOG_MODULES.importFeatures(language.peek()),
    ]);
    if (coreMessages.language !== language.peek()) return;
    // A feature started during the download, so its messages must switch too.
    if (this.#features.peek() && !features) return this.#switchLanguage(language);
    batch(() => {
      this.#core.value = coreMessages;
      this.#features.value = features?.featureMessages;
    });
  }
}
