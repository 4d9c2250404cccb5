/** Jumps, subroutines and conditions. */
import { throwError } from "../errors.ts";
import { MAX_STACK_DEPTH } from "../limits.ts";
import type { Parser } from "../parser/parser.ts";
import { type CompileContext, compileJump, defineStatement, getOperands } from "./definition.ts";

/** GW-BASIC ignores everything after the line number. */
function parseJump(parser: Parser): { lineNumber: number } {
  const lineNumber = parser.parseLineNumber();
  parser.consumeRemainingTokens();
  return { lineNumber };
}

function compileCall(lineNumber: number, { runtime, table, statement, index }: CompileContext) {
  const getTargetIndex = compileJump(lineNumber, table);
  const frame = { returnIndex: index + 1, lineNumber: statement.line?.number };
  return () => {
    const targetIndex = getTargetIndex();
    const { callStack } = runtime.registers;
    if (callStack.length >= MAX_STACK_DEPTH) throwError("outOfMemory");
    callStack.push(frame);
    return targetIndex;
  };
}

/** Also represents an empty statement. */
export const REM = defineStatement({
  parse: (parser) => parser.consumeRemainingTokens(),
  compile: () => () => {},
  getStaticEffect: (_, { index }) => ({ kind: "jump", targetIndex: index + 1 }),
});

export const GOTO = defineStatement({
  parse: parseJump,
  compile: ({ lineNumber }, { table }) => compileJump(lineNumber, table),
  getStaticEffect: ({ lineNumber }, { table }) => ({
    kind: "jump",
    targetIndex: table.indexByLineNumber.get(lineNumber),
  }),
});

export const GOSUB = defineStatement({
  parse: parseJump,
  compile: ({ lineNumber }, context) => compileCall(lineNumber, context),
});

export const RETURN = defineStatement({
  parse: (parser) => ({ lineNumber: parser.parseOptionalLineNumber() }),
  compile({ lineNumber }, { runtime, table }) {
    const getTargetIndex = lineNumber === undefined ? undefined : compileJump(lineNumber, table);
    return () => {
      const frame = runtime.registers.callStack.pop() ?? throwError("returnWithoutGosub");
      return getTargetIndex?.() ?? frame.returnIndex;
    };
  },
});

export const ON = defineStatement({
  parse(parser) {
    const selector = parser.parseExpression();
    const isCall = parser.match("GOSUB");
    if (!isCall) parser.expect("GOTO");
    const lineNumbers = parser.parseList(() => parser.parseOptionalLineNumber());
    return { selector, isCall, lineNumbers };
  },
  compile({ selector, isCall, lineNumbers }, context) {
    const getSelector = context.expressions.compileInteger(selector, 0, 255);
    const branches = lineNumbers.map((lineNumber) => {
      // An omitted line number is an error only when it is selected.
      if (lineNumber === undefined) return () => throwError("syntax");
      return isCall ? compileCall(lineNumber, context) : compileJump(lineNumber, context.table);
    });
    return () => branches[getSelector() - 1]?.();
  },
});

export const IF = defineStatement({
  parse(parser) {
    const condition = parser.parseExpression();
    parser.match(",");
    if (!parser.match("GOTO")) parser.expect("THEN");
    return { condition };
  },
  compile({ condition }, { expressions, table, statement, index }) {
    const evaluateCondition = expressions.compileNumber(condition);
    const { skipIndex } = statement;
    // The implicit GOTO of `THEN 100` is part of the IF, and costs no loop of its own.
    const nextStatement = table.getStatement(index + 1);
    const implicitJump = nextStatement.keyword ? undefined : getOperands(nextStatement, GOTO);
    const trueIndex = implicitJump && table.indexByLineNumber.get(implicitJump.lineNumber);
    return () => (evaluateCondition() !== 0 ? trueIndex : skipIndex);
  },
  getStaticEffect: ({ condition }, { statement: { skipIndex }, index }) => ({
    kind: "if",
    condition,
    trueIndex: index + 1,
    falseIndex: skipIndex,
  }),
});

/** Executed only at the end of a THEN branch: a false IF jumps past it. */
export const ELSE = defineStatement({
  compile: (_, context) => () => context.statement.skipIndex,
  getStaticEffect: (_, { statement }) => ({ kind: "jump", targetIndex: statement.skipIndex }),
});
