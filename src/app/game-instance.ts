import { type ReadonlySignal, signal } from "@preact/signals-core";
import { EMPTY_INPUT_LOG, getInputLog, verifyReplay } from "../engine/replay.ts";
import { type Clock, Runner } from "../engine/runner.ts";
import type { RandomInt } from "../games/cards/computer-player.ts";
import type { GameEvent, GameView } from "../games/cards/game.ts";
import { CardInputSource, type GameRunner } from "../games/cards/input-source.ts";
import type { Difficulty } from "../games/cards/players.ts";
import type { Game, GameConfig, GameFactory, GameSummary, ProgramSource } from "../games/game.ts";
import type { Messages } from "../i18n/messages.ts";
import { getChangedKeys } from "../rom/rom.ts";
import type { GameProgress, Save } from "./save-format.ts";
import type { OpenedSave, SaveHandle, SaveStore } from "./save-store.ts";

export interface InstanceServices {
  readonly clock: Clock;
  readonly randomInt: RandomInt;
  readonly saves: SaveStore;
  readonly messages: ReadonlySignal<Messages>;
}

interface InstanceDependencies extends InstanceServices {
  onEvent(event: GameEvent): void;
  /** Receives the game as it was before new input replaced its later moves. */
  onDiverge(previousSave: Save): void;
  /**
   * Keys that edit a listed line give different text once the language or the ROM changes that
   * line. Receives the saved program. The instance then stops updating and keeps its save intact.
   */
  onReplayMismatch(savedSource: ProgramSource | undefined): void;
}

export interface InstanceOptions extends OpenedSave {
  readonly createGame: GameFactory;
  readonly config: GameConfig;
  /** Used if `save` is unset. */
  readonly initialProgress?: GameProgress;
}

interface InstanceStatus {
  /** Unset during a replay. */
  readonly view?: GameView;
  readonly replayProgress?: number;
  readonly autoplayDifficulty?: Difficulty;
  readonly assistance?: Save["assistance"];
}

/** The values that `saveIfChanged` compares. */
interface SavePoint {
  readonly inputCount: number;
  readonly isBlockedOnInput: boolean;
  /** Buffered text can edit the program with no further input. */
  readonly source?: ProgramSource;
}

const hasSameLines = (a?: ProgramSource, b?: ProgramSource): boolean =>
  a === b ||
  (a?.lines.length === b?.lines.length && JSON.stringify(a?.lines) === JSON.stringify(b?.lines));

/** One running game: it publishes its view as a signal, and saves after every move. */
export class GameInstance {
  readonly runner: GameRunner;
  readonly input: CardInputSource;
  readonly handle: SaveHandle;
  readonly #status = signal<InstanceStatus>({});
  /** Receives a new value on every change of the runner, including a change of debugger state. */
  readonly status: ReadonlySignal<InstanceStatus> = this.#status;
  readonly #dependencies: InstanceDependencies;
  readonly #createGame: GameFactory;
  #config: GameConfig;
  #messages: Messages;
  #game: Game;
  /** The save that the most recent replay reproduces. */
  #replayedSave: Save | undefined;
  #replayCheck: "pending" | "failed" | undefined;
  #assistance: Save["assistance"];
  #hasUserData: boolean;
  #savePoint: SavePoint;

  constructor(options: InstanceOptions, dependencies: InstanceDependencies) {
    const { config, initialProgress } = options;
    const { clock, randomInt } = dependencies;
    const save = options.save ?? (initialProgress && { ...initialProgress, config });
    const inputLog = save?.inputLog ?? EMPTY_INPUT_LOG;
    this.handle = options.handle;
    this.#dependencies = dependencies;
    this.#createGame = options.createGame;
    this.#config = config;
    this.#messages = dependencies.messages.value;
    this.#game = options.createGame(config, this.#messages);
    this.#replayedSave = save;
    this.#replayCheck = save && "pending";
    this.#assistance = save?.assistance;
    this.#hasUserData = options.save !== undefined;
    this.#savePoint = {
      inputCount: inputLog.inputs.length,
      isBlockedOnInput: !inputLog.isBusy,
      source: save?.summary.source,
    };
    this.input = new CardInputSource({
      clock,
      randomInt,
      getRunner: () => this.runner,
      getView: () => this.#game.getView(this.runner.history.current.state),
    });
    const runnerDependencies = {
      clock,
      inputSource: this.input,
      onChange: () => this.#handleChange(),
      onEvent: (event: GameEvent) => dependencies.onEvent(event),
      onDiverge: () => this.#handleDivergence(),
    };
    this.runner = new Runner(this.#game, config.rom.loops_per_second, runnerDependencies, inputLog);
  }

