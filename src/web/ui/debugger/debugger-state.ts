import { computed, signal } from "@preact/signals";
import type { RunningProgram } from "../../../app/running-program.ts";
import type { SourceLine } from "../../../basic/program.ts";
import { applyPatch, diffLines } from "../../../basic/source/lines.ts";
import type { Debugger } from "../../../engine/debugger.ts";
import type { GameName } from "../../../games/game.ts";
import { GAMES, getListingGame } from "../../../games/registry.ts";
import type { App } from "../../bootstrap/app.ts";
import { useApp } from "../common/hooks.ts";
import type { GamePlugin } from "./game-plugin.ts";
import { MEMORI_PLUGIN } from "./memori/memori-plugin.tsx";

const GAME_PLUGINS: Partial<Record<GameName, GamePlugin>> = { memori: MEMORI_PLUGIN };

/** The contents of the line editor. */
export interface LineDraft {
  /** The edited line or, if `isNew`, the preceding line. Unset at the end of the listing. */
  readonly lineNumber?: number;
  readonly isNew?: boolean;
  readonly text: string;
  /** Whether the editor opens with `text` selected. */
  readonly isSelected?: boolean;
}

/** What the debugger displays for the current step, derived from the runner's history. */
export type DebuggerSnapshot = ReturnType<typeof createSnapshot>;

function createSnapshot(program: RunningProgram, controller: Debugger) {
  const { instance, machine, inspection } = program;
  const { history } = instance.runner;
  const isIdle = controller.isStopped || history.waitReason.kind !== "step";
  // Per-step changes are unreadable while the program runs, so they are not computed then.
  const recentStates = isIdle ? history.getStatesSinceLastInput() : [];
  const previousState = recentStates.at(-1);
  return {
    ...program,
    controller,
    history,
    isIdle,
    executedLineNumbers: new Set(recentStates.map((state) => machine.getLineNumber(state))),
    previousInspection: previousState ? machine.inspect(previousState) : inspection,
  };
}

/** The state that the debugger's components share with each other and with the lesson. */
export class DebuggerState {
  readonly #app: App;
  #lastSnapshot: DebuggerSnapshot | undefined;
  readonly #deal = computed(() => this.#app.gameManager.state.value?.config.deal);

  readonly lineDraft = signal<LineDraft>();
  /** Each new value scrolls the listing to `lineNumber`. */
  readonly scrollRequest = signal<{ readonly lineNumber: number }>();
  /** Whether the plugin's inspector shows its `secretArrayNames`. */
  readonly areSecretsVisible = signal(false);
  /** In the lesson, explanations stay hidden until this is set. */
  readonly areAnswersRevealed = signal(false);
  /** If false, the printed listing uses RANDOMIZE TIMER. */
  readonly shouldPrintDeal = signal(false);

  /** Unset while the debugger is closed. It retains its last value during a replay. */
  readonly snapshot = computed(() => {
    const controller = this.#app.gameManager.debugger.value;
    const program = controller && this.#app.program.value;
    if (!controller) this.#lastSnapshot = undefined;
    else if (program) this.#lastSnapshot = createSnapshot(program, controller);
    return this.#lastSnapshot;
  });
  readonly isOpen = computed(() => this.snapshot.value !== undefined);
  readonly #lines = computed(() => this.snapshot.value?.lines);
  /** The game whose listing the program is based on. Unset for a standalone program. */
  readonly baseGame = computed(() => {
    const { source, state } = this.#app.gameManager;
    return source.value?.isStandalone ? undefined : state.value?.config.game;
  });
  readonly plugin = computed(() => this.baseGame.value && GAME_PLUGINS[this.baseGame.value]);
  readonly originalLines = computed(() => this.#getOriginalLines(this.#deal.value));
  readonly #printedLines = computed(() =>
    this.#getOriginalLines(this.shouldPrintDeal.value ? this.#deal.value : undefined),
  );

  constructor(app: App) {
    this.#app = app;
  }

  /** Unlike `snapshot`, it notifies its readers only when the program is edited. */
  get lines(): readonly SourceLine[] {
    return this.#lines.value ?? [];
  }

  getPrintedText({ number, text }: SourceLine): string {
    const isOriginal = text === this.originalLines.value.get(number)?.text;
    return (isOriginal && this.#printedLines.value.get(number)?.text) || text;
  }

  loadCompiler(): Promise<unknown> {
    const game = getListingGame(this.#app.router.gameName.peek());
    return this.#app.preloadGame({ game, source: { lines: [] } });
  }

  /** Loads the compiler first, so that a network failure cannot lose an entered line. */
  async openEditor(draft: LineDraft): Promise<void> {
    const { gameManager, chunkLoader } = this.#app;
    const gameId = gameManager.state.peek()?.id;
    const compiler = await chunkLoader.loadChunk(() => this.loadCompiler());
    const isSameGame = gameId === gameManager.state.peek()?.id;
    if (compiler && isSameGame && this.isOpen.peek()) this.lineDraft.value = draft;
  }

  /** Opens the editor with an unused number after `lineNumber`, or after the last line. */
  addLine(lineNumber?: number): void {
    const previousNumber = lineNumber ?? this.lines.at(-1)?.number ?? 0;
    const nextNumber = this.lines.find(({ number }) => number > previousNumber)?.number ?? Infinity;
    const increment = Math.min(10, Math.floor((nextNumber - previousNumber) / 2));
    const text = increment > 0 ? `${previousNumber + increment} ` : "";
    void this.openEditor({ lineNumber, isNew: true, text });
  }

  /** Applies `patch` and restarts the program, unless nothing changes. Empty text deletes a line. */
  async editProgram(patch: readonly SourceLine[]): Promise<void> {
    if (diffLines(this.lines, applyPatch(this.lines, patch)).length === 0) return;
    const { gameManager } = this.#app;
    const { isStandalone, lines: previousPatch = [] } = gameManager.source.value ?? {};
    const originalLines = [...this.originalLines.value.values()];
    const lines = diffLines(originalLines, applyPatch(originalLines, [...previousPatch, ...patch]));
    await gameManager.dispatch({ kind: "setSource", source: { isStandalone, lines } });
  }

  #getOriginalLines(deal: number | undefined) {
    const { router, messages } = this.#app;
    const listing = this.baseGame.value && GAMES[this.baseGame.value].listing;
    const lines = listing?.getLines(router.rom.value, deal, messages.value);
    return new Map(lines?.map((line) => [line.number, line]));
  }
}

export const createDebuggerState = (app: App): DebuggerState => new DebuggerState(app);
export const useDebugger = (): DebuggerState => useApp().installOnce(createDebuggerState);

export function useSnapshot(): DebuggerSnapshot {
  const snapshot = useDebugger().snapshot.value;
  if (!snapshot) throw new Error("useSnapshot() was called while the debugger is closed");
  return snapshot;
}
