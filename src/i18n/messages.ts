/** The English catalog defines the types, so a missing or extra translation is a type error. */
import type { coreMessages } from "./en/core.ts";
import type { featureMessages } from "./en/features.ts";
import type { Language } from "./languages.ts";

/** The messages in the page's first load. */
export type Messages = typeof coreMessages;

/** The messages of the lazily loaded features and the CLI. */
export type FeatureMessages = typeof featureMessages;

export type Catalog = Messages & FeatureMessages;

export const CATALOG_MODULES = {
  importCore: (language: Language): Promise<{ coreMessages: Messages }> =>
    import(`./${language}/core.ts`),
  importFeatures: (language: Language): Promise<{ featureMessages: FeatureMessages }> =>
    import(`./${language}/features.ts`),
};
