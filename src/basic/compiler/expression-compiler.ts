import { getAt } from "../../arrays.ts";
import { throwError } from "../errors.ts";
import { toDouble } from "../numbers/double.ts";
import { MAX_SINGLE, toInt16 } from "../numbers/single.ts";
import type { Constant, ExpressionNode, UserFunctionNode, VariableNode } from "../parser/ast.ts";
import { getSuffixType, type RuntimeValue, type ScalarCell } from "../runtime/memory.ts";
import type { Runtime } from "../runtime/runtime.ts";
import {
  coerceToInteger,
  coerceToNumber,
  coerceToType,
  type CompiledExpression,
  createDynamicExpression,
  createExpression,
  evaluateTypedNumber,
} from "./coercion.ts";
import { FUNCTIONS } from "./functions.ts";
import { BINARY_OPERATORS, compileUnary } from "./operators.ts";

/** These limits keep nested FN calls from overflowing the stack or taking exponential time. */
const MAX_CALL_DEPTH = 24;
const MAX_NESTED_CALL_COUNT = 1000;

interface UserFunction {
  readonly node: UserFunctionNode;
  readonly parameters: readonly ScalarCell[];
  readonly evaluateBody: () => RuntimeValue;
}

/** An assignment target. `resolveIndex` is separate so that subscripts are evaluated only once. */
export type LValue = ReturnType<ExpressionCompiler["compileLValue"]>;

