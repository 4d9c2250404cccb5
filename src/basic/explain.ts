import { toExcerpt } from "../i18n/errors.ts";
import type { FeatureMessages } from "../i18n/messages.ts";
import type { ErrorReport } from "./program.ts";

/** Returns the localized cause and suggested fix for a runtime or syntax error. */
export function explainError(
  { kind, token }: ErrorReport,
  messages: FeatureMessages["basic"],
): string {
  const template = messages.errors[kind];
  const excerpt = toExcerpt(token ?? "");
  if (typeof template === "function") return template(excerpt);
  return kind === "syntax" && token
    ? `${template} ${messages.syntaxErrorToken(excerpt)}`
    : template;
}
