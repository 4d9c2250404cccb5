import { computed, signal } from "@preact/signals-core";
import type { ProgramSource } from "../games/game.ts";
import type { ParseResult } from "../i18n/errors.ts";
import type { Language } from "../i18n/languages.ts";
import type { Rom } from "../rom/rom.ts";
import { GameManager, type GameManagerDependencies } from "./game-manager.ts";
import { getLookupKey } from "./lookup-keys.ts";
import type { HistoryUpdate, NavigationState } from "./navigation-state.ts";
import type { NotificationStore } from "./notification-store.ts";
import type { AppAction } from "./reducer.ts";
import { toGameQuery, type UrlParams } from "./url-params.ts";

/** The browser's URL and session history. */
export interface HistoryAdapter {
  /** `state` is set once the current history entry has shown a game. */
  readEntry(): { readonly url: ParseResult<UrlParams>; readonly state?: NavigationState };
  writeEntry(state: NavigationState, update: HistoryUpdate): void;
}

interface RouterDependencies extends Omit<GameManagerDependencies, "writeHistory"> {
  readonly history: HistoryAdapter;
  readonly notifications: NotificationStore;
  /** Resolves to `undefined` if the decoder fails to load. */
  decodeProgram(program: string): Promise<ParseResult<ProgramSource | undefined> | undefined>;
}

/** Translates the URL and rom.toml into actions. While either has errors, no game starts automatically. */
export class Router {
  readonly gameManager: GameManager;
  readonly #dependencies: RouterDependencies;
  readonly #url = signal<ParseResult<UrlParams>>({ value: { rom: {} }, errors: [] });
  /** `urlParams`, `gameName` and `rom` describe the current game, or else the valid URL values. */
  readonly urlParams = computed(() => this.#state?.urlParams ?? this.#url.value.value);
  readonly gameName = computed(
    () => this.#state?.config.game ?? this.urlParams.value.game ?? "memori",
  );
  readonly rom = computed(
    () => this.#state?.config.rom ?? { ...this.#fileRom, ...this.urlParams.value.rom },
  );

  constructor(dependencies: RouterDependencies) {
    this.#dependencies = dependencies;
    this.#url.value = { value: dependencies.history.readEntry().url.value, errors: [] };
    const writeHistory = this.#writeHistory.bind(this);
    this.gameManager = new GameManager({ ...dependencies, writeHistory });
  }

  async start(romFile: ParseResult<Rom>): Promise<void> {
    const { romConfig, history } = this.#dependencies;
    romConfig.setFile(romFile, history.readEntry().state?.fileRom ?? romFile.value);
    await this.handleHistoryEntry("reload");
    await this.handleRomFile(romFile);
  }

  async handleHistoryEntry(kind: "reload" | "traverseHistory"): Promise<void> {
    const { url, state } = this.#dependencies.history.readEntry();
    this.#url.value = url;
    if (state) await this.gameManager.dispatch({ kind, state });
    else if (url.errors.length > 0) {
      await this.gameManager.dispatch({ kind: "openInvalidUrl", urlParams: url.value });
    } else if (!this.#isBlockedByRomErrors) await this.openUrl("openUrl", url.value);
    this.#reportErrors();
  }

  async handleRomFile(romFile: ParseResult<Rom>): Promise<void> {
    const wasBlocked = this.#isBlockedByRomErrors;
    this.#dependencies.romConfig.setFile(romFile);
    this.#reportErrors();
    if (romFile.errors.length > 0) return;
    if (wasBlocked) await this.handleHistoryEntry("reload");
    else await this.gameManager.dispatch({ kind: "applyRomFile" });
  }

  async openUrl(kind: "openUrl" | "followLink", urlParams: UrlParams): Promise<void> {
    const isLatestRequest = this.gameManager.beginRequest();
    const program =
      urlParams.program === undefined
        ? { value: undefined, errors: [] }
        : await this.#dependencies.decodeProgram(urlParams.program);
    if (!program) return;
    const { value: source, errors } = program;
    if (errors.length > 0) {
      this.#url.value = { value: { ...urlParams, program: undefined }, errors };
      return this.gameManager.dispatch({ kind: "openInvalidUrl", urlParams });
    }
    const lookupKey = getLookupKey(toGameQuery(urlParams, this.#fileRom, source));
    const savedGame = await this.#dependencies.saves.findLatest(lookupKey);
    if (isLatestRequest()) await this.gameManager.dispatch({ kind, urlParams, source, savedGame });
  }

  /** Dispatches `action`, first starting a game if errors have prevented one. */
  async startAndDispatch(action: AppAction & { kind: "setRom" | "setSource" }): Promise<void> {
    if (!this.#state) await this.#ignoreErrors();
    await this.gameManager.dispatch(action);
  }

  /** Takes effect even if no game has started. */
  setUrlLanguage(lang: Language): void {
    const { value, errors } = this.#url.value;
    this.#url.value = { value: { ...value, lang }, errors };
    void this.gameManager.dispatch({ kind: "updateUrlParams", change: { lang } });
  }

  get #state(): NavigationState | undefined {
    return this.gameManager.state.value;
  }

  get #fileRom(): Rom {
    return this.#dependencies.romConfig.fileRom.value;
  }

  get #isBlockedByRomErrors(): boolean {
    return !this.#state && this.#dependencies.romConfig.errors.length > 0;
  }

  #writeHistory(state: NavigationState, update: HistoryUpdate): void {
    this.#dependencies.history.writeEntry(state, update);
    if (update === "stateOnly" || this.#url.value.errors.length === 0) return;
    // The invalid URL has been overwritten.
    this.#url.value = { value: state.urlParams, errors: [] };
    this.#reportErrors();
  }

  #reportErrors(): void {
    const { romConfig, notifications } = this.#dependencies;
    const action = { label: "ignoreErrors", run: () => void this.#ignoreErrors() } as const;
    notifications.setErrors("config", [...romConfig.errors, ...this.#url.value.errors], action);
  }

  /** Starts a game with the valid values of the URL and rom.toml. */
  async #ignoreErrors(): Promise<void> {
    const { value: urlParams, errors } = this.#url.value;
    this.#dependencies.romConfig.ignoreErrors();
    if (errors.length > 0 || !this.#state) await this.openUrl("followLink", urlParams);
    else await this.gameManager.dispatch({ kind: "applyRomFile" });
    this.#reportErrors();
  }
}
