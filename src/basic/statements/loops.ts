/** FOR…NEXT and WHILE…WEND. */
import { coerceToType } from "../compiler/coercion.ts";
import { throwError } from "../errors.ts";
import { MAX_STACK_DEPTH, MAX_STEP_LOOPS } from "../limits.ts";
import { add, isInt16, MAX_EXACT_INTEGER, MAX_INT16 } from "../numbers/single.ts";
import type { ExpressionNode } from "../parser/ast.ts";
import { END_STEP } from "../runtime/runtime.ts";
import type { LoopFrame, Registers } from "../runtime/state.ts";
import { type CompileContext, defineStatement, getOperands } from "./definition.ts";

/** Replaces a stale frame of the same loop, left by a jump, unless an outer GOSUB level owns it. */
function pushLoop(registers: Registers, startIndex: number, limit = 0, step = 0): void {
  const callDepth = registers.callStack.length;
  registers.loopStack = registers.loopStack.filter(
    (frame) => frame.startIndex !== startIndex || frame.callDepth < callDepth,
  );
  if (registers.loopStack.length >= MAX_STACK_DEPTH) throwError("outOfMemory");
  registers.loopStack.push({ startIndex, callDepth, limit, step });
}

/** Returns the frame of the loop at `startIndex`, and pops inner loops that were left by a jump. */
function unwindToLoop({ loopStack }: Registers, startIndex: number): LoopFrame | undefined {
  let frameIndex = loopStack.length - 1;
  while (frameIndex >= 0 && loopStack[frameIndex]?.startIndex !== startIndex) frameIndex--;
  if (frameIndex < 0) return undefined;
  while (loopStack.length > frameIndex + 1) loopStack.pop();
  return loopStack[frameIndex];
}

/** Returns undefined if the counter could be rounded or exceed `maxValue`. */
function countIterations(start: number, limit: number, step: number, maxValue: number) {
  const isExact = Number.isInteger(start) && Number.isInteger(step) && step !== 0;
  const isInRange = Math.max(Math.abs(start), Math.abs(limit)) + Math.abs(step) <= maxValue;
  return isExact && isInRange ? Math.max(1, Math.floor((limit - start) / step) + 1) : undefined;
}

function compileNext(index: number, { runtime, table }: CompileContext): () => number {
  const startIndex = table.getStatement(index).matchingIndex ?? index;
  const forOperands = getOperands(table.getStatement(startIndex), FOR);
  const counter = forOperands && runtime.memory.getScalar<number>(forOperands.counterName);
  if (!counter || counter.type === "$") return () => throwError("nextWithoutFor");
  return () => {
    const { registers } = runtime;
    const { limit, step } = unwindToLoop(registers, startIndex) ?? throwError("nextWithoutFor");
    let value = counter.value + step;
    if (!isInt16(value)) {
      if (counter.type === "%") throwError("overflow");
      value = runtime.clampSingle(add(counter.value, step));
    }
    counter.value = value;
    if (step > 0 ? value <= limit : value >= limit) return startIndex + 1;
    registers.loopStack.pop();
    return index + 1;
  };
}

export const FOR = defineStatement({
  parse: (parser) => ({
    counterName: parser.parseName(),
    start: parser.parseClause("="),
    limit: parser.parseClause("TO"),
    step: parser.parseOptionalClause("STEP"),
  }),
  compile(operands, context): () => number | void {
    const { runtime, table, expressions, statement, index } = context;
    const counter = runtime.memory.getScalar<number>(operands.counterName);
    const { type } = counter;
    if (type === "$" || type === "#") return () => throwError("typeMismatch");
    const endIndex = statement.matchingIndex;
    if (endIndex === undefined) return () => throwError("forWithoutNext");
    const endStatement = table.getStatement(endIndex);
    const endCounterName = getOperands(endStatement, NEXT)?.counterName;
    if (endCounterName && runtime.memory.getScalar(endCounterName) !== counter) {
      return () => {
        runtime.registers.statementIndex = endIndex;
        throwError("nextWithoutFor");
      };
    }

    const compileOperand = (node: ExpressionNode) =>
      coerceToType(expressions.compile(node), type, runtime) as () => number;
    const getStart = compileOperand(operands.start);
    const getLimit = compileOperand(operands.limit);
    const getStep = operands.step ? compileOperand(operands.step) : () => 1;
    const maxValue = type === "%" ? MAX_INT16 : MAX_EXACT_INTEGER;
    const executeNext = compileNext(endIndex, context);
    // An empty loop within one line is a delay, which runs in a single step.
    const isDelay = endIndex === index + 1 && !endStatement.isFirstInLine && !endStatement.error;
    return () => {
      const start = getStart();
      const limit = getLimit();
      const step = getStep();
      counter.value = start;
      counter.isAssigned = true;
      const iterationCount = isDelay && countIterations(start, limit, step, maxValue);
      if (!iterationCount) {
        pushLoop(runtime.registers, index, limit, step);
        // A loop with zero iterations still executes its NEXT once.
        return (step < 0 ? start < limit : start > limit) ? executeNext() : index + 1;
      }
      counter.value += iterationCount * step;
      runtime.stepLoops += iterationCount - 1;
      if (runtime.stepLoops < MAX_STEP_LOOPS) return endIndex + 1;
      // Output from the rest of the line must not appear until the delay has elapsed.
      runtime.registers.statementIndex = endIndex + 1;
      return END_STEP;
    };
  },
});

export const NEXT = defineStatement({
  loopStart: FOR,
  // `NEXT J,I` is `NEXT J:NEXT I`.
  splitAtToken: (token, precedingTokens) =>
    token.text === "," ? precedingTokens.slice(0, 1) : undefined,
  parse: (parser) => ({ counterName: parser.peek() && parser.parseName() }),
  compile: (_, context) => compileNext(context.index, context),
});

/** The returned closure requires the loop's frame to be on top of the loop stack. */
function compileWhileTest(startIndex: number, endIndex: number, context: CompileContext) {
  const { runtime, table, expressions } = context;
  const whileOperands = getOperands(table.getStatement(startIndex), WHILE);
  if (!whileOperands) return () => throwError("wendWithoutWhile");
  const evaluateCondition = expressions.compileNumber(whileOperands.condition);
  return () => {
    if (evaluateCondition() !== 0) return startIndex + 1;
    runtime.registers.loopStack.pop();
    return endIndex + 1;
  };
}

export const WHILE = defineStatement({
  parse: (parser) => ({ condition: parser.parseExpression() }),
  compile(_, context): () => number {
    const { runtime, statement, index } = context;
    const endIndex = statement.matchingIndex;
    if (endIndex === undefined) return () => throwError("whileWithoutWend");
    const executeTest = compileWhileTest(index, endIndex, context);
    return () => {
      pushLoop(runtime.registers, index);
      return executeTest();
    };
  },
  getStaticEffect({ condition }, { statement: { matchingIndex: endIndex }, index }) {
    const [trueIndex, falseIndex] = endIndex === undefined ? [] : [index + 1, endIndex + 1];
    return { kind: "while", condition, trueIndex, falseIndex };
  },
});

export const WEND = defineStatement({
  loopStart: WHILE,
  compile(_, context) {
    const { runtime, statement, index } = context;
    const startIndex = statement.matchingIndex ?? index;
    const executeTest = compileWhileTest(startIndex, index, context);
    return () =>
      unwindToLoop(runtime.registers, startIndex) ? executeTest() : throwError("wendWithoutWhile");
  },
});
