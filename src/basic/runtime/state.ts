/** The interpreter's state is plain data. Strings in variables are byte strings. */
import type { WaitReason } from "../../engine/machine.ts";
import { INITIAL_SEED } from "../../hardware/random.ts";
import { toText } from "../encoding.ts";
import { toNumber } from "../numbers/double.ts";
import type { ErrorReport, Inspection, SourceLine, Value } from "../program.ts";
import { getDefaultType, type MemoryState, type RuntimeValue } from "./memory.ts";
import type { TerminalState } from "./terminal.ts";

export interface BasicState {
  readonly registers: Readonly<Registers>;
  readonly memory: MemoryState;
  readonly terminal: TerminalState;
  readonly waitReason: WaitReason;
  /** The line that runs next. Undefined at the prompt and in a direct command. */
  readonly lineNumber: number | undefined;
}

/** A snapshot clones only `callStack` and `loopStack`, so other values must be replaced, not mutated. */
export class Registers {
  lines: readonly SourceLine[] = [];
  /** The last command entered at the prompt. */
  directLine = "";
  /** The index of the next statement in the `LineTable`. */
  statementIndex = 0;
  callStack: CallFrame[] = [];
  loopStack: LoopFrame[] = [];
  randomSeed = INITIAL_SEED;
  /** The index of the next DATA item. */
  dataIndex = 0;
  /** Set by DEF SEG. */
  segment = 0;
  /** Unread keys, as Unicode text. */
  keyBuffer = "";
  /** While INPUT$ is blocked, the length of `keyBuffer` at which it is retried. Otherwise 0. */
  requiredKeyCount = 0;
  /** Execution time. Each statement costs one loop. */
  elapsedLoops = 0;
  /** Time spent waiting for input. */
  idleSeconds = 0;
  /** The value of `Runtime.elapsedSeconds` at which the last SOUND ends. */
  soundEndSeconds = 0;
  editState: EditState | undefined;
  continuation: Continuation | undefined;
  error: ErrorReport | undefined;
}

interface CallFrame {
  readonly returnIndex: number;
  /** The line of the GOSUB. Undefined for a direct command. */
  readonly lineNumber: number | undefined;
}

export interface LoopFrame {
  /** The index of the FOR or WHILE statement. */
  readonly startIndex: number;
  /** The length of `callStack` when the loop started. */
  readonly callDepth: number;
  readonly limit: number;
  readonly step: number;
}

/** Present while the user types a command, or a response to the statement at `statementIndex`. */
export interface EditState {
  readonly mode: "command" | "input";
  /** The range of the response on the terminal's `anchorRow`. `endColumn` is exclusive. */
  readonly startColumn: number;
  readonly endColumn: number;
  readonly isInsertMode: boolean;
  /** The last character typed into this line that code page 437 lacks. */
  readonly unencodableCharacter?: string;
  /** The output that preceded editing, for screen readers. */
  readonly statusText: string;
}

/** The state that CONT resumes from. */
export interface Continuation {
  readonly statementIndex: number;
  /** The program's screen, if the prompt had to move below its output. */
  readonly savedTerminal?: TerminalState;
}

function toDisplayValue(value: RuntimeValue): Value {
  if (typeof value === "string") return toText(value);
  return typeof value === "bigint" ? toNumber(value) : value;
}

/** Returns the debugger's view of the state. */
export function createInspection(registers: Readonly<Registers>, memory: MemoryState): Inspection {
  const stripDefaultSuffix = (name: string) =>
    name.endsWith(getDefaultType(name, memory.defaultTypes)) ? name.slice(0, -1) : name;
  const convertVariables = <Source, Result>(
    variables: Readonly<Record<string, Source>>,
    convertValue: (value: Source) => Result,
  ) =>
    Object.fromEntries(
      Object.entries(variables)
        .map(([fullName, value]) => [stripDefaultSuffix(fullName), convertValue(value)] as const)
        .sort(([a], [b]) => (a < b ? -1 : 1)),
    );
  return {
    callStack: registers.callStack.flatMap(({ lineNumber }) => lineNumber ?? []),
    variables: convertVariables(memory.scalars, toDisplayValue),
    arrays: convertVariables(memory.arrays, ({ bounds, elements }) => ({
      bounds,
      values: Array.isArray(elements) ? elements.map(toDisplayValue) : elements,
    })),
    isAtPrompt: registers.editState?.mode === "command",
    canContinue: registers.continuation !== undefined,
    error: registers.error,
  };
}
