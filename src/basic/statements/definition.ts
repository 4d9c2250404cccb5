import type { ExpressionCompiler } from "../compiler/expression-compiler.ts";
import { throwError } from "../errors.ts";
import type { ExpressionNode, VariableNode } from "../parser/ast.ts";
import type { Token } from "../parser/lexer.ts";
import type { Parser } from "../parser/parser.ts";
import type { ErrorReport, SourceLine } from "../program.ts";
import type { InputRequest, Repl } from "../repl.ts";
import type { Runtime } from "../runtime/runtime.ts";

/** Returns the index of the statement to jump to, `END_STEP`, or nothing to fall through. */
export type CompiledStatement = () => number | void;

export interface StatementNode {
  /** The first token if it is a keyword, and otherwise empty, as in `A=1`. */
  readonly keyword: string;
  readonly allKeywords: readonly string[];
  readonly definition: StatementDefinition;
  /** The result of `definition.parse`. With an `error`, the partial operands, if there are any. */
  readonly operands: object | undefined;
  readonly error?: ErrorReport & { readonly offset: number };
}

export interface LinkedStatement extends StatementNode {
  /** Undefined in the direct line. */
  readonly line: SourceLine | undefined;
  readonly isFirstInLine: boolean;
  /** The jump target of an ELSE, and of an IF whose condition is false. */
  skipIndex: number;
  /** The other end of a loop. GW-BASIC matches loops by nesting in the source text. */
  matchingIndex: number | undefined;
}

export interface LineTable {
  /** The program, an implicit END, the direct line, and another implicit END. */
  readonly statements: readonly LinkedStatement[];
  readonly directStartIndex: number;
  readonly dataItems: readonly { readonly bytes: string; readonly statementIndex: number }[];
  readonly indexByLineNumber: ReadonlyMap<number, number>;
  getStatement(index: number): LinkedStatement;
}

interface LinkContext {
  readonly table: LineTable;
  readonly statement: LinkedStatement;
  /** The index of `statement` in `table`. */
  readonly index: number;
}

export interface CompileContext extends LinkContext {
  readonly runtime: Runtime;
  readonly repl: Repl;
  readonly expressions: ExpressionCompiler;
}

/** What a statement does, as far as static analysis needs it. An index is undefined if unresolved. */
export type StaticEffect =
  | { readonly kind: "jump"; readonly targetIndex: number | undefined }
  | { readonly kind: "assign"; readonly target: VariableNode; readonly value: ExpressionNode }
  | { readonly kind: "output" }
  | {
      readonly kind: "if" | "while";
      readonly condition: ExpressionNode;
      readonly trueIndex: number | undefined;
      readonly falseIndex: number | undefined;
    };

/** The syntax and semantics of one kind of statement. */
export interface StatementDefinition<Operands extends object = object> {
  /** Parses the tokens after the keyword. Omitted if the statement has no operands. */
  parse?(parser: Parser): Operands;
  /** Called when the statement first runs, and again after the default types change. */
  compile(operands: Operands, context: CompileContext): CompiledStatement;

  /** If a new statement starts at `token`, returns the initial tokens of that statement. */
  splitAtToken?(token: Token, precedingTokens: readonly Token[]): Token[] | undefined;
  /** The statement that opens the loop that this one closes. The linker pairs the two. */
  readonly loopStart?: StatementDefinition;
  /** Required if the statement calls `repl.requestInput`: recreates the request on RETURN. */
  createInputRequest?(operands: Operands, context: CompileContext): InputRequest;
  /** The statement may throw a `BlockedSignal` even if it calls no keyboard function. */
  readonly canBlock?: boolean;

  /** For busy-wait detection and the debugger's preview. Both stop at a statement without it. */
  getStaticEffect?(operands: Operands, context: LinkContext): StaticEffect;
}

/** Infers `Operands` from `parse`, so that a statement needs no node type of its own. */
export const defineStatement = <Operands extends object>(
  definition: StatementDefinition<Operands>,
): StatementDefinition<Operands> => definition;

/** Returns the operands of `statement` if it is an instance of `definition` and was parsed. */
export const getOperands = <Operands extends object>(
  statement: StatementNode,
  definition: StatementDefinition<Operands>,
): Operands | undefined =>
  statement.definition === definition ? (statement.operands as Operands | undefined) : undefined;

/** The `getStaticEffect` of a statement that changes only the screen or the speaker. */
export const getOutputEffect = (): StaticEffect => ({ kind: "output" });

export function findStaticEffect(table: LineTable, index: number): StaticEffect | undefined {
  const statement = table.getStatement(index);
  const { definition, operands, error } = statement;
  if (!operands || error) return undefined;
  return definition.getStaticEffect?.(operands, { table, statement, index });
}

/** An undefined `lineNumber` is an error only when the jump is executed. */
export function compileJump(lineNumber: number, table: LineTable): () => number {
  const targetIndex = table.indexByLineNumber.get(lineNumber);
  return () => targetIndex ?? throwError("undefinedLine", String(lineNumber));
}
