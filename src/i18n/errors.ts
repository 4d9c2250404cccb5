/** Errors are serializable data, formatted at display time so that they follow a language change. */
import type { Catalog, Messages } from "./messages.ts";

type ErrorTemplates = Catalog["errors"] & Catalog["cliErrors"];
type ErrorCode = keyof ErrorTemplates;
type ErrorParams<Code extends ErrorCode> = ErrorTemplates[Code] extends (
  ...params: infer Params
) => string
  ? Params
  : [];

type ErrorSource = { readonly kind: "file"; readonly name: string } | { readonly kind: "link" };

/** A union with one member for each code in `Codes`, discriminated by `code`. */
type CodedError<Codes extends ErrorCode> = {
  [Code in Codes]: {
    readonly code: Code;
    readonly params: ErrorParams<Code>;
    /** The 1-based line number in the source file. */
    readonly line?: number;
    readonly source?: ErrorSource;
    /** The key of a second message, which is appended to the first. */
    readonly hint?: "escapeHint";
  };
}[Codes];

export type ValidationError = CodedError<keyof Catalog["errors"]>;
export type CliError = CodedError<ErrorCode>;

/** If `errors` is not empty, `value` is partial and needs the user's confirmation before use. */
export interface ParseResult<Value> {
  readonly value: Value;
  readonly errors: readonly ValidationError[];
}

export const MAX_ERROR_COUNT = 20;
const MAX_EXCERPT_LENGTH = 60;

export const createError = <Code extends ErrorCode>(
  code: Code,
  ...params: ErrorParams<Code>
): CodedError<Code> => ({ code, params });

export const attachSource = (
  errors: readonly ValidationError[],
  source: ErrorSource,
): ValidationError[] => errors.map((error) => ({ ...error, source }));

/** Replaces all errors after the first `MAX_ERROR_COUNT` with one error of `overflowCode`. */
export const truncateErrors = (
  errors: readonly ValidationError[],
  overflowCode: "tooManyErrors" | "tooManyProgramErrors" = "tooManyErrors",
): readonly ValidationError[] =>
  errors.length > MAX_ERROR_COUNT
    ? [...errors.slice(0, MAX_ERROR_COUNT), createError(overflowCode)]
    : errors;

/** Truncates user input for a message, and replaces control characters, which terminals execute. */
export function toExcerpt(text: string): string {
  const prefix = text.slice(0, MAX_EXCERPT_LENGTH).replace(/\p{Cc}/gu, "\ufffd");
  return text.length > MAX_EXCERPT_LENGTH ? `${prefix}…` : prefix;
}

export function formatError(error: ValidationError, messages: Messages): string;
export function formatError(error: CliError, messages: Catalog): string;
export function formatError(
  { code, params, line, source, hint }: CliError,
  { errors, cliErrors, errorLocation }: Messages & Partial<Catalog>,
): string {
  // TypeScript cannot correlate `code` with `params`; `CodedError` guarantees that they match.
  const template = { ...errors, ...cliErrors }[code] as string | ((...params: unknown[]) => string);
  let message = typeof template === "string" ? template : template(...params);
  if (hint) message += ` ${errors[hint]}`;
  if (line !== undefined) message = errorLocation.inLine(line, message);
  if (source?.kind === "file") return errorLocation.inFile(source.name, message);
  return source ? errorLocation.inLink(message) : message;
}
