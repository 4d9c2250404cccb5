/** Parsers for the keys and scalar values of a file, link or form. Each appends to `errors`. */
import * as v from "valibot";
import { createError, toExcerpt, type ValidationError } from "../i18n/errors.ts";
import { createIntegerSchema, type IntegerRange } from "./rom.ts";

const MIN_SUGGESTION_SIMILARITY = 0.4;

/** Detects what a UTF-8 decoder outputs for another encoding: U+FFFD, or NUL for UTF-16. */
export const hasInvalidUtf8 = (text: string): boolean => /[\ufffd\0]/.test(text);

export function parseInteger(
  key: string,
  input: string,
  range: IntegerRange,
  errors: ValidationError[],
): number | undefined {
  const text = input.trim();
  if (/^[1-9]\d{0,2}([.,'’\s]\d{3})+$/.test(text)) {
    const digits = text.replace(/\D/g, "");
    errors.push(createError("thousandsSeparator", key, toExcerpt(text), toExcerpt(digits)));
    return undefined;
  }
  const value = /^\+?\d+(\.00?)?$/.test(text) ? Number(text) : undefined;
  if (v.is(createIntegerSchema(range), value)) return value;
  errors.push(createError("outOfRange", key, toExcerpt(text), ...range));
  return undefined;
}

const findChoice = <Choice extends string>(input: string, choices: readonly Choice[]) =>
  choices.find((choice) => choice === input.trim().toLowerCase());

export function parseChoice<Choice extends string>(
  key: string,
  input: string,
  choices: readonly Choice[],
  errors: ValidationError[],
): Choice | undefined {
  const choice = findChoice(input, choices);
  if (!choice) errors.push(createError("invalidChoice", key, toExcerpt(input), choices));
  return choice;
}

/** Returns a case-insensitive parser that reports unknown keys and keys that it already parsed. */
export function createKeyParser<Key extends string>(validKeys: readonly Key[]) {
  const parsedKeys = new Set<Key>();
  return (input: string, errors: ValidationError[]): Key | undefined => {
    const key = findChoice(input, validKeys);
    if (key === undefined) {
      const excerpt = toExcerpt(input);
      const suggestion = findSimilarKey(excerpt.toLowerCase(), validKeys);
      errors.push(
        suggestion
          ? createError("unknownKeyWithSuggestion", excerpt, suggestion)
          : createError("unknownKey", excerpt, validKeys),
      );
      return undefined;
    }
    if (parsedKeys.has(key)) errors.push(createError("duplicateKey", key));
    parsedKeys.add(key);
    return key;
  };
}

const getBigrams = (text: string) =>
  Array.from(` ${text}`, (character, index) => character + (text[index] ?? " "));

/** Ranks `keys` by the Dice coefficient of their bigrams and those of `input`. */
function findSimilarKey(input: string, keys: readonly string[]): string | undefined {
  const inputBigrams = getBigrams(input);
  const getSimilarity = (key: string) => {
    const keyBigrams = getBigrams(key);
    const sharedCount = keyBigrams.filter((bigram) => inputBigrams.includes(bigram)).length;
    return (2 * sharedCount) / (inputBigrams.length + keyBigrams.length);
  };
  return keys
    .filter((key) => getSimilarity(key) >= MIN_SUGGESTION_SIMILARITY)
    .toSorted((a, b) => getSimilarity(b) - getSimilarity(a))[0];
}
