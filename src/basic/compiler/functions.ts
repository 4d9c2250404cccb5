/** The built-in functions. */
import * as double from "../numbers/double.ts";
import * as single from "../numbers/single.ts";
import { advanceSeed, toFraction } from "../../hardware/random.ts";
import { COLUMN_COUNT, ROW_COUNT } from "../../hardware/screen.ts";
import { toBytes } from "../encoding.ts";
import { throwError } from "../errors.ts";
import { parseNumber } from "../numbers/decimal.ts";
import type { ValueType } from "../parser/ast.ts";
import { BlockedSignal, type Runtime } from "../runtime/runtime.ts";
import { SCROLL_BOTTOM_ROW } from "../runtime/terminal.ts";
import {
  coerceToDouble,
  coerceToInteger,
  coerceToNumber,
  coerceToNumberText,
  coerceToSingle,
  coerceToString,
  coerceToType,
  type CompiledExpression,
  createDynamicExpression,
  createExpression,
  type ValueOfType,
} from "./coercion.ts";

interface FunctionDefinition {
  /** Checked by the parser, so `compile` can rely on it. */
  readonly arity: readonly [minCount: number, maxCount: number];
  /** The result type depends on the argument type. */
  readonly isPolymorphic?: boolean;
  readonly compile: (runtime: Runtime, ...args: CompiledExpression[]) => CompiledExpression;
}

type Coercion<Value> = (argument: CompiledExpression, runtime: Runtime) => () => Value;

/** Defines a function of up to 3 arguments, which are coerced and evaluated from left to right. */
const defineFunction = <Type extends "%" | "!" | "$", Values extends unknown[]>(
  resultType: Type,
  coercions: { readonly [Index in keyof Values]: Coercion<Values[Index]> },
  calculate: NoInfer<(runtime: Runtime, ...values: Values) => ValueOfType<Type>>,
  minArgumentCount: number = coercions.length,
): FunctionDefinition => ({
  arity: [minArgumentCount, coercions.length],
  compile(runtime, ...args) {
    const [getFirst, getSecond, getThird] = args.map((argument, index) =>
      coercions[index]?.(argument, runtime),
    );
    return createExpression(resultType, () =>
      calculate(runtime, ...([getFirst?.(), getSecond?.(), getThird?.()] as Values)),
    );
  },
});

const coerceToByte = (argument: CompiledExpression) => coerceToInteger(argument, 0, 255);

/** A 1-based position in a string. */
const coerceToPosition = (argument: CompiledExpression) => coerceToInteger(argument, 1, 255);

/** In radians. A larger angle has no precision left, and is treated as 0. */
const MAX_ANGLE = 5e16;

const defineMathFunction = (calculate: (value: number) => number): FunctionDefinition => ({
  arity: [1, 1],
  compile(runtime, argument) {
    const getArgument = coerceToNumber(argument);
    return createExpression("!", () => {
      const value = argument.type === "#" ? single.narrowToSingle(getArgument()) : getArgument();
      // A double that overflows a single is reported as an overflow of the result.
      if (Math.abs(value) > single.MAX_SINGLE) return runtime.clampSingle(value);
      const result = calculate(value);
      if (Number.isNaN(result) || result === -Infinity) throwError("illegalCall");
      return runtime.clampSingle(single.truncateFunctionResult(result));
    });
  },
});

const defineTrigFunction = (calculate: (angle: number) => number) =>
  defineMathFunction((angle) => calculate(Math.abs(angle) < MAX_ANGLE ? angle : 0));

/** The result has the argument's type, except that an integer gives `integerResultType`. */
const definePolymorphicFunction = (
  calculateSingle: (value: number) => number,
  calculateDouble: (value: double.Double) => double.Double,
  integerResultType: "%" | "!" = "%",
): FunctionDefinition => ({
  arity: [1, 1],
  isPolymorphic: true,
  compile(runtime, argument) {
    if (argument.type === "#") {
      const getDouble = coerceToDouble(argument, runtime);
      return createExpression("#", () => calculateDouble(getDouble()));
    }
    const getNumber = coerceToNumber(argument);
    const resultType = argument.type === "%" ? integerResultType : "!";
    return createExpression(resultType, () => calculateSingle(getNumber()));
  },
});

const defineConversion = (type: ValueType): FunctionDefinition => ({
  arity: [1, 1],
  compile: (runtime, argument) => createExpression(type, coerceToType(argument, type, runtime)),
});

function coerceToCharacter(argument: CompiledExpression): () => string {
  if (argument.type === "$") return () => argument.evaluate().charAt(0);
  const getCode = coerceToByte(argument);
  return () => String.fromCharCode(getCode());
}

const formatRadix = (value: number, radix: number) =>
  single.toUint16(value).toString(radix).toUpperCase();

const INSTR_WITH_POSITION = defineFunction(
  "%",
  [coerceToPosition, coerceToString, coerceToString],
  (_, position, text, substring) =>
    position > text.length ? 0 : text.indexOf(substring, position - 1) + 1,
);

