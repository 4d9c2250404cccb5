import * as double from "../numbers/double.ts";
import * as single from "../numbers/single.ts";
import { throwError } from "../errors.ts";
import { MAX_STRING_LENGTH } from "../limits.ts";
import type { BinaryOperator, UnaryOperator } from "../parser/ast.ts";
import type { RuntimeValue } from "../runtime/memory.ts";
import type { Runtime } from "../runtime/runtime.ts";
import {
  coerceToDouble,
  coerceToNumber,
  coerceToSingle,
  coerceToString,
  coerceToType,
  type CompiledExpression,
  createExpression,
} from "./coercion.ts";

type BinaryCompiler = (
  left: CompiledExpression,
  right: CompiledExpression,
  runtime: Runtime,
) => CompiledExpression;

type Operation<Operand> = (left: Operand, right: Operand, runtime: Runtime) => Operand;

/**
 * Integers are computed as singles, so 32767+1 does not overflow. Each operator creates its own
 * closure for singles, in which V8 can inline the calculation: fractions replay 10% faster.
 */
function defineArithmetic(
  compileSingle: Operation<() => number>,
  calculateDouble: Operation<double.Double>,
): BinaryCompiler {
  return (left, right, runtime) => {
    if (left.type === "#" || right.type === "#") {
      const [getLeft, getRight] = [coerceToDouble(left, runtime), coerceToDouble(right, runtime)];
      return createExpression("#", () =>
        runtime.clampDouble(calculateDouble(getLeft(), getRight(), runtime)),
      );
    }
    const [getLeft, getRight] = [coerceToNumber(left), coerceToNumber(right)];
    return createExpression("!", compileSingle(getLeft, getRight, runtime));
  };
}

function defineIntegerOperator(calculate: Operation<number>): BinaryCompiler {
  return (left, right, runtime) => {
    const [getLeft, getRight] = [coerceToNumber(left), coerceToNumber(right)];
    return createExpression("%", () => {
      // Both operands are evaluated before either can overflow.
      const leftValue = getLeft();
      const rightValue = getRight();
      return calculate(single.toInt16(leftValue), single.toInt16(rightValue), runtime);
    });
  };
}

const defineIntegerDivision = (calculate: (dividend: number, divisor: number) => number) =>
  defineIntegerOperator((dividend, divisor, runtime) =>
    divisor === 0
      ? runtime.reportArithmeticError("divisionByZero", dividend)
      : single.toInt16(calculate(dividend, divisor) | 0),
  );

/** BASIC represents true as -1. */
const defineComparison =
  (compare: (left: RuntimeValue, right: RuntimeValue) => boolean): BinaryCompiler =>
  (left, right, runtime) => {
    const hasDouble = left.type === "#" || right.type === "#";
    const type = left.type === "$" ? "$" : hasDouble ? "#" : "!";
    const getLeft = coerceToType(left, type, runtime);
    const getRight = coerceToType(right, type, runtime);
    return createExpression("%", () => (compare(getLeft(), getRight()) ? -1 : 0));
  };

const compileSum = defineArithmetic(
  (getLeft, getRight, runtime) => () =>
    runtime.clampSingle(single.addWithFastPath(getLeft(), getRight())),
  double.add,
);

const compileSumOrConcatenation: BinaryCompiler = (left, right, runtime) => {
  if (left.type !== "$") return compileSum(left, right, runtime);
  const [getLeft, getRight] = [left.evaluate, coerceToString(right)];
  return createExpression("$", () => {
    const text = getLeft() + getRight();
    return text.length > MAX_STRING_LENGTH ? throwError("stringTooLong") : text;
  });
};

const divideSingles: Operation<number> = (dividend, divisor, runtime) =>
  divisor === 0
    ? runtime.reportArithmeticError("divisionByZero", dividend)
    : runtime.clampSingle(single.divide(dividend, divisor));

const divideDoubles: Operation<double.Double> = (dividend, divisor, runtime) =>
  divisor === 0n
    ? runtime.reportDoubleError("divisionByZero", dividend)
    : double.divide(dividend, divisor);

/** An exponent of integer type uses repeated multiplication, which rounds differently. */
const compilePower: BinaryCompiler = (left, right, runtime) => {
  const getBase = coerceToSingle(left, runtime);
  const getExponent = coerceToSingle(right, runtime);
  return createExpression("!", () => {
    const base = getBase();
    const exponent = getExponent();
    if (base === 0 && exponent < 0) return runtime.reportArithmeticError("divisionByZero", 1);
    if (right.type === "%" && Math.abs(exponent) <= 32768) {
      const power = runtime.clampSingle(single.raiseToPower(base, Math.abs(exponent)));
      return exponent >= 0 ? power : divideSingles(1, power, runtime);
    }
    const power = base ** exponent;
    if (Number.isNaN(power)) throwError("illegalCall");
    return runtime.clampSingle(single.truncateFunctionResult(power));
  });
};

export const BINARY_OPERATORS: Record<BinaryOperator, BinaryCompiler> = {
  "+": compileSumOrConcatenation,
  "-": defineArithmetic(
    (getLeft, getRight, runtime) => () =>
      runtime.clampSingle(single.addWithFastPath(getLeft(), -getRight())),
    (left, right) => double.add(left, -right),
  ),
  "*": defineArithmetic(
    (getLeft, getRight, runtime) => () =>
      runtime.clampSingle(single.multiply(getLeft(), getRight())),
    double.multiply,
  ),
  "/": defineArithmetic(
    (getLeft, getRight, runtime) => () => divideSingles(getLeft(), getRight(), runtime),
    divideDoubles,
  ),
  "^": compilePower,
  "\\": defineIntegerDivision((dividend, divisor) => dividend / divisor),
  MOD: defineIntegerDivision((dividend, divisor) => dividend % divisor),
  AND: defineIntegerOperator((left, right) => left & right),
  OR: defineIntegerOperator((left, right) => left | right),
  XOR: defineIntegerOperator((left, right) => left ^ right),
  EQV: defineIntegerOperator((left, right) => ~(left ^ right)),
  IMP: defineIntegerOperator((left, right) => ~left | right),
  "=": defineComparison((left, right) => left === right),
  "<>": defineComparison((left, right) => left !== right),
  "<": defineComparison((left, right) => left < right),
  ">": defineComparison((left, right) => left > right),
  "<=": defineComparison((left, right) => left <= right),
  ">=": defineComparison((left, right) => left >= right),
};

export function compileUnary(operator: UnaryOperator, operand: CompiledExpression) {
  const evaluate = coerceToNumber(operand);
  if (operator === "NOT") return createExpression("%", () => ~single.toInt16(evaluate()));
  if (operator === "+" || operand.type === "$") return operand;
  const { evaluateDouble } = operand;
  if (evaluateDouble) return createExpression("#", () => -evaluateDouble());
  // Subtracting from 0 avoids JavaScript's -0.
  return createExpression("!", () => 0 - evaluate());
}
