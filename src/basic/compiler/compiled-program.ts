/** Compiles each statement of a line table to a closure when it first runs. */
import { throwError } from "../errors.ts";
import type { InputRequest, Repl } from "../repl.ts";
import { BlockedSignal, END_STEP, type Runtime } from "../runtime/runtime.ts";
import { createInspection, type Registers } from "../runtime/state.ts";
import type { CompileContext, CompiledStatement, LineTable } from "../statements/definition.ts";
import { ExpressionCompiler } from "./expression-compiler.ts";
import { linkProgram } from "./linker.ts";
import { KeyReadAnalysis } from "./static-analysis.ts";

/** A blocked statement runs again from its start, so its key and RND reads are rolled back. */
function addBlockingSupport(execute: CompiledStatement, runtime: Runtime): CompiledStatement {
  return () => {
    const { registers } = runtime;
    const { keyBuffer, randomSeed } = registers;
    registers.requiredKeyCount = 0;
    try {
      return execute();
    } catch (error) {
      if (!(error instanceof BlockedSignal)) throw error;
      const requiredKeyCount = error.device === "keyboard" ? keyBuffer.length + 1 : 0;
      Object.assign(registers, { keyBuffer, randomSeed, requiredKeyCount });
      return END_STEP;
    }
  };
}

function addHook(execute: CompiledStatement, { runtime, statement }: CompileContext) {
  const { line, isFirstInLine, keyword } = statement;
  const hook = line && runtime.options.getStatementHook?.({ line, isFirstInLine, keyword });
  if (!hook) return execute;
  return () => {
    const inspection = createInspection(runtime.registers, runtime.memory.createSnapshot());
    const event = hook.getEvent(inspection);
    if (event) runtime.events.push(event);
    return hook.replacesStatement ? undefined : execute();
  };
}

export class CompiledProgram {
  readonly table: LineTable;
  readonly keyReads: KeyReadAnalysis;
  readonly #runtime: Runtime;
  readonly #repl: Repl;
  readonly #source: Pick<Registers, "lines" | "directLine">;
  #closures: (CompiledStatement | undefined)[] = [];
  /** The default types that `#closures` were compiled with. */
  #defaultTypes: readonly string[] = [];

  constructor(runtime: Runtime, repl: Repl) {
    this.#runtime = runtime;
    this.#repl = repl;
    const { lines, directLine } = runtime.registers;
    this.#source = { lines, directLine };
    this.table = linkProgram(lines, directLine);
    this.keyReads = new KeyReadAnalysis(this.table);
  }

  get isStale(): boolean {
    const { lines, directLine } = this.#runtime.registers;
    return lines !== this.#source.lines || directLine !== this.#source.directLine;
  }

  /** Returns the index of the next statement, or `END_STEP`. */
  executeStatement(index: number): number {
    // Closures bind variables by type, so they are discarded when the default types change.
    const { defaultTypes } = this.#runtime.memory;
    if (defaultTypes !== this.#defaultTypes) {
      this.#defaultTypes = defaultTypes;
      this.#closures = Array<undefined>(this.table.statements.length);
    }
    const execute = (this.#closures[index] ??= this.#compileStatement(index));
    return execute() ?? index + 1;
  }

  createInputRequest(index: number): InputRequest | undefined {
    const { definition, operands } = this.table.getStatement(index);
    return operands && definition.createInputRequest?.(operands, this.#createContext(index));
  }

  #createContext(index: number): CompileContext {
    const expressions = new ExpressionCompiler(this.#runtime);
    const { table } = this;
    const statement = table.getStatement(index);
    return { runtime: this.#runtime, repl: this.#repl, table, expressions, statement, index };
  }

  #compileStatement(index: number): CompiledStatement {
    const context = this.#createContext(index);
    const { definition, operands, error } = context.statement;
    const execute = operands ? definition.compile(operands, context) : () => {};
    const canBlock = definition.canBlock || this.keyReads.canStatementReadKey(index);
    const tryExecute = canBlock ? addBlockingSupport(execute, this.#runtime) : execute;
    if (!error) return addHook(tryExecute, context);
    const { kind, token } = error;
    return addHook(() => (tryExecute() === END_STEP ? END_STEP : throwError(kind, token)), context);
  }
}
