/** Statements that read values from the keyboard or from DATA. */
import { getAt } from "../../arrays.ts";
import { randomize } from "../../hardware/random.ts";
import { convertNumber, evaluateTypedNumber } from "../compiler/coercion.ts";
import type { LValue } from "../compiler/expression-compiler.ts";
import { toText, trimSpaces } from "../encoding.ts";
import { throwError } from "../errors.ts";
import { parseNumber } from "../numbers/decimal.ts";
import { toInt16, toRandomizeSeed } from "../numbers/single.ts";
import type { ValueType } from "../parser/ast.ts";
import type { Parser } from "../parser/parser.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { defineStatement } from "./definition.ts";

interface InputField {
  readonly bytes: string;
  readonly isQuoted: boolean;
}

const QUOTED_FIELD_PATTERN = /^ *"([^"]*)(?:" *(,|$)|$)/;
const UNQUOTED_FIELD_PATTERN = /^(?! *")([^,]*)(,?)/;

/** Returns undefined unless `response` has exactly `fieldCount` fields. */
function splitFields(response: string, fieldCount: number): InputField[] | undefined {
  const fields = [];
  for (let remainder = response; fields.length < fieldCount;) {
    const quotedMatch = QUOTED_FIELD_PATTERN.exec(remainder);
    const [matchedText, bytes = "", comma] =
      quotedMatch ?? UNQUOTED_FIELD_PATTERN.exec(remainder) ?? [];
    fields.push({ bytes: quotedMatch ? bytes : trimSpaces(bytes), isQuoted: quotedMatch !== null });
    const isCommaExpected = fields.length < fieldCount;
    if (matchedText === undefined || Boolean(comma) !== isCommaExpected) return undefined;
    remainder = remainder.slice(matchedText.length);
  }
  return fields;
}

/** Returns false, and assigns nothing, if a field is not valid for the type of its target. */
function assignFields(fields: InputField[], targets: LValue[], runtime: Runtime): boolean {
  const isValid = fields.every(
    ({ bytes, isQuoted }, index) =>
      getAt(targets, index).type === "$" || (!isQuoted && parseNumber(bytes).isFullMatch),
  );
  if (!isValid) return false;
  // GW-BASIC evaluates all subscripts before it assigns any variable.
  const targetIndexes = targets.map(({ resolveIndex }) => resolveIndex());
  targets.forEach(({ type, setValue }, index) => {
    const { bytes } = getAt(fields, index);
    const value = type === "$" ? bytes : convertNumber(parseNumber(bytes), type, runtime);
    setValue(getAt(targetIndexes, index), value);
  });
  return true;
}

/** Parses `[;]["prompt"{;|,}]`. `questionMark` is appended unless a comma follows the prompt. */
function parsePrompt(parser: Parser, questionMark: string) {
  parser.rejectFileNumber("INPUT");
  const shouldStayOnRow = parser.match(";");
  const text = parser.parseOptionalString();
  const hasComma = text !== undefined && parser.match(",");
  if (text !== undefined && !hasComma) parser.expect(";");
  const prompt = (text ?? "") + (hasComma ? "" : questionMark);
  return { prompt, shouldStayOnRow, retryMessage: "?Redo from start" };
}

export const INPUT = defineStatement({
  parse: (parser) => ({ ...parsePrompt(parser, "? "), variables: parser.parseVariableList() }),
  compile: (operands, context) => () => context.repl.requestInput(operands.prompt),
  createInputRequest({ variables, ...promptOptions }, { runtime, expressions }) {
    const targets = variables.map((variable) => expressions.compileLValue(variable));
    const acceptResponse = (response: string) => {
      const fields = splitFields(response, targets.length);
      return fields !== undefined && assignFields(fields, targets, runtime);
    };
    return { ...promptOptions, acceptResponse };
  },
});

export const LINE_INPUT = defineStatement({
  parse: (parser) => ({ ...parsePrompt(parser, ""), variable: parser.parseVariable() }),
  compile({ prompt, variable }, { repl, expressions }) {
    const { type } = expressions.compileLValue(variable);
    return () => (type === "$" ? repl.requestInput(prompt) : throwError("typeMismatch"));
  },
  createInputRequest: ({ variable, ...promptOptions }, { runtime, expressions }) => ({
    ...promptOptions,
    acceptResponse: (bytes) =>
      assignFields([{ bytes, isQuoted: true }], [expressions.compileLValue(variable)], runtime),
  }),
});

const SEED_PROMPT = "Random number seed (-32768 to 32767)? ";

function seedRandom({ registers }: Runtime, seed: number): void {
  registers.randomSeed = randomize(registers.randomSeed, seed);
}

export const RANDOMIZE = defineStatement({
  parse: (parser) => ({ seed: parser.parseOptionalExpression() }),
  compile({ seed }, { runtime, repl, expressions }) {
    if (!seed) return () => repl.requestInput(SEED_PROMPT);
    const seedExpression = expressions.compile(seed);
    if (seedExpression.type === "$") return () => throwError("illegalCall");
    return () => {
      const { type, value } = evaluateTypedNumber(seedExpression);
      seedRandom(runtime, type === "%" ? value : toRandomizeSeed(value));
    };
  },
  createInputRequest: (_, { runtime }) => ({
    prompt: SEED_PROMPT,
    acceptResponse(response) {
      const seed = parseNumber(response);
      if (seed.isFullMatch) seedRandom(runtime, toInt16(runtime.clampSingle(seed.value)));
      return seed.isFullMatch;
    },
  }),
});

/** Returns undefined if `item` is not valid for `type`. */
function parseDataItem(item: string, type: ValueType, runtime: Runtime) {
  if (type === "$") return item.startsWith('"') ? /^"([^"]*)"?$/.exec(item)?.[1] : item;
  const number = parseNumber(item.replace(/%$/, ""));
  const isValid = number.isFullMatch && !/^[A-Z]/i.test(item);
  return isValid ? convertNumber(number, type, runtime) : undefined;
}

export const DATA = defineStatement({
  parse(parser) {
    const bytes = parser.peek() ? parser.consumeBytes() : "";
    const matches = `,${bytes}`.matchAll(/,((?:[^",]|"[^"]*"?)*)/g);
    return Array.from(matches, ([, item = ""]) => trimSpaces(item));
  },
  compile: () => () => {},
});

export const READ = defineStatement({
  parse: (parser) => parser.parseVariableList(),
  compile(variables, { runtime, table, expressions }) {
    const targets = variables.map((variable) => expressions.compileLValue(variable));
    return () => {
      const { registers } = runtime;
      for (const { type, resolveIndex, setValue } of targets) {
        const targetIndex = resolveIndex();
        const item = table.dataItems[registers.dataIndex] ?? throwError("outOfData");
        const value = parseDataItem(item.bytes, type, runtime);
        if (value === undefined) {
          // GW-BASIC reports the error in the line of the DATA statement.
          registers.statementIndex = item.statementIndex;
          throwError("syntax", toText(item.bytes));
        }
        setValue(targetIndex, value);
        registers.dataIndex++;
      }
    };
  },
});

export const RESTORE = defineStatement({
  parse: (parser) => ({ lineNumber: parser.parseOptionalLineNumber() }),
  compile({ lineNumber }, { runtime, table }) {
    const startIndex = lineNumber === undefined ? 0 : table.indexByLineNumber.get(lineNumber);
    if (startIndex === undefined) return () => throwError("undefinedLine", String(lineNumber));
    const dataIndex = table.dataItems.findLastIndex((item) => item.statementIndex < startIndex) + 1;
    return () => {
      runtime.registers.dataIndex = dataIndex;
    };
  },
});