/** Functions whose result depends only on their arguments. */
export const PURE_FUNCTIONS: Readonly<Record<string, FunctionDefinition>> = {
  ABS: definePolymorphicFunction(Math.abs, double.abs, "!"),
  INT: definePolymorphicFunction(Math.floor, double.floor),
  // Adding 0 converts JavaScript's -0 to 0.
  FIX: definePolymorphicFunction((value) => Math.trunc(value) + 0, double.trunc),
  SGN: defineFunction("%", [coerceToNumber], (_, value) => Math.sign(value)),
  CINT: defineConversion("%"),
  CSNG: defineConversion("!"),
  CDBL: defineConversion("#"),
  SQR: defineMathFunction(Math.sqrt),
  EXP: defineMathFunction(Math.exp),
  LOG: defineMathFunction(Math.log),
  ATN: defineMathFunction(Math.atan),
  SIN: defineTrigFunction(Math.sin),
  COS: defineTrigFunction(Math.cos),
  TAN: defineTrigFunction(Math.tan),
  LEN: defineFunction("%", [coerceToString], (_, text) => text.length),
  ASC: defineFunction("%", [coerceToString], (_, text) =>
    (text || throwError("illegalCall")).charCodeAt(0),
  ),
  CHR$: defineFunction("$", [coerceToByte], (_, code) => String.fromCharCode(code)),
  STR$: defineFunction("$", [coerceToNumberText], (_, text) => text),
  HEX$: defineFunction("$", [coerceToNumber], (_, value) => formatRadix(value, 16)),
  OCT$: defineFunction("$", [coerceToNumber], (_, value) => formatRadix(value, 8)),
  SPACE$: defineFunction("$", [coerceToByte], (_, length) => " ".repeat(length)),
  STRING$: defineFunction("$", [coerceToByte, coerceToCharacter], (_, length, character) =>
    character.repeat(length),
  ),
  LEFT$: defineFunction("$", [coerceToString, coerceToByte], (_, text, length) =>
    text.slice(0, length),
  ),
  RIGHT$: defineFunction("$", [coerceToString, coerceToByte], (_, text, length) =>
    text.substring(text.length - length),
  ),
  MID$: defineFunction(
    "$",
    [coerceToString, coerceToPosition, coerceToByte],
    (_, text, position, length = text.length) => text.slice(position - 1, position - 1 + length),
    2,
  ),
  INSTR: {
    arity: [2, 3],
    compile: (runtime, ...args) =>
      INSTR_WITH_POSITION.compile(runtime, ...[createExpression("%", () => 1), ...args].slice(-3)),
  },
  VAL: {
    arity: [1, 1],
    compile(runtime, source) {
      const getText = coerceToString(source);
      return createDynamicExpression(() => {
        const number = parseNumber(getText());
        if (Math.abs(number.value) <= single.MAX_SINGLE) return number;
        return { type: "!", value: runtime.clampSingle(number.value) };
      }, runtime);
    },
  },
};

const SECONDS_PER_DAY = 86400;

function readKeyBytes(runtime: Runtime): string {
  const key = runtime.readKey();
  return key === "\n" ? "\r" : toBytes(key);
}

function readKeysBlocking(runtime: Runtime, keyCount: number): string {
  let bytes = "";
  while (bytes.length < keyCount) {
    if (runtime.registers.keyBuffer === "") throw new BlockedSignal("keyboard");
    bytes += readKeyBytes(runtime).charAt(0);
  }
  return bytes;
}

/** RND(0) repeats the last number, and a negative `argument` reseeds the generator. */
function generateRandomNumber({ registers }: Runtime, argument = 1): number {
  if (argument < 0) registers.randomSeed = single.getMantissa(argument);
  if (argument !== 0) registers.randomSeed = advanceSeed(registers.randomSeed);
  return toFraction(registers.randomSeed);
}

/** Adds the functions that read the random number generator, keyboard, clock or screen. */
export const FUNCTIONS: Readonly<Record<string, FunctionDefinition>> = {
  ...PURE_FUNCTIONS,
  RND: defineFunction("!", [coerceToSingle], generateRandomNumber, 0),
  INKEY$: defineFunction("$", [], readKeyBytes),
  INPUT$: defineFunction("$", [coerceToPosition], readKeysBlocking),
  TIMER: defineFunction("!", [], ({ options, elapsedSeconds }) =>
    single.roundToSingle((options.timerStartSeconds + elapsedSeconds) % SECONDS_PER_DAY),
  ),
  CSRLIN: defineFunction("%", [], ({ terminal: { row, isWrapPending } }) =>
    isWrapPending && row < SCROLL_BOTTOM_ROW ? row + 1 : row,
  ),
  POS: defineFunction("%", [({ evaluate }): (() => unknown) => evaluate], ({ terminal }) =>
    terminal.isWrapPending ? 1 : terminal.column,
  ),
  SCREEN: {
    arity: [2, 3],
    compile(runtime, rowArgument, columnArgument, attributeFlag = createExpression("%", () => 0)) {
      const getRow = coerceToInteger(rowArgument, 0, ROW_COUNT);
      const getColumn = coerceToInteger(columnArgument, 0, COLUMN_COUNT);
      const getAttributeFlag = coerceToByte(attributeFlag);
      return createExpression("%", () => {
        const [row, column] = [getRow(), getColumn()];
        if (row === 0 && column === 0) throwError("illegalCall");
        const cellIndex = ((row || 1) - 1) * COLUMN_COUNT + (column || 1) - 1;
        return runtime.terminal.peek(2 * cellIndex + Math.sign(getAttributeFlag()));
      });
    },
  },
  PEEK: defineFunction("%", [coerceToNumber], (runtime, offset) => {
    const address = runtime.resolveScreenAddress(offset, "PEEK");
    return address === undefined ? 0 : runtime.terminal.peek(address);
  }),
};
