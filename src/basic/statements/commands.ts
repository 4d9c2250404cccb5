/** Statements that start, stop, list, edit or replace the program. */
import { coerceToString } from "../compiler/coercion.ts";
import { toText } from "../encoding.ts";
import { throwError } from "../errors.ts";
import { MAX_LINE_NUMBER } from "../limits.ts";
import type { Parser } from "../parser/parser.ts";
import type { BasicEvent, SourceLine } from "../program.ts";
import { type CompileContext, compileJump, defineStatement } from "./definition.ts";

/** Returns a predicate for the lines in a range such as `10-50`, `10-`, `-50` or `10`. */
function parseLineRange(parser: Parser, isRequired = false) {
  const min = parser.parseOptionalLineNumber();
  const max = parser.match("-") ? parser.parseOptionalLineNumber() : min;
  if (isRequired && (min ?? max) === undefined) throwError("illegalCall");
  return ({ number }: SourceLine) => number >= (min ?? 0) && number <= (max ?? MAX_LINE_NUMBER);
}

/** Ignores an option such as `,A`, because the host always saves text. */
function parseFileName(parser: Parser) {
  const fileName = parser.parseOptionalExpression();
  if (parser.match(",")) parser.parseName();
  return { fileName };
}

function emitAndShowOk(event: BasicEvent, { runtime, repl }: CompileContext): number {
  runtime.events.push(event);
  return repl.showOk();
}

function eraseLines(remainingLines: readonly SourceLine[], context: CompileContext): number {
  context.runtime.resetProgram(remainingLines);
  return emitAndShowOk({ kind: "erase" }, context);
}

export const RUN = defineStatement({
  parse(parser) {
    if (parser.peek()?.kind === "string") throwError("unsupported", 'RUN "file"');
    return { lineNumber: parser.parseOptionalLineNumber() };
  },
  compile({ lineNumber }, { runtime, table }) {
    const getStartIndex = lineNumber === undefined ? () => 0 : compileJump(lineNumber, table);
    return () => {
      runtime.resetProgram(runtime.registers.lines);
      return getStartIndex();
    };
  },
});

export const END = defineStatement({
  compile: (_, context) => () => {
    if (context.index < context.table.directStartIndex) context.repl.exitFullScreen();
    return context.repl.showOk();
  },
});

export const STOP = defineStatement({
  compile: (_, context) => () => {
    const { repl, statement, index } = context;
    const continuation = { statementIndex: index + 1, savedTerminal: repl.exitFullScreen() };
    return repl.showBreak(statement.line?.number, continuation);
  },
});

export const CONT = defineStatement({
  compile: (_, context) => () => {
    const { registers } = context.runtime;
    const continuation = registers.continuation ?? throwError("cannotContinue");
    if (continuation.savedTerminal) context.runtime.restoreTerminal(continuation.savedTerminal);
    registers.continuation = undefined;
    return continuation.statementIndex;
  },
});

export const LIST = defineStatement({
  parse: parseLineRange,
  compile(isInRange, { runtime, repl }) {
    return () => repl.listLines(runtime.registers.lines.filter(isInRange));
  },
});

export const EDIT = defineStatement({
  parse: (parser) => ({ lineNumber: parser.parseLineNumber() }),
  compile({ lineNumber }, { runtime, repl }) {
    const line = runtime.registers.lines.find(({ number }) => number === lineNumber);
    return () => repl.editLine(line ?? throwError("undefinedLine", String(lineNumber)));
  },
});

export const DELETE = defineStatement({
  parse: (parser) => parseLineRange(parser, true),
  compile: (isInRange, context) => () => {
    const { lines } = context.runtime.registers;
    const remainingLines = lines.filter((line) => !isInRange(line));
    if (remainingLines.length === lines.length) throwError("illegalCall");
    return eraseLines(remainingLines, context);
  },
});

export const NEW = defineStatement({ compile: (_, context) => () => eraseLines([], context) });

/** Ignores the file name, because the host opens a file picker. */
export const LOAD = defineStatement({
  parse: parseFileName,
  compile: (_, context) => () => emitAndShowOk({ kind: "load" }, context),
});

export const SAVE = defineStatement({
  parse: parseFileName,
  compile({ fileName }, context) {
    const getFileName = fileName ? coerceToString(context.expressions.compile(fileName)) : () => "";
    return () => emitAndShowOk({ kind: "save", name: toText(getFileName()) }, context);
  },
});
