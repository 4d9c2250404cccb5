/** Statements that print text or play tones. */
import { COLUMN_COUNT } from "../../hardware/screen.ts";
import { coerceToNumberText } from "../compiler/coercion.ts";
import { checkRange, throwError } from "../errors.ts";
import { toUint16 } from "../numbers/single.ts";
import type { ExpressionNode } from "../parser/ast.ts";
import type { Parser } from "../parser/parser.ts";
import { BlockedSignal } from "../runtime/runtime.ts";
import { type CompileContext, defineStatement, getOutputEffect } from "./definition.ts";

const MAX_WRITE_ARGUMENT_COUNT = 128;
const TICKS_PER_SECOND = 18.2;

/** Programs use frequencies from this value up as rests. */
const MIN_INAUDIBLE_HZ = 20000;

type PrintItem =
  | { readonly kind: "value" | "TAB" | "SPC"; readonly expression: ExpressionNode }
  | { readonly kind: "comma" }
  | { readonly kind: "newline" };

function parsePrintItem(parser: Parser): PrintItem {
  if (parser.match(",")) return { kind: "comma" };
  const keyword = parser.peek()?.kind === "keyword" ? parser.peekText() : "";
  if (keyword === "USING") throwError("unsupported", "PRINT USING");
  if (keyword !== "TAB" && keyword !== "SPC") {
    return { kind: "value", expression: parser.parseExpression() };
  }
  parser.consume();
  const expression = parser.parseClause("(");
  parser.expect(")");
  return { kind: keyword, expression };
}

function compilePrintItem(item: PrintItem, { runtime, expressions }: CompileContext): () => void {
  if (item.kind === "comma") return () => runtime.terminal.moveToNextZone();
  if (item.kind === "newline") return () => runtime.terminal.finishPrint();
  if (item.kind === "value") {
    const expression = expressions.compile(item.expression);
    if (expression.type === "$") return () => runtime.terminal.printItem(expression.evaluate());
    const getText = coerceToNumberText(expression);
    return () => runtime.terminal.printItem(`${getText()} `);
  }
  const getArgument = expressions.compileNumber(item.expression);
  if (item.kind === "TAB") return () => runtime.terminal.tabToColumn(toUint16(getArgument()));
  return () => runtime.terminal.write(" ".repeat(toUint16(getArgument()) % COLUMN_COUNT));
}

export const PRINT = defineStatement({
  // A blocked statement is executed again, so the items before INPUT$ form a statement of their own.
  splitAtToken: (token, precedingTokens) =>
    token.normalizedText === "INPUT$" && precedingTokens.at(-1)?.text === ";"
      ? [...precedingTokens.slice(0, 1), token]
      : undefined,
  parse(parser) {
    const items: PrintItem[] = [];
    parser.partialOperands = items;
    parser.rejectFileNumber("PRINT");
    let hasNewline = true;
    while (parser.peek()) {
      const item = parser.match(";") ? undefined : parsePrintItem(parser);
      if (item) items.push(item);
      hasNewline = item?.kind === "value";
    }
    if (hasNewline) items.push({ kind: "newline" });
    return items;
  },
  compile(items, context) {
    const compiledItems = items.map((item) => compilePrintItem(item, context));
    return () => {
      for (const printItem of compiledItems) printItem();
    };
  },
  getStaticEffect: getOutputEffect,
});

export const WRITE = defineStatement({
  parse(parser) {
    parser.rejectFileNumber("WRITE");
    return parser.parseOptionalArguments(MAX_WRITE_ARGUMENT_COUNT);
  },
  compile(args, { runtime, expressions }) {
    const compiledArgs = args.flatMap((node) => (node ? expressions.compile(node) : []));
    return () => {
      const fields = compiledArgs.map((argument) =>
        argument.type === "$" ? `"${argument.evaluate()}"` : coerceToNumberText(argument)().trim(),
      );
      runtime.terminal.printItem(fields.join());
      runtime.terminal.writeNewline();
    };
  },
});

export const BEEP = defineStatement({
  compile: (_, context) => () => context.runtime.emitBeep(),
  getStaticEffect: getOutputEffect,
});

/** Blocks only while the previous tone is playing. A duration of 0 stops that tone. */
export const SOUND = defineStatement({
  canBlock: true,
  parse: (parser) => ({ frequency: parser.parseExpression(), duration: parser.parseClause(",") }),
  compile({ frequency, duration }, { runtime, expressions }) {
    const getFrequency = expressions.compileInteger(frequency);
    const getTickCount = expressions.compileNumber(duration);
    return () => {
      const { registers, options } = runtime;
      const frequencyHz = getFrequency();
      const seconds = checkRange(getTickCount(), 0, 65535) / TICKS_PER_SECOND;
      if (seconds > 0 && frequencyHz !== 0) checkRange(frequencyHz, 37, 32767);
      const remainingSeconds = registers.soundEndSeconds - runtime.elapsedSeconds;
      const remainingLoops = Math.round(remainingSeconds * options.loopsPerSecond);
      if (remainingLoops > 0 && seconds > 0) {
        runtime.stepLoops += remainingLoops - 1;
        throw new BlockedSignal("speaker");
      }
      registers.soundEndSeconds = runtime.elapsedSeconds + seconds;
      const isAudible =
        seconds > 0 ? frequencyHz > 0 && frequencyHz < MIN_INAUDIBLE_HZ : remainingLoops > 0;
      const durationMs = Math.round(1000 * seconds);
      if (isAudible) runtime.events.push({ kind: "sound", frequencyHz, durationMs });
    };
  },
  getStaticEffect: getOutputEffect,
});
