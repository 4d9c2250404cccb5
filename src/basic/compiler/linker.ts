/** Flattens the program and the direct line into one list of statements, and resolves its jumps. */
import { getAt } from "../../arrays.ts";
import { parseLine } from "../parser/parse-line.ts";
import type { SourceLine } from "../program.ts";
import {
  getOperands,
  type LineTable,
  type LinkedStatement,
  type StatementNode,
} from "../statements/definition.ts";
import { DATA } from "../statements/input.ts";

/** Every direct command links the program again, but only changed lines need parsing again. */
const PARSE_CACHE = new WeakMap<SourceLine, readonly StatementNode[]>();

const IMPLICIT_END = { ...getAt(parseLine("END"), 0), keyword: "" };

function linkLoops(statements: readonly LinkedStatement[], directStartIndex: number): void {
  const unmatchedIndexes = new Map<LinkedStatement["definition"], number[]>();
  statements.forEach((statement, index) => {
    if (index === directStartIndex) unmatchedIndexes.clear();
    const { definition } = statement;
    if (!unmatchedIndexes.has(definition)) unmatchedIndexes.set(definition, []);
    unmatchedIndexes.get(definition)?.push(index);
    const startIndex = definition.loopStart && unmatchedIndexes.get(definition.loopStart)?.pop();
    statement.matchingIndex = startIndex;
    if (startIndex !== undefined) getAt(statements, startIndex).matchingIndex = index;
  });
}

export function linkProgram(lines: readonly SourceLine[], directLine: string): LineTable {
  const statements: LinkedStatement[] = [];
  const indexByLineNumber = new Map<number, number>();

  function appendStatements(nodes: readonly StatementNode[], line?: SourceLine): void {
    const skipIndex = statements.length + nodes.length;
    const unmatchedIfs: LinkedStatement[] = [];
    for (const node of nodes) {
      const isFirstInLine = node === nodes[0] && node !== IMPLICIT_END;
      const statement = { line, isFirstInLine, skipIndex, matchingIndex: undefined, ...node };
      statements.push(statement);
      if (node.keyword === "IF") unmatchedIfs.push(statement);
      const matchingIf = node.keyword === "ELSE" && unmatchedIfs.pop();
      if (matchingIf) matchingIf.skipIndex = statements.length;
    }
  }

  for (const line of lines) {
    const nodes = PARSE_CACHE.get(line) ?? parseLine(line.text);
    PARSE_CACHE.set(line, nodes);
    indexByLineNumber.set(line.number, statements.length);
    appendStatements(nodes, line);
  }
  appendStatements([IMPLICIT_END], lines.at(-1));
  const dataItems = statements.flatMap((statement, statementIndex) =>
    (getOperands(statement, DATA) ?? []).map((bytes) => ({ bytes, statementIndex })),
  );
  const directStartIndex = statements.length;
  appendStatements(parseLine(directLine));
  appendStatements([IMPLICIT_END]);
  linkLoops(statements, directStartIndex);
  const getStatement = (index: number) => getAt(statements, index);
  return { statements, directStartIndex, dataItems, indexByLineNumber, getStatement };
}
