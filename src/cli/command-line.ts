import { parseArgs } from "node:util";
import { MAX_DEAL } from "../hardware/random.ts";
import { MESSAGES } from "../i18n/catalogs.ts";
import { type CliError, createError, toExcerpt, type ValidationError } from "../i18n/errors.ts";
import { type Language, LANGUAGES, selectLanguage } from "../i18n/languages.ts";
import type { Catalog } from "../i18n/messages.ts";
import { parseChoice, parseInteger } from "../rom/fields.ts";

interface CommandLine {
  readonly command: "serve" | "check" | "listing" | "help" | "version";
  readonly romPath?: string;
  readonly deal?: number;
  readonly port: number;
  readonly catalog: Catalog;
  readonly errors: readonly CliError[];
}

const DEFAULT_PORT = 1989;
const MAX_PORT = 65535;

const OPTIONS = {
  rom: { type: "string" },
  port: { type: "string" },
  deal: { type: "string" },
  lang: { type: "string" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
} as const;

const OPTION_NAMES_BY_COMMAND = {
  serve: ["lang", "rom", "port"],
  check: ["lang"],
  listing: ["lang", "rom", "deal"],
};

export const getCatalog = (language: Language = selectLanguage([navigator.language])): Catalog =>
  MESSAGES[language];

export function parseCommandLine(args: string[]): CommandLine {
  // Strict mode would throw Node's own errors, which are not localized.
  const config = { args, options: OPTIONS, strict: false, tokens: true } as const;
  const { values, positionals, tokens } = parseArgs(config);
  const getOption = (name: keyof typeof OPTIONS) =>
    typeof values[name] === "string" ? values[name] : "";
  const valueErrors: ValidationError[] = [];
  const parseIntegerOption = (name: "deal" | "port", maxValue: number) =>
    getOption(name)
      ? parseInteger(`--${name}`, getOption(name), [0, maxValue], valueErrors)
      : undefined;

  const languageCode = getOption("lang");
  const catalog = getCatalog(
    languageCode ? parseChoice("--lang", languageCode, LANGUAGES, valueErrors) : undefined,
  );
  const deal = parseIntegerOption("deal", MAX_DEAL);
  const port = parseIntegerOption("port", MAX_PORT) ?? DEFAULT_PORT;
  if (values.help || values.version)
    return { command: values.help ? "help" : "version", port, catalog, errors: [] };

  const explicitCommand = (["serve", "check", "listing"] as const).find(
    (name) => name === positionals[0],
  );
  const command = explicitCommand ?? "serve";
  const unusedArgs = positionals.slice(explicitCommand ? 1 : 0);
  const romPath = command === "check" ? unusedArgs.shift() : getOption("rom") || undefined;
  const errors: CliError[] = [...valueErrors];
  if (command === "check" && !romPath) errors.push(createError("missingFileArgument"));

  const seenOptionNames = new Set<string>();
  for (const { name, rawName, value } of tokens.filter((token) => token.kind === "option")) {
    if (!OPTION_NAMES_BY_COMMAND[command].includes(name)) unusedArgs.unshift(rawName);
    else if (!value) errors.push(createError("missingOptionValue", rawName));
    else if (seenOptionNames.has(name)) errors.push(createError("duplicateKey", rawName));
    seenOptionNames.add(name);
  }
  const [unexpectedArg] = unusedArgs;
  if (unexpectedArg !== undefined)
    errors.push(createError("unexpectedArgument", toExcerpt(unexpectedArg)));
  return { command, romPath, deal, port, catalog, errors };
}
