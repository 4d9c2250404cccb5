export const LANGUAGES = ["eu", "es", "en"] as const;
export type Language = (typeof LANGUAGES)[number];

export const LANGUAGE_NAMES: Record<Language, string> = {
  eu: "Euskara",
  es: "Español",
  en: "English",
};

/** Returns the first supported language in `localeTags` (es-MX, eu_ES.UTF-8), or English. */
export function selectLanguage(localeTags: readonly string[]): Language {
  const codes = localeTags.map((tag) => tag.toLowerCase().split(/[^a-z]/)[0]);
  return codes.flatMap((code) => LANGUAGES.filter((language) => language === code))[0] ?? "en";
}

/** Chromium has no number formats for Basque. The Spanish fallback has the same separators. */
export const formatNumber = (
  value: number,
  language: Language,
  options: Intl.NumberFormatOptions,
): string => value.toLocaleString([language, "es"], options);

/** Converts a lesson step's answers, keyed by question, to a list in the same order. */
export const toQuestions = (answers: Record<string, string>) =>
  Object.entries(answers).map(([question, answer]) => ({ question, answer }));
