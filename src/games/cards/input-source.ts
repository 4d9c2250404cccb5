import type { EventLog } from "../../engine/history.ts";
import type { WaitReason } from "../../engine/machine.ts";
import type { Clock, InputSource, Runner } from "../../engine/runner.ts";
import { BREAK_CHARACTER, type Key, KEY_BUFFER_SIZE } from "../../hardware/keyboard.ts";
import { chooseBox, type RandomInt } from "./computer-player.ts";
import type { GameEvent, GameInput, GameView } from "./game.ts";
import { getKeysToReveal } from "./grid.ts";
import type { Difficulty } from "./players.ts";

export type GameRunner = Runner<unknown, GameInput, GameEvent>;

/** Expanded to keys only when it is dequeued, because earlier input may move the cursor. */
interface Tap {
  readonly boxIndex: number;
}

interface InputSourceDependencies {
  readonly clock: Clock;
  readonly randomInt: RandomInt;
  getRunner(): GameRunner;
  getView(): GameView;
}

const DOUBLE_TAP_MS = 500;
const COMPUTER_MOVE_DELAY_MS = 600;
const COMPUTER_KEY_DELAY_MS = 130;

const isTap = (entry: GameInput | Tap): entry is Tap =>
  typeof entry === "object" && "boxIndex" in entry;

/** Buffers the user's keys and taps, and generates the computer player's. */
export class CardInputSource implements InputSource<GameInput, GameEvent> {
  readonly #dependencies: InputSourceDependencies;
  #buffer: (GameInput | Tap)[] = [];
  /** The remaining keys of the current tap, which `KEY_BUFFER_SIZE` must not truncate. */
  #tapKeys: Key[] = [];
  #lastTap = { boxIndex: -1, timeMs: 0 };
  #autoplayDifficulty: Difficulty | undefined;

  constructor(dependencies: InputSourceDependencies) {
    this.#dependencies = dependencies;
  }

  get pendingInputCount(): number {
    return this.#tapKeys.length + this.#buffer.length;
  }

  get hasPendingInput(): boolean {
    return this.pendingInputCount > 0;
  }

  /** Whether a key would be read immediately. */
  get isReadyForInput(): boolean {
    return !this.#runner.isDelaying && !this.hasPendingInput;
  }

  /** While set, the computer plays the user's moves. Any input from the user clears it. */
  get autoplayDifficulty(): Difficulty | undefined {
    return this.#autoplayDifficulty;
  }

  set autoplayDifficulty(difficulty: Difficulty | undefined) {
    this.#setAutoplay(difficulty);
    this.#runner.resume();
  }

  submitInput(entry: GameInput | Tap): void {
    const runner = this.#runner;
    if (!runner.isReplaying) {
      if (!this.#view.computerDifficulty) runner.skipPauseExtension();
      if (this.#shouldIgnore(entry)) return;
    }
    runner.submitInput(() => this.#enqueueUserInput(entry));
  }

  tapBox(boxIndex: number): void {
    const timeMs = this.#dependencies.clock.getTimeMs();
    const isDoubleTap =
      boxIndex === this.#lastTap.boxIndex && timeMs - this.#lastTap.timeMs < DOUBLE_TAP_MS;
    this.#lastTap = { boxIndex, timeMs };
    // A buffered second tap would reveal the box again after the pause.
    if (!isDoubleTap || this.isReadyForInput) this.submitInput({ boxIndex });
  }

  /** Sends Ctrl+C ahead of any buffered input. */
  sendBreak(): void {
    if (this.#runner.isReplaying) return this.#enqueueUserInput({ text: BREAK_CHARACTER });
    this.#setAutoplay(undefined);
    this.#runner.injectInput({ text: BREAK_CHARACTER });
  }

  /** The computer's moves are delayed so that the user can follow them. */
  get delayMs(): number {
    if (!this.#activeDifficulty) return this.hasPendingInput ? 0 : Infinity;
    return this.hasPendingInput ? COMPUTER_KEY_DELAY_MS : COMPUTER_MOVE_DELAY_MS;
  }

  takeInput(eventLog: EventLog<GameEvent> | undefined): GameInput | undefined {
    const difficulty = !this.hasPendingInput && this.#activeDifficulty;
    if (difficulty) {
      const faces = this.#view.table?.boxes.map(({ face }) => face) ?? [];
      const { randomInt } = this.#dependencies;
      this.#buffer.push({ boxIndex: chooseBox(faces, eventLog, difficulty, randomInt) });
    }
    return this.#dequeueInput();
  }

  /** Buffered keys must neither play the next player's turn nor dismiss the results. */
  onStep(waitReason: WaitReason): void {
    if (!this.hasPendingInput || waitReason.kind === "step") return;
    const hasResults = ({ stage, controls }: GameView) => stage === "over" && controls.length > 0;
    const isStale = waitReason.kind === "pause" ? !waitReason.buffersInput : hasResults(this.#view);
    if (isStale) this.clear();
  }

  clear(): void {
    this.#buffer = [];
    this.#tapKeys = [];
  }

  get #runner(): GameRunner {
    return this.#dependencies.getRunner();
  }

  get #view(): GameView {
    return this.#dependencies.getView();
  }

  /** Set if the computer makes the next move. */
  get #activeDifficulty(): Difficulty | undefined {
    const { stage, table, computerDifficulty } = this.#view;
    return stage === "play" && table ? (computerDifficulty ?? this.#autoplayDifficulty) : undefined;
  }

  #setAutoplay(difficulty: Difficulty | undefined): void {
    this.#autoplayDifficulty = difficulty;
    this.clear();
  }

  #shouldIgnore(entry: GameInput | Tap): boolean {
    const { waitReason, hasUnconsumedInput } = this.#runner.history;
    const { stage, table, computerDifficulty } = this.#view;
    if (computerDifficulty || (waitReason.kind === "pause" && !waitReason.buffersInput))
      return true;
    // After a rewind, a key that has no effect during play must not discard the later moves.
    const isResultsKey = entry === "space" || entry === "j" || entry === "J";
    return isResultsKey && hasUnconsumedInput && stage === "play" && table !== undefined;
  }

  #enqueueUserInput(entry: GameInput | Tap): void {
    if (this.#autoplayDifficulty) this.#setAutoplay(undefined);
    // During a pause, only the latest tap is buffered.
    if (isTap(entry) && this.#runner.isDelaying) {
      this.#buffer = this.#buffer.filter((buffered) => !isTap(buffered));
    }
    const sameKindEntries = this.#buffer.filter((buffered) => isTap(buffered) === isTap(entry));
    if (sameKindEntries.length < KEY_BUFFER_SIZE) this.#buffer.push(entry);
  }

  #dequeueInput(): GameInput | undefined {
    const entry = this.#tapKeys.shift() ?? this.#buffer.shift();
    if (entry === undefined || !isTap(entry)) return entry;
    const { table, stage } = this.#view;
    if (table && stage === "play") {
      this.#tapKeys = getKeysToReveal(table.shape, table.cursorIndex, entry.boxIndex);
    }
    return this.#dequeueInput();
  }
}
