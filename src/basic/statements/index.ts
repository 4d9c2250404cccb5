/** The statement registry. Each family exports only definitions, named after their keywords. */
import * as commands from "./commands.ts";
import * as controlFlow from "./control-flow.ts";
import { FUNCTIONS } from "../compiler/functions.ts";
import { throwError } from "../errors.ts";
import { BINARY_PRECEDENCE, UNARY_PRECEDENCE } from "../parser/ast.ts";
import { KEYWORDS } from "../parser/lexer.ts";
import type { StatementDefinition } from "./definition.ts";
import * as input from "./input.ts";
import * as loops from "./loops.ts";
import * as output from "./output.ts";
import * as screen from "./screen.ts";
import * as variables from "./variables.ts";

/** Pairs of keyword and definition. The export `LINE_INPUT` has the keyword "LINE INPUT". */
const DEFINITIONS = [commands, controlFlow, input, loops, output, screen, variables]
  .flatMap((family) => Object.entries<StatementDefinition>(family))
  .map(([name, definition]) => [name.replace("_", " "), definition] as const);

function defineUnsupported(keyword: string, reportedName = keyword) {
  const throwUnsupported = () => throwError("unsupported", reportedName);
  return [keyword, { parse: throwUnsupported, compile: throwUnsupported }] as const;
}

/** Definitions by keyword. A two-word keyword takes precedence over its first word. */
export const STATEMENTS = new Map<string, StatementDefinition>([
  // Unsupported statements that start with a word that is supported elsewhere, as in LINE INPUT.
  ...["KEY", "LINE", "ON ERROR", "ON KEY", "ON TIMER"].map((keyword) => defineUnsupported(keyword)),
  defineUnsupported("TIMER", "TIMER ON"),
  ...DEFINITIONS,
]);

/** Keywords that occur only inside a statement, and so have no definition of their own. */
const CLAUSE_KEYWORDS = ["FN", "SPC", "STEP", "TAB", "THEN", "TO"];

const SUPPORTED_KEYWORDS = new Set([
  ...DEFINITIONS.flatMap(([keyword]) => keyword.split(" ")),
  ...Object.keys({ ...FUNCTIONS, ...BINARY_PRECEDENCE, ...UNARY_PRECEDENCE }),
  ...CLAUSE_KEYWORDS,
]);

/** These stay reserved, so that a program that uses one gets an error that names it. */
export const UNSUPPORTED_KEYWORDS: ReadonlySet<string> = new Set(
  [...KEYWORDS].filter((keyword) => !SUPPORTED_KEYWORDS.has(keyword)),
);
