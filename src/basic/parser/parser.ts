import { FUNCTIONS } from "../compiler/functions.ts";
import { findUnencodableCharacter, toBytes } from "../encoding.ts";
import { throwError } from "../errors.ts";
import { parseNumber } from "../numbers/decimal.ts";
import {
  BINARY_PRECEDENCE,
  type ExpressionNode,
  UNARY_PRECEDENCE,
  type VariableNode,
} from "./ast.ts";
import type { Token } from "./lexer.ts";

const MAX_NAME_LENGTH = 40;

const hasKey = <Table extends object>(table: Table, key: string): key is keyof Table & string =>
  Object.hasOwn(table, key);

/** A cursor over the tokens of one statement, with the grammar rules that statements share. */
export class Parser {
  /** Set by a statement that executes up to a later parse error, as `PRINT 1;)` does in GW-BASIC. */
  partialOperands: object | undefined;
  readonly #tokens: readonly Token[];
  readonly #unsupportedKeywords: ReadonlySet<string>;
  #tokenIndex = 0;
  /** The end of the last consumed token. */
  #endOffset: number;

  constructor(tokens: readonly Token[], unsupportedKeywords: ReadonlySet<string>) {
    this.#tokens = tokens;
    this.#unsupportedKeywords = unsupportedKeywords;
    this.#endOffset = tokens[0]?.startOffset ?? 0;
  }

  get offset(): number {
    return this.peek()?.startOffset ?? this.#endOffset;
  }

  peek(): Token | undefined {
    return this.#tokens[this.#tokenIndex];
  }

  /** Returns the normalized text of an upcoming token, or "" past the end of the statement. */
  peekText(lookahead = 0): string {
    return this.#tokens[this.#tokenIndex + lookahead]?.normalizedText ?? "";
  }

  consume(): Token {
    const token = this.peek() ?? this.throwSyntaxError();
    this.#tokenIndex++;
    this.#endOffset = token.startOffset + token.text.length;
    return token;
  }

  consumeRemainingTokens(): Token[] {
    return this.#tokens.slice(this.#tokenIndex).map(() => this.consume());
  }

  /** Consumes the next token only if it is `text`. */
  match(text: string): boolean {
    if (this.peekText() !== text) return false;
    this.consume();
    return true;
  }

  expect(text: string): void {
    if (!this.match(text)) this.throwSyntaxError();
  }

  /** Reports an unsupported keyword as such, unless it is used like a variable, as in `NAME=5`. */
  throwSyntaxError(): never {
    const keyword = this.peekText();
    const isUsedAsVariable = /^[$%!=]$/.test(this.peekText(1)) && !keyword.endsWith("$");
    if (this.#unsupportedKeywords.has(keyword) && !isUsedAsVariable) {
      throwError("unsupported", keyword);
    }
    return throwError("syntax", this.peek()?.text);
  }

  rejectFileNumber(keyword: string): void {
    if (this.match("#")) throwError("unsupported", `${keyword}#`);
  }

  parseList<Item>(parseItem: () => Item): Item[] {
    const items = [parseItem()];
    while (this.match(",")) items.push(parseItem());
    return items;
  }

  parseName(): string {
    if (this.peek()?.kind !== "name") this.throwSyntaxError();
    const name = this.consume().normalizedText;
    return name.replace(/^[\w.]+/, (baseName) => baseName.slice(0, MAX_NAME_LENGTH));
  }

  /** Uses only the leading digits: the lexer reads the D of `GOSUB 300 DRAW` as an exponent. */
  parseOptionalLineNumber(): number | undefined {
    return /^\d/.test(this.peekText()) ? parseInt(this.consume().normalizedText) : undefined;
  }

  parseLineNumber(): number {
    return this.parseOptionalLineNumber() ?? this.throwSyntaxError();
  }

  /** Consumes a string or data token, and returns its text as a byte string. */
  consumeBytes(): string {
    const { text } = this.consume();
    const character = findUnencodableCharacter(text);
    return character ? throwError("unencodableCharacter", character) : toBytes(text);
  }

  parseOptionalString(): string | undefined {
    return this.peek()?.kind === "string" ? this.consumeBytes().replaceAll('"', "") : undefined;
  }

  parseVariable(): VariableNode {
    const startOffset = this.offset;
    const name = this.parseName();
    const args = this.#parseParenthesizedArguments();
    return { kind: "variable", name, args, startOffset, endOffset: this.#endOffset };
  }

  parseVariableList(): VariableNode[] {
    return this.parseList(() => this.parseVariable());
  }

  /** Parses up to `maxCount` comma-separated expressions, any of which may be omitted. */
  parseOptionalArguments(maxCount: number): (ExpressionNode | undefined)[] {
    const args = [this.parseOptionalExpression()];
    while (args.length < maxCount && this.match(",")) args.push(this.parseOptionalExpression());
    return args;
  }

  parseOptionalExpression(): ExpressionNode | undefined {
    return this.peek() && this.peekText() !== "," ? this.parseExpression() : undefined;
  }

  /** Returns undefined if the next token is not `prefix`. */
  parseOptionalClause(prefix: string): ExpressionNode | undefined {
    return this.match(prefix) ? this.parseExpression() : undefined;
  }

  /** Parses `prefix` followed by an expression, as in `TO 10`. */
  parseClause(prefix: string): ExpressionNode {
    return this.parseOptionalClause(prefix) ?? this.throwSyntaxError();
  }

  /** Stops at the first operator whose precedence is `outerPrecedence` or lower. */
  parseExpression(outerPrecedence = 0): ExpressionNode {
    let node = this.#parseOperand();
    const { startOffset } = node;
    for (;;) {
      const name = this.peekText();
      if (!hasKey(BINARY_PRECEDENCE, name) || BINARY_PRECEDENCE[name] <= outerPrecedence)
        return node;
      this.consume();
      const args = [node, this.parseExpression(BINARY_PRECEDENCE[name])];
      node = { kind: "binary", name, args, startOffset, endOffset: this.#endOffset };
    }
  }

  #parseOperand(): ExpressionNode {
    const { kind, normalizedText: name, startOffset } = this.peek() ?? throwError("missingOperand");
    const getRange = () => ({ startOffset, endOffset: this.#endOffset });
    if (kind === "name") return this.parseVariable();
    const value = this.parseOptionalString();
    if (value !== undefined)
      return { kind: "constant", constant: { type: "$", value }, ...getRange() };
    if (kind === "number") {
      const constant = parseNumber(this.consume().normalizedText.replace("%", ""));
      return { kind: "constant", constant, ...getRange() };
    }
    if (this.match("(")) {
      const innerNode = this.parseExpression();
      this.expect(")");
      return { ...innerNode, ...getRange() };
    }
    if (this.match("FN")) return { ...this.parseVariable(), kind: "userCall", startOffset };
    if (hasKey(UNARY_PRECEDENCE, name)) {
      this.consume();
      const args = [this.parseExpression(UNARY_PRECEDENCE[name])];
      return { kind: "unary", name, args, ...getRange() };
    }
    const [minCount, maxCount] = FUNCTIONS[name]?.arity ?? this.throwSyntaxError();
    this.consume();
    const args = maxCount === 0 ? [] : this.#parseParenthesizedArguments();
    if (args.length < minCount || args.length > maxCount) throwError("syntax", name);
    return { kind: "builtInCall", name, args, ...getRange() };
  }

  #parseParenthesizedArguments(): ExpressionNode[] {
    if (!this.match("(")) return [];
    const args = this.parseList(() => this.parseExpression());
    this.expect(")");
    return args;
  }
}
