/** Evaluates expressions and traces control flow without running the program. */
import { assertBasicError, throwError } from "../errors.ts";
import type { Constant, ExpressionNode } from "../parser/ast.ts";
import { type ArithmeticError, Runtime } from "../runtime/runtime.ts";
import { RETURN } from "../statements/control-flow.ts";
import { findStaticEffect, type LineTable, type StatementNode } from "../statements/definition.ts";
import { WEND } from "../statements/loops.ts";
import { DEF } from "../statements/variables.ts";
import { ExpressionCompiler } from "./expression-compiler.ts";
import { PURE_FUNCTIONS } from "./functions.ts";

/** Returns the value of a variable, or of an impure function such as INKEY$, if it is known. */
export type NameResolver = (name: string, args: readonly Constant[]) => Constant | undefined;

/** Throws on the arithmetic errors that a program would print and continue after. */
class StrictRuntime extends Runtime {
  override reportArithmeticError(kind: ArithmeticError): never {
    return throwError(kind);
  }
}

const STRICT_RUNTIME = new StrictRuntime({ loopsPerSecond: 1, timerStartSeconds: 0 });
const COMPILER = new ExpressionCompiler(STRICT_RUNTIME);

/** Returns undefined if `node` depends on an unknown value or raises an error. */
export function evaluateConstant(
  node: ExpressionNode,
  resolveName: NameResolver,
): Constant | undefined {
  if (node.kind === "constant") return node.constant;
  const { kind, name } = node;
  const constants = node.args.flatMap((argument) => evaluateConstant(argument, resolveName) ?? []);
  if (kind === "userCall" || constants.length < node.args.length) return undefined;
  if (kind === "variable" || (kind === "builtInCall" && !PURE_FUNCTIONS[name])) {
    return resolveName(name, constants);
  }
  try {
    const args = constants.map((constant) => COMPILER.compileConstant(constant));
    const { type, evaluate } = COMPILER.compileOperation(node, args);
    return { type, value: evaluate() } as Constant;
  } catch (error) {
    assertBasicError(error);
    return undefined;
  }
}

/** A loop with more statements per iteration is not treated as a busy wait. */
const MAX_BUSY_WAIT_STATEMENTS = 60;

const hasKeyboardCall = ({ allKeywords }: StatementNode) =>
  allKeywords.includes("INKEY$") || allKeywords.includes("INPUT$");

/** Finds the statements that read the keyboard, and the loops that do nothing but poll it. */
export class KeyReadAnalysis {
  readonly #table: LineTable;
  readonly #keyReadFlags: readonly boolean[];
  readonly #returnIndexes: readonly number[];
  readonly #busyWaitCache: Record<number, boolean> = {};
  readonly #stepReadCache: Record<number, boolean> = {};

  constructor(table: LineTable) {
    this.#table = table;
    const { statements } = table;
    const canUserFunctionRead = statements.some(
      (statement) => statement.definition === DEF && hasKeyboardCall(statement),
    );
    this.#keyReadFlags = statements.map((_, index) => {
      const statement = table.getStatement(this.#getEvaluatedIndex(index));
      if (statement.definition === DEF) return false;
      const hasIndirectRead = canUserFunctionRead && statement.allKeywords.includes("FN");
      return hasIndirectRead || hasKeyboardCall(statement);
    });
    this.#returnIndexes = statements.flatMap(({ allKeywords }, index) =>
      allKeywords.includes("GOSUB") ? index + 1 : [],
    );
  }

  canStatementReadKey(index: number): boolean {
    return this.#keyReadFlags[index] === true;
  }

  /** Whether a step that starts at `index` may reach a statement that reads a key. */
  canStepReadKey(index: number): boolean {
    return (this.#stepReadCache[index] ??= this.#searchStep(index));
  }

  /** Whether the statement reads a key and, if there is none, loops back with no side effect. */
  isBusyWaitLoop(index: number): boolean {
    if (!this.canStatementReadKey(index)) return false;
    return (this.#busyWaitCache[index] ??= this.#simulateLoop(index));
  }

  /** Returns the statement whose expressions are evaluated at `index`: for a WEND, its WHILE. */
  #getEvaluatedIndex(index: number): number {
    const { definition, matchingIndex = index } = this.#table.getStatement(index);
    return definition === WEND ? matchingIndex : index;
  }

  /** A step continues through NEXT, WEND and RETURN if their target is in the middle of a line. */
  #searchStep(startIndex: number): boolean {
    const reachableIndexes = new Set([startIndex]);
    for (const index of reachableIndexes) {
      if (this.canStatementReadKey(index)) return true;
      const { definition, error, matchingIndex = index } = this.#table.getStatement(index);
      const returnIndexes = definition === RETURN && !error ? this.#returnIndexes : [];
      for (const nextIndex of [index + 1, matchingIndex + 1, ...returnIndexes]) {
        const isSameStep = this.#table.statements[nextIndex]?.isFirstInLine === false;
        if (isSameStep) reachableIndexes.add(nextIndex);
      }
    }
    return false;
  }

  /** Simulates the program with an empty INKEY$. A variable is unknown until the loop assigns it. */
  #simulateLoop(startIndex: number): boolean {
    const knownValues = new Map<string, Constant>([["INKEY$", { type: "$", value: "" }]]);
    let index: number | undefined = startIndex;
    for (let statementCount = 0; statementCount < MAX_BUSY_WAIT_STATEMENTS; statementCount++) {
      index = this.#simulateStatement(index, knownValues);
      if (index === undefined) return false;
      if (index === startIndex || this.#getEvaluatedIndex(index) === startIndex) return true;
    }
    return false;
  }

  /** Returns the index of the next statement, or undefined if the effect cannot be determined. */
  #simulateStatement(index: number, knownValues: Map<string, Constant>): number | undefined {
    const evaluateNode = (node: ExpressionNode) =>
      evaluateConstant(node, (name, args) => (args.length > 0 ? undefined : knownValues.get(name)));
    if (this.#table.getStatement(index).error) return undefined;
    const effect = findStaticEffect(this.#table, this.#getEvaluatedIndex(index));
    if (!effect || effect.kind === "output") return undefined;
    if (effect.kind === "jump") return effect.targetIndex;
    if (effect.kind === "assign") {
      const constant = evaluateNode(effect.value);
      if (!constant || effect.target.args.length > 0) return undefined;
      // The stored value of a fraction would depend on the type of the variable.
      if (Number(constant.value) % 1) return undefined;
      knownValues.set(effect.target.name, constant);
      return index + 1;
    }
    const condition = evaluateNode(effect.condition)?.value;
    if (typeof condition !== "number") return undefined;
    return condition ? effect.trueIndex : effect.falseIndex;
  }
}
