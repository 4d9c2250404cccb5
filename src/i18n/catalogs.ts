import * as enCore from "./en/core.ts";
import * as enFeatures from "./en/features.ts";
import * as esCore from "./es/core.ts";
import * as esFeatures from "./es/features.ts";
import * as euCore from "./eu/core.ts";
import * as euFeatures from "./eu/features.ts";
import type { Language } from "./languages.ts";
import type { Catalog } from "./messages.ts";

/** For the CLI, the build and tests. The page uses `CATALOG_MODULES` to download one language. */
export const MESSAGES: Record<Language, Catalog> = {
  eu: { ...euCore.coreMessages, ...euFeatures.featureMessages },
  es: { ...esCore.coreMessages, ...esFeatures.featureMessages },
  en: { ...enCore.coreMessages, ...enFeatures.featureMessages },
};