  get game(): Game {
    return this.#game;
  }

  get view(): GameView | undefined {
    return this.#status.value.view;
  }

  /** The summary at the latest step. */
  get summary(): GameSummary {
    const savedSummary = this.view ? undefined : this.#replayedSave?.summary;
    return savedSummary ?? this.#latestSummary;
  }

  /** Whether it holds an input or a program of the user's, and so has a save. */
  get hasUserData(): boolean {
    return this.#hasUserData;
  }

  createSave(): Save {
    const config = this.#config;
    if (this.#replayedSave && this.#replayCheck === "failed") return this.#replayedSave;
    if (this.#replayedSave && this.runner.isReplaying) return { ...this.#replayedSave, config };
    const inputLog = getInputLog(this.runner.history);
    return { config, inputLog, summary: this.#latestSummary, assistance: this.#assistance };
  }

  scheduleSave(): void {
    this.#hasUserData = true;
    this.#dependencies.saves.scheduleWrite(this.handle, () => this.createSave());
  }

  /** Continues from the current step with another language or a compatible ROM. */
  reconfigure(config: GameConfig, messages: Messages): void {
    const hasRomChanged = getChangedKeys(config.rom, this.#config.rom).length > 0;
    if (!hasRomChanged && messages === this.#messages) return;
    this.#replayedSave = this.createSave();
    if (!this.runner.isReplaying) this.#replayCheck ??= "pending";
    this.#config = config;
    this.#messages = messages;
    this.#game = this.#createGame(config, messages);
    this.runner.replaceMachine(this.#game, config.rom.loops_per_second);
    if (hasRomChanged && this.#hasUserData) this.scheduleSave();
  }

  /** Marks the game as assisted, which excludes it from high scores. No effect once it has finished. */
  markAssisted(): void {
    if (this.#assistance || this.createSave().summary.isFinished) return;
    this.#assistance = "help";
    if (this.#hasUserData) this.scheduleSave();
  }

  get #latestSummary(): GameSummary {
    return this.#game.getSummary(this.runner.history.latest.state);
  }

  #handleDivergence(): void {
    this.#dependencies.onDiverge(this.createSave());
    this.#assistance = "help";
    this.scheduleSave();
  }

  #handleChange(): void {
    const { history, replayProgress } = this.runner;
    if (replayProgress !== undefined) return void (this.#status.value = { replayProgress });
    if (this.#replayCheck === "pending") this.#checkReplay();
    if (this.#replayCheck === "failed") return;
    const { autoplayDifficulty } = this.input;
    if (history.current.step < history.latest.step) this.markAssisted();
    if (history.inputs.length !== this.#savePoint.inputCount) {
      this.#assistance = autoplayDifficulty ? "computer" : this.#assistance && "help";
    }
    this.#saveIfChanged();
    const view = this.#game.getView(history.current.state);
    this.#status.value = { view, autoplayDifficulty, assistance: this.#assistance };
  }

  #saveIfChanged(): void {
    const { inputs, latest } = this.runner.history;
    const previous = this.#savePoint;
    const current = (this.#savePoint = {
      inputCount: inputs.length,
      isBlockedOnInput: this.#game.getWaitReason(latest.state).kind === "input",
      source: this.#config.source && this.#latestSummary.source,
    });
    const hasNewInput = current.inputCount !== previous.inputCount;
    const hasProgressed =
      current.isBlockedOnInput !== previous.isBlockedOnInput ||
      !hasSameLines(current.source, previous.source);
    if (hasNewInput || (hasProgressed && this.#hasUserData)) this.scheduleSave();
  }

  #checkReplay(): void {
    const { summary, inputLog = EMPTY_INPUT_LOG } = this.#replayedSave ?? {};
    const isMatch = verifyReplay(this.runner.history, inputLog, (state) =>
      hasSameLines(summary?.source, this.#game.getSummary(state).source),
    );
    this.#replayCheck = isMatch ? undefined : "failed";
    if (!isMatch) this.#dependencies.onReplayMismatch(summary?.source ?? this.#config.source);
  }
}
