/** Syntax tree nodes. Variables have no type yet, because DEFINT takes effect at run time. */
import type { NumberType, TypedNumber } from "../numbers/decimal.ts";

/** A higher number binds more tightly. */
export const BINARY_PRECEDENCE = {
  IMP: 1,
  EQV: 2,
  XOR: 3,
  OR: 4,
  AND: 5,
  "=": 7,
  "<>": 7,
  "<": 7,
  ">": 7,
  "<=": 7,
  ">=": 7,
  "+": 8,
  "-": 8,
  MOD: 9,
  "\\": 10,
  "*": 11,
  "/": 11,
  "^": 13,
};

export const UNARY_PRECEDENCE = { NOT: 6, "-": 12, "+": 12 };

export type ValueType = NumberType | "$";
export type BinaryOperator = keyof typeof BINARY_PRECEDENCE;
export type UnaryOperator = keyof typeof UNARY_PRECEDENCE;

/** A string `value` is a byte string. */
export type Constant = TypedNumber | { readonly type: "$"; readonly value: string };

/** Offsets into the text of the line. */
interface SourceRange {
  readonly startOffset: number;
  readonly endOffset: number;
}

interface NamedNode<Kind, Name = string> extends SourceRange {
  readonly kind: Kind;
  readonly name: Name;
  readonly args: readonly ExpressionNode[];
}

/** `name` has a type suffix only if the source has one. `args` are the subscripts. */
export type VariableNode = NamedNode<"variable">;

export type ExpressionNode =
  | (SourceRange & { readonly kind: "constant"; readonly constant: Constant })
  | VariableNode
  | NamedNode<"binary", BinaryOperator>
  | NamedNode<"unary", UnaryOperator>
  | NamedNode<"builtInCall">
  | NamedNode<"userCall">;

export interface UserFunctionNode {
  readonly name: string;
  readonly parameters: readonly string[];
  readonly body: ExpressionNode;
}
