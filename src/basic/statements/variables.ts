/** Statements that declare, assign and clear variables and user functions. */
import { coerceToString, coerceToType } from "../compiler/coercion.ts";
import { checkRange, throwError } from "../errors.ts";
import { MAX_STRING_LENGTH } from "../limits.ts";
import type { UserFunctionNode, ValueType } from "../parser/ast.ts";
import { defineStatement } from "./definition.ts";

export const LET = defineStatement({
  parse(parser) {
    const operands = { target: parser.parseVariable(), value: parser.parseClause("=") };
    parser.partialOperands = operands;
    return operands;
  },
  compile({ target, value }, { runtime, expressions }) {
    const { type, resolveIndex, setValue } = expressions.compileLValue(target);
    const getValue = coerceToType(expressions.compile(value), type, runtime);
    if (target.args.length > 0) return () => setValue(resolveIndex(), getValue());
    // Bypassing the `LValue` for scalars makes replaying the benchmark programs 5% faster.
    const { memory } = runtime;
    const cell = memory.getScalar(target.name);
    return () => memory.setScalar(cell, getValue());
  },
  getStaticEffect: (operands) => ({ kind: "assign", ...operands }),
});

export const SWAP = defineStatement({
  parse(parser) {
    const leftVariable = parser.parseVariable();
    parser.expect(",");
    return { leftVariable, rightVariable: parser.parseVariable() };
  },
  compile({ leftVariable, rightVariable }, { expressions, runtime: { memory } }) {
    const left = expressions.compileLValue(leftVariable);
    const right = expressions.compileLValue(rightVariable);
    const { name, args } = rightVariable;
    const rightScalar = args.length === 0 ? memory.getScalar(name) : undefined;
    return () => {
      const leftIndex = left.resolveIndex();
      const rightIndex = right.resolveIndex();
      if (left.type !== right.type) throwError("typeMismatch");
      // GW-BASIC allocates only the first variable, so the second must already exist.
      if (rightScalar?.isAssigned === false) throwError("illegalCall");
      const leftValue = left.getValue(leftIndex);
      left.setValue(leftIndex, right.getValue(rightIndex));
      right.setValue(rightIndex, leftValue);
    };
  },
});

/** `MID$(A$,1)=B$` overwrites characters, and never changes the length of A$. */
export const MID$ = defineStatement({
  parse(parser) {
    parser.expect("(");
    const target = parser.parseVariable();
    const position = parser.parseClause(",");
    const length = parser.parseOptionalClause(",");
    parser.expect(")");
    return { target, position, length, value: parser.parseClause("=") };
  },
  compile(operands, { expressions }) {
    const target = expressions.compileLValue(operands.target);
    const getPosition = expressions.compileInteger(operands.position);
    const getLength = expressions.compileOptionalInteger(operands.length, 0, MAX_STRING_LENGTH);
    const getValue = coerceToString(expressions.compile(operands.value));
    return () => {
      const targetIndex = target.resolveIndex();
      const position = getPosition();
      const length = getLength() ?? MAX_STRING_LENGTH;
      const text = target.getValue(targetIndex);
      if (typeof text !== "string") throwError("typeMismatch");
      const offset = length === 0 ? 0 : checkRange(position, 1, text.length) - 1;
      const replacement = getValue().slice(0, Math.min(length, text.length - offset));
      const suffix = text.slice(offset + replacement.length);
      target.setValue(targetIndex, text.slice(0, offset) + replacement + suffix);
    };
  },
});

export const DIM = defineStatement({
  parse: (parser) => parser.parseVariableList(),
  compile(variables, { runtime: { memory }, expressions }) {
    return () => {
      for (const { name, args } of variables) {
        const bounds = args.map((bound) => expressions.compileInteger(bound)());
        if (bounds.length > 0) memory.allocateArray(memory.getArray(name), bounds);
      }
    };
  },
});

export const ERASE = defineStatement({
  parse: (parser) => parser.parseVariableList(),
  compile(variables, { runtime: { memory } }) {
    return () => variables.forEach(({ name }) => memory.eraseArray(memory.getArray(name)));
  },
});

export const OPTION = defineStatement({
  parse(parser) {
    parser.expect("BASE");
    if (parser.match("1")) return { arrayBase: 1 };
    parser.expect("0");
    return { arrayBase: 0 };
  },
  compile: (operands, context) => () => {
    const arrayBase = (context.runtime.memory.arrayBase ??= operands.arrayBase);
    if (arrayBase !== operands.arrayBase) throwError("duplicateDefinition");
  },
});

/** The arguments set memory sizes in GW-BASIC. They are ignored, because the sizes are fixed. */
export const CLEAR = defineStatement({
  parse: (parser) => parser.parseOptionalArguments(3),
  compile: (_, context) => () => context.runtime.clearVariables(),
});

const defineDefaultTypeStatement = (type: ValueType) =>
  defineStatement({
    parse(parser) {
      const parseLetter = () =>
        /^[A-Z]$/.test(parser.peekText()) ? parser.parseName() : parser.throwSyntaxError();
      return parser.parseList(() => {
        const firstLetter = parseLetter();
        return { firstLetter, lastLetter: parser.match("-") ? parseLetter() : firstLetter };
      });
    },
    compile: (ranges, context) => () => {
      for (const { firstLetter, lastLetter } of ranges) {
        context.runtime.memory.setDefaultType(firstLetter, lastLetter, type);
      }
    },
  });

export const DEFINT = defineDefaultTypeStatement("%");
export const DEFSNG = defineDefaultTypeStatement("!");
export const DEFDBL = defineDefaultTypeStatement("#");
export const DEFSTR = defineDefaultTypeStatement("$");

/** DEF FN. */
export const DEF = defineStatement({
  parse(parser): UserFunctionNode {
    parser.expect("FN");
    const name = parser.parseName();
    const parameters = parser.match("(") ? parser.parseList(() => parser.parseName()) : [];
    if (parameters.length > 0) parser.expect(")");
    return { name, parameters, body: parser.parseClause("=") };
  },
  compile(node, { runtime: { memory }, table, index }) {
    const fullName = memory.resolveName(node.name);
    return () => {
      if (index >= table.directStartIndex) throwError("illegalDirect");
      memory.userFunctions = { ...memory.userFunctions, [fullName]: node };
    };
  },
});
