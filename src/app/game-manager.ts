import {
  batch,
  computed,
  effect,
  type ReadonlySignal,
  signal,
  untracked,
} from "@preact/signals-core";
import { Debugger } from "../engine/debugger.ts";
import { EMPTY_INPUT_LOG } from "../engine/replay.ts";
import type { GameEvent } from "../games/cards/game.ts";
import { type GameFactory, normalizeSource, type ProgramSource } from "../games/game.ts";
import type { GameSelector } from "../games/registry.ts";
import { MAX_DEAL } from "../hardware/random.ts";
import { GameInstance, type InstanceOptions, type InstanceServices } from "./game-instance.ts";
import type { HistoryUpdate, NavigationState } from "./navigation-state.ts";
import { type AppAction, type AppContext, type AppTransition, reduceAction } from "./reducer.ts";
import type { RomConfig } from "./rom-config.ts";
import type { Save } from "./save-format.ts";
import { SaveHandle } from "./save-store.ts";
import type { UndoStore } from "./undo-store.ts";

export interface GameManagerDependencies extends InstanceServices {
  readonly undoStore: UndoStore;
  readonly romConfig: RomConfig;
  createId(): string;
  writeHistory(state: NavigationState, update: HistoryUpdate): void;
  /** Resolves to `undefined` if the game's code fails to load. */
  loadGameFactory(selector: GameSelector): Promise<GameFactory | undefined>;
}

/** Owns the game on screen and its debugger, and applies the reducer's transitions to them. */
export class GameManager {
  readonly #state = signal<NavigationState>();
  readonly #instance = signal<GameInstance>();
  readonly #debugger = signal<Debugger>();
  readonly state: ReadonlySignal<NavigationState | undefined> = this.#state;
  readonly instance: ReadonlySignal<GameInstance | undefined> = this.#instance;
  /** Set while the classroom is open. */
  readonly debugger: ReadonlySignal<Debugger | undefined> = this.#debugger;
  /** The user's changes to the program, including those typed at the prompt. */
  readonly source = computed(() => {
    const { source } = this.state.value?.config ?? {};
    return source && normalizeSource(this.instance.value?.summary.source ?? source);
  });
  readonly #dependencies: GameManagerDependencies;
  readonly #eventListeners: ((event: GameEvent) => void)[] = [];
  #isVisible = true;
  #latestRequestId = 0;

  constructor(dependencies: GameManagerDependencies) {
    this.#dependencies = dependencies;
    effect(() => {
      const [state, instance] = [this.state.value, this.instance.value];
      if (!state || !instance) return;
      const [id, messages] = [instance.handle.id.value, dependencies.messages.value];
      untracked(() => {
        instance.reconfigure(state.config, messages);
        // A write conflict forks the game under a new id.
        if (id !== state.id) this.#setState({ ...state, id }, "stateOnly");
      });
    });
  }

  /** `listener` receives each event before `instance.status` reflects its step. */
  addEventListener(listener: (event: GameEvent) => void): void {
    this.#eventListeners.push(listener);
  }

  /** Supersedes every game that is still loading. The result reports whether this request is the latest. */
  beginRequest(): () => boolean {
    const requestId = ++this.#latestRequestId;
    return () => requestId === this.#latestRequestId;
  }

