import { getAt } from "../../arrays.ts";
import type { StepResult } from "../../engine/machine.ts";
import { advanceSeed, randomize, scaleToInteger } from "../../hardware/random.ts";
import { type Screen, ScreenWriter } from "../../hardware/screen.ts";

export interface ListingState<Variables> {
  /** The number of the line about to run. */
  readonly line: number;
  readonly variables: Readonly<Variables>;
  readonly screen: Screen;
  readonly seed: number;
  /** The line numbers of the pending GOSUBs, outermost first. */
  readonly callStack: readonly number[];
  /** The index of the next DATA item for READ. */
  readonly dataIndex: number;
}

interface LineTable<Variables> {
  readonly initialState: ListingState<Variables>;
  getNextLineNumber(lineNumber: number): number;
}

/** BASIC's statements as methods. They build the state after one line without mutating `state`. */
export class LineRuntime<Variables, GameEvent> extends ScreenWriter {
  readonly inkey$: string;
  readonly #lineTable: LineTable<Variables>;
  readonly #events: GameEvent[] = [];
  readonly #state: {
    -readonly [Key in keyof ListingState<Variables>]: ListingState<Variables>[Key];
  };
  #jumpTarget: number | undefined;

  constructor(state: ListingState<Variables>, inkey$: string, lineTable: LineTable<Variables>) {
    super(state.screen);
    this.inkey$ = inkey$;
    this.#lineTable = lineTable;
    this.#state = { ...state };
  }

  let(assignments: Partial<Variables>): this {
    this.#state.variables = Object.assign({ ...this.#state.variables }, assignments);
    return this;
  }

  goto(lineNumber: number): void {
    this.#jumpTarget = lineNumber;
  }

  /** GOSUB must be the last statement of its line, because RETURN resumes at the next line. */
  gosub(lineNumber: number): void {
    this.#state.callStack = [...this.#state.callStack, this.#state.line];
    this.goto(lineNumber);
  }

  return(): void {
    const callerLineNumber = getAt(this.#state.callStack, this.#state.callStack.length - 1);
    this.#state.callStack = this.#state.callStack.slice(0, -1);
    this.goto(this.#lineTable.getNextLineNumber(callerLineNumber));
  }

  run(): void {
    const { variables, seed, dataIndex, line } = this.#lineTable.initialState;
    Object.assign(this.#state, { variables, seed, dataIndex });
    this.goto(line);
  }

  randomize(deal: number): void {
    this.#state.seed = randomize(this.#state.seed, deal);
  }

  /** Evaluates INT(RND*`limit`). */
  generateRandomInt(limit: number): number {
    this.#state.seed = advanceSeed(this.#state.seed);
    return scaleToInteger(this.#state.seed, limit);
  }

  read(dataItems: readonly number[]): number {
    return getAt(dataItems, this.#state.dataIndex++);
  }

  emitEvent(event: GameEvent): this {
    this.#events.push(event);
    return this;
  }

  toStepResult(): StepResult<ListingState<Variables>, GameEvent> {
    const state = this.#state;
    state.line = this.#jumpTarget ?? this.#lineTable.getNextLineNumber(state.line);
    state.screen = this.screen;
    return { state, events: this.#events };
  }
}