/** Compiles expressions to closures. An instance is valid for one setting of the default types. */
export class ExpressionCompiler {
  readonly #runtime: Runtime;
  readonly #userFunctions = new Map<string, UserFunction>();
  readonly #callStack: UserFunction[] = [];
  #nestedCallCount = 0;

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
  }

  compile(node: ExpressionNode): CompiledExpression {
    if (node.kind === "constant") return this.compileConstant(node.constant);
    const args = node.args.map((argument) => this.compile(argument));
    const isPolymorphic =
      node.kind === "binary" || node.kind === "unary" || FUNCTIONS[node.name]?.isPolymorphic;
    const hasDynamicType =
      args.some((argument) => "evaluateDynamic" in argument) &&
      args.every(({ type }) => type !== "$");
    if (!isPolymorphic || !hasDynamicType) return this.compileOperation(node, args);
    // VAL may return a double, so an operation on its result is compiled after evaluating `args`.
    return createDynamicExpression(() => {
      const constants = args.map((argument) => this.compileConstant(evaluateTypedNumber(argument)));
      return evaluateTypedNumber(this.compileOperation(node, constants));
    }, this.#runtime);
  }

  compileNumber(node: ExpressionNode): () => number {
    return coerceToNumber(this.compile(node));
  }

  compileInteger(node: ExpressionNode, min?: number, max?: number): () => number {
    return coerceToInteger(this.compile(node), min, max);
  }

  compileOptionalInteger(node: ExpressionNode | undefined, min: number, max: number) {
    return node ? this.compileInteger(node, min, max) : () => undefined;
  }

  /** The `value` of `setValue` must already have the target's `type`. */
  compileLValue({ name, args }: VariableNode) {
    const { memory } = this.#runtime;
    if (args.length > 0)
      return this.#compileElement(
        name,
        args.map((node) => this.compile(node)),
      );
    const cell = memory.getScalar(name);
    return {
      type: cell.type,
      resolveIndex: () => 0,
      getValue: (_index: number) => cell.value,
      setValue: (_index: number, value: RuntimeValue) => memory.setScalar(cell, value),
    };
  }

  /** A literal that is out of range reports an overflow each time it is evaluated. */
  compileConstant(constant: Constant): CompiledExpression {
    const runtime = this.#runtime;
    if (constant.type === "$") return createExpression("$", () => constant.value);
    const { type, value, double } = constant;
    const getDouble = () => runtime.clampDouble(double ?? toDouble(value));
    const getNumber = value > MAX_SINGLE ? () => runtime.clampSingle(value) : () => value;
    return createExpression(type, type === "#" ? getDouble : getNumber);
  }

  /** Compiles `node` with `args` as its operands. */
  compileOperation(
    node: Exclude<ExpressionNode, { kind: "constant" }>,
    args: CompiledExpression[],
  ): CompiledExpression {
    const runtime = this.#runtime;
    switch (node.kind) {
      case "variable":
        return this.#compileVariable(node.name, args);
      case "binary":
        return BINARY_OPERATORS[node.name](getAt(args, 0), getAt(args, 1), runtime);
      case "unary":
        return compileUnary(node.name, getAt(args, 0));
      case "builtInCall":
        return (FUNCTIONS[node.name] ?? throwError("undefinedFunction")).compile(runtime, ...args);
      case "userCall":
        return this.#compileUserCall(runtime.memory.resolveName(node.name), args);
    }
  }

  #compileVariable(name: string, subscripts: readonly CompiledExpression[]): CompiledExpression {
    if (subscripts.length === 0) {
      const cell = this.#runtime.memory.getScalar(name);
      return createExpression(cell.type, () => cell.value);
    }
    const { type, resolveIndex, getValue } = this.#compileElement(name, subscripts);
    return createExpression(type, () => getValue(resolveIndex()));
  }

  #compileElement(name: string, subscripts: readonly CompiledExpression[]) {
    const { memory } = this.#runtime;
    const array = memory.getArray(name);
    const evaluators = subscripts.map(coerceToNumber);
    const getFirstSubscript = getAt(evaluators, 0);
    const resolveSubscripts = () =>
      memory.getElementIndex(array, evaluators.map((evaluate) => evaluate()).map(toInt16));
    // Avoids allocating a subscript list. Without it, the sieve benchmark replays 75% slower.
    const resolveOneSubscript = () => {
      const subscript = toInt16(getFirstSubscript());
      const isInBounds = subscript >= (memory.arrayBase ?? 0) && subscript < array.elements.length;
      if (isInBounds && array.bounds.length === 1) return subscript;
      return memory.getElementIndex(array, [subscript]);
    };
    return {
      type: array.type,
      resolveIndex: subscripts.length === 1 ? resolveOneSubscript : resolveSubscripts,
      getValue: (index: number) => array.elements[index] as RuntimeValue,
      setValue: (index: number, value: RuntimeValue) => memory.setElement(array, index, value),
    };
  }

  #getUserFunction(fullName: string): UserFunction {
    const { memory } = this.#runtime;
    const node = memory.userFunctions[fullName] ?? throwError("undefinedFunction");
    const cachedFunction = this.#userFunctions.get(fullName);
    if (cachedFunction?.node === node) return cachedFunction;
    const userFunction = {
      node,
      parameters: node.parameters.map((name) => memory.getScalar(name)),
      evaluateBody: coerceToType(this.compile(node.body), getSuffixType(fullName), this.#runtime),
    };
    this.#userFunctions.set(fullName, userFunction);
    return userFunction;
  }

  /** The callee is resolved on each call, because a later DEF FN can redefine it. */
  #compileUserCall(fullName: string, args: readonly CompiledExpression[]): CompiledExpression {
    return createExpression(getSuffixType(fullName), () => {
      const callee = this.#getUserFunction(fullName);
      if (callee.parameters.length !== args.length) {
        throwError("syntax", `FN${fullName.slice(0, -1)}`);
      }
      const argumentValues = callee.parameters.map(({ type }, index) =>
        coerceToType(getAt(args, index), type, this.#runtime)(),
      );
      return this.#callUserFunction(callee, argumentValues);
    });
  }

  /** As in GW-BASIC, a parameter is the global variable of that name, restored after the call. */
  #callUserFunction(callee: UserFunction, argumentValues: readonly RuntimeValue[]): RuntimeValue {
    const callStack = this.#callStack;
    this.#nestedCallCount = callStack.length === 0 ? 0 : this.#nestedCallCount + 1;
    const isOverLimit =
      callStack.length >= MAX_CALL_DEPTH || this.#nestedCallCount > MAX_NESTED_CALL_COUNT;
    if (isOverLimit || callStack.includes(callee)) throwError("outOfMemory");
    if (callStack.length > 0) this.#runtime.stepLoops++;
    const setParameters = (values: readonly RuntimeValue[]) =>
      callee.parameters.forEach((cell, index) => (cell.value = getAt(values, index)));
    const savedValues = callee.parameters.map((cell) => cell.value);
    setParameters(argumentValues);
    callStack.push(callee);
    try {
      return callee.evaluateBody();
    } finally {
      callStack.pop();
      setParameters(savedValues);
    }
  }
}
