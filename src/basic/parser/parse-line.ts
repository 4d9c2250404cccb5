/** Parses a line into statements. A parse error is raised only when its statement is executed. */
import { findUnencodableCharacter } from "../encoding.ts";
import { assertBasicError } from "../errors.ts";
import { MAX_LINE_LENGTH } from "../limits.ts";
import type { ErrorReport } from "../program.ts";
import { GOTO, REM } from "../statements/control-flow.ts";
import type { StatementDefinition, StatementNode } from "../statements/definition.ts";
import { STATEMENTS, UNSUPPORTED_KEYWORDS } from "../statements/index.ts";
import { LET } from "../statements/variables.ts";
import { type Token, tokenize } from "./lexer.ts";
import { Parser } from "./parser.ts";

/** Splits at colons and apostrophes. `IF … THEN` and `ELSE` are statements of their own. */
function splitStatements(line: string): Token[][] {
  const statements: Token[][] = [];
  let tokens: Token[] = [];
  const startStatement = (initialTokens: Token[] = []) => {
    if (tokens.length > 0) statements.push(tokens);
    tokens = initialTokens;
  };
  for (const token of tokenize(line)) {
    if (token.kind === "space") continue;
    const text = token.normalizedText;
    const keyword = tokens[0]?.normalizedText ?? "";
    const continuationTokens = STATEMENTS.get(keyword)?.splitAtToken?.(token, tokens);
    if (text === ":") startStatement();
    else if (continuationTokens) startStatement(continuationTokens);
    else if (text === "ELSE" || token.text.startsWith("'")) startStatement([token]);
    else tokens.push(token);
    const endsCondition = keyword === "IF" && (text === "THEN" || text === "GOTO");
    if (endsCondition || text === "ELSE") startStatement();
  }
  startStatement();
  return statements.length > 0 ? statements : [[]];
}

/** Consumes the statement's keywords. A name implies LET, and a number after THEN or ELSE, GOTO. */
function matchDefinition(parser: Parser, isBranchStart: boolean): StatementDefinition {
  const kind = parser.peek()?.kind;
  if (kind === "name") return LET;
  if (kind === "number" && isBranchStart) return GOTO;
  if (kind === "remark" || kind === undefined) return REM;
  const twoWordDefinition = STATEMENTS.get(`${parser.peekText()} ${parser.peekText(1)}`);
  const definition =
    twoWordDefinition ?? STATEMENTS.get(parser.peekText()) ?? parser.throwSyntaxError();
  parser.consume();
  if (twoWordDefinition) parser.consume();
  return definition;
}

function parseStatement(tokens: readonly Token[], isBranchStart: boolean): StatementNode {
  const parser = new Parser(tokens, UNSUPPORTED_KEYWORDS);
  const keyword = tokens[0]?.kind === "keyword" ? tokens[0].normalizedText : "";
  const allKeywords = tokens.flatMap((token) =>
    token.kind === "keyword" ? token.normalizedText : [],
  );
  let definition: StatementDefinition = REM;
  try {
    definition = matchDefinition(parser, isBranchStart);
    const operands = definition.parse?.(parser) ?? {};
    if (parser.peek()) parser.throwSyntaxError();
    return { keyword, allKeywords, definition, operands };
  } catch (thrownError) {
    assertBasicError(thrownError);
    const error = { kind: thrownError.kind, token: thrownError.token, offset: parser.offset };
    return { keyword, allKeywords, definition, operands: parser.partialOperands, error };
  }
}

/** `text` excludes the line number. Returns at least one statement. */
export function parseLine(text: string): StatementNode[] {
  if (text.length > MAX_LINE_LENGTH) {
    return [{ ...parseStatement([], false), error: { kind: "lineTooLong", offset: 0 } }];
  }
  return splitStatements(text).map((tokens, index, statements) => {
    const previousKeyword = statements[index - 1]?.[0]?.normalizedText;
    return parseStatement(tokens, previousKeyword === "IF" || previousKeyword === "ELSE");
  });
}

/** Returns the first parse error in `text`, which excludes the line number. */
export function findParseError(text: string): ErrorReport | undefined {
  const character = findUnencodableCharacter(text);
  if (character) return { kind: "unencodableCharacter", token: character };
  const error = parseLine(text).find((statement) => statement.error)?.error;
  return error && { kind: error.kind, token: error.token };
}
