/** Compiled expressions and their type coercions. A type mismatch is raised only on evaluation. */
import { checkRange, throwError } from "../errors.ts";
import { formatNumber, type NumberType, type TypedNumber } from "../numbers/decimal.ts";
import { type Double, toDouble, toNumber } from "../numbers/double.ts";
import { MAX_INT16, MIN_INT16, narrowToSingle, toInt16 } from "../numbers/single.ts";
import type { ValueType } from "../parser/ast.ts";
import type { Runtime } from "../runtime/runtime.ts";

export type CompiledExpression =
  | { readonly type: "$"; readonly evaluate: () => string }
  | {
      readonly type: NumberType;
      readonly evaluate: () => number;
      /** Present on doubles, whose `evaluate` loses the last 3 bits. */
      readonly evaluateDouble?: () => Double;
      /** Present if the type is known only at run time, as for VAL. `evaluate` returns a single. */
      readonly evaluateDynamic?: () => TypedNumber;
    };

/** The representation of a value of `Type`. */
export type ValueOfType<Type> = Type extends "$" ? string : Type extends "#" ? Double : number;

export function createExpression<Type extends ValueType>(
  type: Type,
  evaluate: () => ValueOfType<Type>,
): CompiledExpression {
  if (type !== "#") return { type, evaluate } as CompiledExpression;
  const evaluateDouble = evaluate as () => Double;
  return { type: "#", evaluate: () => toNumber(evaluateDouble()), evaluateDouble };
}

/** Evaluates `expression` first, so that its own errors and side effects take precedence. */
function throwTypeMismatch(expression: CompiledExpression): never {
  expression.evaluate();
  return throwError("typeMismatch");
}

export const coerceToString = (expression: CompiledExpression): (() => string) =>
  expression.type === "$" ? expression.evaluate : () => throwTypeMismatch(expression);

export const coerceToNumber = (expression: CompiledExpression): (() => number) =>
  expression.type === "$" ? () => throwTypeMismatch(expression) : expression.evaluate;

/** A value outside 16 bits is an overflow; one outside `min` to `max`, an illegal function call. */
export function coerceToInteger(expression: CompiledExpression, min = MIN_INT16, max = MAX_INT16) {
  const evaluate = coerceToNumber(expression);
  return () => checkRange(toInt16(evaluate()), min, max);
}

export function coerceToSingle(expression: CompiledExpression, runtime: Runtime) {
  const evaluate = coerceToNumber(expression);
  return expression.type === "#" ? () => runtime.clampSingle(narrowToSingle(evaluate())) : evaluate;
}

export function coerceToDouble(expression: CompiledExpression, runtime: Runtime): () => Double {
  if (expression.type === "$") return () => throwTypeMismatch(expression);
  const { evaluate, evaluateDouble, evaluateDynamic } = expression;
  if (evaluateDynamic) return () => convertToDouble(evaluateDynamic(), runtime);
  return evaluateDouble ?? (() => toDouble(evaluate()));
}

/** Converts as an assignment to a variable of `type` does. */
export function coerceToType(expression: CompiledExpression, type: ValueType, runtime: Runtime) {
  if (type === "$") return coerceToString(expression);
  if (type === "#") return coerceToDouble(expression, runtime);
  return type === "%" ? coerceToInteger(expression) : coerceToSingle(expression, runtime);
}

/** Evaluates `expression` and returns its value with its runtime type. */
export function evaluateTypedNumber(expression: CompiledExpression): TypedNumber {
  if (expression.type === "$") return throwTypeMismatch(expression);
  const { type, evaluate, evaluateDouble, evaluateDynamic } = expression;
  if (evaluateDynamic) return evaluateDynamic();
  const double = evaluateDouble?.();
  return { type, value: double === undefined ? evaluate() : toNumber(double), double };
}

export const coerceToNumberText = (expression: CompiledExpression) => (): string =>
  formatNumber(evaluateTypedNumber(expression));

const convertToDouble = ({ value, double }: TypedNumber, runtime: Runtime): Double =>
  runtime.clampDouble(double ?? toDouble(runtime.clampSingle(value)));

function convertToSingle({ type, value }: TypedNumber, runtime: Runtime): number {
  const clampedValue = runtime.clampSingle(value);
  return type === "#" ? runtime.clampSingle(narrowToSingle(clampedValue)) : clampedValue;
}

/** Converts a parsed number, which may be out of range, for a variable of `type`. */
export function convertNumber(number: TypedNumber, type: NumberType, runtime: Runtime) {
  if (type === "#") return convertToDouble(number, runtime);
  if (type === "!") return convertToSingle(number, runtime);
  return toInt16(runtime.clampSingle(number.value));
}

export const createDynamicExpression = (
  evaluateDynamic: () => TypedNumber,
  runtime: Runtime,
): CompiledExpression => ({
  type: "!",
  evaluate: () => convertToSingle(evaluateDynamic(), runtime),
  evaluateDynamic,
});
