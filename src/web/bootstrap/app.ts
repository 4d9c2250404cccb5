import type { ReadonlySignal } from "@preact/signals-core";
import type { GameManager } from "../../app/game-manager.ts";
import type { NotificationStore } from "../../app/notification-store.ts";
import type { RomConfig } from "../../app/rom-config.ts";
import type { Router } from "../../app/router.ts";
import type { RunningProgram } from "../../app/running-program.ts";
import type { UndoStore } from "../../app/undo-store.ts";
import type { Clock } from "../../engine/runner.ts";
import type { GameSelector } from "../../games/registry.ts";
import type { Language } from "../../i18n/languages.ts";
import type { FeatureMessages, Messages } from "../../i18n/messages.ts";
import type { Speaker } from "../audio/speaker.ts";
import type { SaveRepository } from "../storage/save-repository.ts";
import type { SettingsStore } from "../storage/settings-store.ts";
import type { UiStore } from "../ui/common/ui-store.ts";
import type { ChunkLoader } from "./chunk-loader.ts";

/** The page's services. Components get it from `useApp()`, and other code takes it as a parameter. */
export interface App {
  readonly clock: Clock;
  readonly router: Router;
  readonly gameManager: GameManager;
  readonly romConfig: RomConfig;
  readonly undoStore: UndoStore;
  readonly notifications: NotificationStore;
  readonly saves: SaveRepository;
  readonly settings: SettingsStore;
  readonly chunkLoader: ChunkLoader;
  readonly speaker: Speaker;
  readonly ui: UiStore;
  readonly program: ReadonlySignal<RunningProgram | undefined>;
  /** The selected language. `messages` follows it once that catalog has loaded. */
  readonly language: ReadonlySignal<Language>;
  readonly messages: ReadonlySignal<Messages>;
  /** Readable only by a feature that `loadFeature` has loaded. */
  readonly featureMessages: ReadonlySignal<FeatureMessages>;
  /** Loads the initial language. */
  loadMessages(): Promise<void>;
  /** Downloads the code that `selector` needs, without starting a game. */
  preloadGame(selector: GameSelector): Promise<unknown>;
  /** Imports a lazy module together with `featureMessages`, and installs it. */
  loadFeature<Result>(importModule: () => Promise<FeatureModule<Result>>): Promise<Result>;
  /** Calls `install` the first time, and returns that result on every call. */
  installOnce<Result>(install: FeatureModule<Result>["install"]): Result;
}

/** Importing a lazy module has no side effects. They all happen in `install`. */
export interface FeatureModule<Result> {
  readonly install: (app: App) => Result;
}