  async dispatch(action: AppAction): Promise<void> {
    const { saves, undoStore } = this.#dependencies;
    const [previousState, previousInstance] = [this.state.value, this.instance.value];
    const context = this.#createContext();
    const transition = reduceAction(action, context);
    if (!transition) return;
    const { id, config } = transition.state;
    if (id === previousState?.id) return batch(() => this.#updateCurrentGame(transition));

    const isLatestRequest = this.beginRequest();
    const createGame = await this.#dependencies.loadGameFactory(config);
    const isNewGame = id === context.newGame.id;
    const { handle, save } = isNewGame ? { handle: new SaveHandle(id) } : await saves.openSave(id);
    if (!createGame || !isLatestRequest()) return;
    const start = save ? {} : transition.start;
    batch(() => {
      if (transition.undo === "offer" && previousState && previousInstance) {
        const target = { state: previousState, handle: previousInstance.handle };
        undoStore.target.value = { ...target, progress: previousInstance.createSave() };
      }
      this.#applyTransition(transition);
      const options = { createGame, config, handle, save, initialProgress: start.progress };
      const instance = this.#startInstance(options, start.isStopped ?? false);
      if (start.shouldSave) instance.scheduleSave();
    });
  }

  async undo(): Promise<void> {
    const { state, handle, progress } = this.#dependencies.undoStore.target.value ?? {};
    if (!state || !handle || !progress) return;
    // `handle` has the current id, which differs from `state.id` if the game was forked since.
    await this.dispatch({ kind: "undo", state: { ...state, id: handle.id.value }, progress });
  }

  /** Saves the program that NEW or DELETE is about to erase as a separate game, and offers Undo. */
  preserveSource(source: ProgramSource): void {
    if (!this.state.value) return;
    const config = { ...this.state.value.config, source, interruptedGameId: undefined };
    this.#offerUndo({ config, inputLog: EMPTY_INPUT_LOG, summary: { isFinished: false } }, true);
  }

  async deleteGame(id: string): Promise<void> {
    if (this.state.value?.id === id) await this.dispatch({ kind: "newGame" });
    this.#dependencies.undoStore.removeGame(id);
    await this.#dependencies.saves.deleteSave(id);
  }

  /** Suspends a hidden tab. A tab that becomes visible loads the moves that other tabs have saved. */
  async setVisible(isVisible: boolean): Promise<void> {
    const [state, instance] = [this.state.value, this.instance.value];
    if (isVisible !== this.#isVisible) instance?.runner[isVisible ? "activate" : "suspend"]();
    this.#isVisible = isVisible;
    if (!isVisible || !state || !instance) return;
    const { serializedInputs } = instance.handle;
    const createGame = await this.#dependencies.loadGameFactory(state.config);
    const newerSave = await this.#dependencies.saves.openIfNewer(instance.handle);
    const isStale =
      this.state.value !== state || instance.handle.serializedInputs !== serializedInputs;
    if (!createGame || !newerSave || isStale) return;
    batch(() => this.#startInstance({ createGame, config: state.config, ...newerSave }, false));
  }

  #createContext(): AppContext {
    const { romConfig, undoStore, randomInt } = this.#dependencies;
    const [state, instance] = [this.state.value, this.instance.value];
    const summary = instance?.createSave().summary;
    let deal: number;
    do deal = randomInt(MAX_DEAL + 1);
    while (deal === state?.config.deal);
    return {
      fileRom: romConfig.fileRom.value,
      current: state && summary && { state, summary, hasUserData: instance.hasUserData },
      canUndo: undoStore.target.value !== undefined,
      isDebuggerStopped: this.debugger.value?.isStopped ?? true,
      newGame: { id: this.#dependencies.createId(), deal },
    };
  }

  #setState(state: NavigationState, update: HistoryUpdate): void {
    this.#state.value = state;
    this.#dependencies.writeHistory(state, update);
  }

  #applyTransition({ state, history, undo }: AppTransition): void {
    this.#setState(state, history);
    if (undo === "clear") this.#dependencies.undoStore.target.value = undefined;
    else this.#dependencies.undoStore.removeGame(state.id);
  }

  #updateCurrentGame(transition: AppTransition): void {
    this.#applyTransition(transition);
    const runner = this.instance.value?.runner;
    const needsDebugger = transition.state.urlParams.view !== undefined;
    if (!runner || needsDebugger === (this.debugger.value !== undefined)) return;
    this.debugger.value?.detach();
    this.#debugger.value = needsDebugger ? new Debugger(runner, false) : undefined;
  }

  #startInstance(options: InstanceOptions, isStopped: boolean): GameInstance {
    const instance = new GameInstance(options, {
      ...this.#dependencies,
      onEvent: (event) => this.#handleEvent(event),
      // Discarded moves are kept in memory only, but discarded program text is stored.
      onDiverge: (save) => this.#offerUndo(save, save.summary.source !== undefined),
      onReplayMismatch: (source) => void this.dispatch({ kind: "setSource", source }),
    });
    this.instance.value?.runner.suspend();
    this.#instance.value = instance;
    if (!this.state.value?.urlParams.view) this.#debugger.value = undefined;
    else if (this.debugger.value) this.debugger.value.attach(instance.runner, isStopped);
    else this.#debugger.value = new Debugger(instance.runner, isStopped);
    if (this.#isVisible) instance.runner.activate();
    return instance;
  }

  #handleEvent(event: GameEvent): void {
    const runner = this.instance.value?.runner;
    if (event.kind !== "newGame" && event.kind !== "changePlayers") {
      for (const listener of this.#eventListeners) untracked(() => listener(event));
    } else if (runner?.history.inputs.length) {
      // Without the key that requested the new game, the finished game's save ends at its results.
      runner.undoLastInput();
      void this.dispatch(event);
    }
  }

  #offerUndo(save: Save, shouldStore: boolean): void {
    const { saves, undoStore } = this.#dependencies;
    if (!this.state.value) return;
    const state = { ...this.state.value, config: save.config };
    const handle = new SaveHandle(this.#dependencies.createId());
    if (shouldStore) saves.scheduleWrite(handle, () => save);
    undoStore.target.value = { state, handle, progress: save };
  }
}
