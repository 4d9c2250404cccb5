/** For the debugger: evaluates the expressions of the next line without executing it. */
import { FUNCTIONS } from "./compiler/functions.ts";
import { linkProgram } from "./compiler/linker.ts";
import { evaluateConstant, type NameResolver } from "./compiler/static-analysis.ts";
import { toBytes, toGlyphs } from "./encoding.ts";
import { formatNumber } from "./numbers/decimal.ts";
import type { Constant, ExpressionNode } from "./parser/ast.ts";
import type { Inspection, Value } from "./program.ts";
import { findStaticEffect } from "./statements/definition.ts";

interface ExpressionPreview {
  /** As written in the line: `TABLE(FIRST)<>TABLE(SECOND)`. */
  readonly sourceText: string;
  /** With each known variable replaced by its value: `3<>14`. */
  readonly substitutedText: string;
  /** A boolean for a condition, otherwise a BASIC literal. Undefined if the value is unknown. */
  readonly result?: boolean | string;
}

/** Matches a byte that cannot appear in a string literal. */
const UNQUOTABLE_PATTERN = /([^ !#-\xff])/;

function formatLiteral(constant: Constant): string {
  if (constant.type !== "$") return formatNumber({ ...constant, double: undefined }).trim();
  const segments = constant.value.split(UNQUOTABLE_PATTERN).filter(Boolean);
  const literals = segments.map((segment) =>
    UNQUOTABLE_PATTERN.test(segment) ? `CHR$(${segment.charCodeAt(0)})` : `"${toGlyphs(segment)}"`,
  );
  return literals.join("+") || '""';
}

function toConstant(name: string, value: Value = name.endsWith("$") ? "" : 0): Constant {
  if (typeof value === "string") return { type: "$", value: toBytes(value) };
  const isDouble = name.endsWith("#") || Math.fround(value) !== value;
  return { type: isDouble ? "#" : name.endsWith("%") ? "%" : "!", value };
}

/** An inspection omits a type suffix that equals the default type, but `name` may include it. */
function findByName<Entry>(
  entries: Readonly<Record<string, Entry>>,
  name: string,
  getSampleValue: (entry: Entry) => Value | undefined,
): Entry | undefined {
  const entry = entries[name.replace(/[$!]$/, "")];
  const isSameType =
    entry !== undefined && (typeof getSampleValue(entry) === "string") === name.endsWith("$");
  return entries[name] ?? (isSameType ? entry : undefined);
}

function createResolver({ variables, arrays }: Inspection): NameResolver {
  return (name, subscripts) => {
    if (FUNCTIONS[name]) return undefined;
    if (subscripts.length === 0) {
      const scalarValue = findByName(variables, name, (value) => value);
      return toConstant(name, scalarValue);
    }
    const array = findByName(arrays, name, ({ values }) => values[0]);
    if (array?.bounds.length !== subscripts.length) return undefined;
    const elementIndex = array.bounds.reduce((index, bound, dimension) => {
      const subscript = Math.round(Number(subscripts[dimension]?.value));
      return subscript >= 0 && subscript <= bound ? index * (bound + 1) + subscript : NaN;
    }, 0);
    return Number.isNaN(elementIndex) ? undefined : toConstant(name, array.values[elementIndex]);
  };
}

function substituteValues(text: string, node: ExpressionNode, resolveName: NameResolver): string {
  if (node.kind === "constant") return text.slice(node.startOffset, node.endOffset);
  const value = node.kind === "variable" && evaluateConstant(node, resolveName);
  if (value) return formatLiteral(value);
  const isArithmetic = /^[-+*/^]$/.test(node.name);
  let substitutedText = "";
  let offset = node.startOffset;
  for (const child of node.args) {
    const childText = substituteValues(text, child, resolveName);
    const isAmbiguous = isArithmetic && child.kind === "variable" && childText.startsWith("-");
    substitutedText += text.slice(offset, child.startOffset);
    substitutedText += isAmbiguous ? `(${childText})` : childText;
    offset = child.endOffset;
  }
  return substitutedText + text.slice(offset, node.endOffset);
}

/**
 * Returns the conditions and assigned values of the line `text` in execution order, up to the first
 * statement whose effect is unknown. Expressions without a variable are omitted.
 */
export function previewExpressions(text: string, inspection: Inspection): ExpressionPreview[] {
  const resolveInitialValue = createResolver(inspection);
  const assignedValues = new Map<string, Constant | undefined>();
  const getKey = (name: string, args: readonly unknown[]) => (args.length > 0 ? `${name}()` : name);
  const resolveName: NameResolver = (name, args) => {
    const key = getKey(name, args);
    return assignedValues.has(key) ? assignedValues.get(key) : resolveInitialValue(name, args);
  };
  const previews: ExpressionPreview[] = [];
  const addPreview = (node: ExpressionNode, isCondition: boolean) => {
    const constant = evaluateConstant(node, resolveName);
    const sourceText = text.slice(node.startOffset, node.endOffset);
    const substitutedText = substituteValues(text, node, resolveName);
    const result = constant && (isCondition ? constant.value !== 0 : formatLiteral(constant));
    if (substitutedText !== sourceText) previews.push({ sourceText, substitutedText, result });
    return constant;
  };

  const table = linkProgram([], text);
  for (let index: number | undefined = table.directStartIndex; index !== undefined;) {
    const effect = findStaticEffect(table, index++);
    if (!effect || effect.kind === "jump") break;
    if (effect.kind === "assign") {
      const { name, args } = effect.target;
      const constant = addPreview(effect.value, false);
      // A fraction is rounded if the variable is an integer, which a bare name does not reveal.
      const isKnown =
        args.length === 0 && (constant?.type === "$" || Number.isInteger(constant?.value));
      assignedValues.set(getKey(name, args), isKnown ? constant : undefined);
    } else if (effect.kind !== "output") {
      const condition = addPreview(effect.condition, true);
      if (!condition || effect.kind === "while") break;
      if (condition.value === 0) index = effect.falseIndex;
    }
  }
  return previews;
}
