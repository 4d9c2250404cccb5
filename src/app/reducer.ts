/** Decides which game is on screen: a pure function from an action and its context to a transition. */
import {
  type GameConfig,
  type GameSummary,
  getEffectiveConfig,
  normalizeSource,
  type ProgramSource,
} from "../games/game.ts";
import { getListingGame, hasListing } from "../games/registry.ts";
import { getChangedKeys, getChangedValues, type Rom } from "../rom/rom.ts";
import { getLookupKey, getMatchingKeys, isRomCompatible } from "./lookup-keys.ts";
import type { GameReference, HistoryUpdate, NavigationState } from "./navigation-state.ts";
import type { GameProgress, Save } from "./save-format.ts";
import { toGameQuery, type UrlParams } from "./url-params.ts";

export type AppAction =
  /** "openUrl" comes from the address bar, and "followLink" from a link on the page. */
  | {
      readonly kind: "openUrl" | "followLink";
      readonly urlParams: UrlParams;
      readonly source?: ProgramSource;
      /** The most recently played unfinished game that matches `urlParams`. */
      readonly savedGame?: GameReference;
    }
  | { readonly kind: "openInvalidUrl"; readonly urlParams: UrlParams }
  | {
      readonly kind: "updateUrlParams";
      readonly change: Pick<UrlParams, "lang" | "view" | "program">;
    }
  | { readonly kind: "reload" | "traverseHistory"; readonly state: NavigationState }
  | { readonly kind: "undo"; readonly state: NavigationState; readonly progress: GameProgress }
  | { readonly kind: "resume"; readonly savedGame: GameReference }
  | { readonly kind: "newGame"; readonly deal?: number }
  | { readonly kind: "restart" | "changePlayers" | "applyRomFile" }
  | { readonly kind: "setRom"; readonly rom: Rom }
  | { readonly kind: "setSource"; readonly source?: ProgramSource }
  /** "break" transfers the state machine's game to the interpreter, and "continue" returns to it. */
  | { readonly kind: "break"; readonly progress: GameProgress }
  | { readonly kind: "continue" }
  | { readonly kind: "startLessonStep"; readonly save: Save };

interface CurrentGame {
  readonly state: NavigationState;
  readonly summary: GameSummary;
  /** Whether it holds an input or a program of the user's. */
  readonly hasUserData: boolean;
}

export interface AppContext {
  /** The last valid values of rom.toml. */
  readonly fileRom: Rom;
  readonly current?: CurrentGame;
  readonly canUndo: boolean;
  /** False only while the debugger is open and running. */
  readonly isDebuggerStopped: boolean;
  /** Random values for a new game, which keep the reducer pure. */
  readonly newGame: { readonly id: string; readonly deal: number };
}

export interface AppTransition {
  /** If `state.id` is the current game's, that game continues. */
  readonly state: NavigationState;
  readonly history: HistoryUpdate;
  /** "offer" makes the current game the target of Undo. */
  readonly undo: "offer" | "keep" | "clear";
  /** How to start the game if storage has no save for `state.id`. */
  readonly start: {
    readonly progress?: GameProgress;
    /** Whether an open debugger stops before the first step. */
    readonly isStopped?: boolean;
    /** Whether to save it without waiting for the first input. */
    readonly shouldSave?: boolean;
  };
}

type GameContext = AppContext & { readonly current: CurrentGame };
type Handler<Kind, Context = AppContext> = (
  action: AppAction & { readonly kind: Kind },
  context: Context,
) => AppTransition | undefined;

/** Returns `undefined` if the action changes nothing. */
export function reduceAction(action: AppAction, context: AppContext): AppTransition | undefined {
  return (HANDLERS[action.kind] as Handler<AppAction["kind"]>)(action, context);
}

const requireGame =
  <Kind>(handler: Handler<Kind, GameContext>): Handler<Kind> =>
  (action, { current, ...context }) =>
    current && handler(action, { ...context, current });

const HANDLERS: { readonly [Kind in AppAction["kind"]]: Handler<Kind> } = {
  openUrl: (action, context) =>
    showState(resolveUrl(action, true, context), "stateOnly", context, { isStopped: true }),

  followLink: (action, context) =>
    pushState(resolveUrl(action, context.current?.state.isUserUrl ?? true, context), context),

  openInvalidUrl: requireGame((action, context) => {
    const { state } = context.current;
    const lang = action.urlParams.lang ?? state.urlParams.lang;
    return showState({ ...state, urlParams: { ...state.urlParams, lang } }, "stateOnly", context);
  }),

  updateUrlParams: requireGame(({ change }, context) => {
    const { state } = context.current;
    const urlParams = { ...state.urlParams, ...change };
    const { lang, view } = urlParams;
    if (!state.suspendedGame || view === "lesson") {
      return showState({ ...state, urlParams }, "replace", context);
    }
    const restoredState = createPageState(state.suspendedGame, { lang, view }, context.fileRom);
    return { ...showState(restoredState, "push", context), undo: "clear" };
  }),

  reload: ({ state }, context) => ({ ...showState(state, "stateOnly", context), undo: "keep" }),

  traverseHistory: ({ state }, context) => ({
    ...showState(refreshState(state, context.fileRom), "replace", context),
    undo: "clear",
  }),

  undo({ state, progress }, context) {
    const start = { progress, shouldSave: true };
    const transition = pushState(refreshState(state, context.fileRom), context, start);
    return transition.undo === "keep" ? { ...transition, undo: "clear" } : transition;
  },

  resume({ savedGame }, context) {
    if (savedGame.id === context.current?.state.id) return undefined;
    const { game, deal, players } = savedGame.config;
    const { lang, view: currentView } = context.current?.state.urlParams ?? {};
    const view = hasListing(game) && currentView ? "classroom" : undefined;
    const state = createPageState(savedGame, { game, deal, players, lang, view }, context.fileRom);
    return pushState(state, context);
  },

  newGame: requireGame(({ deal }, context) => {
    const { config, urlParams } = context.current.state;
    const best = deal === config.deal ? urlParams.best : undefined;
    const state = deriveNewGame(context, { deal: deal ?? context.newGame.deal }, { deal, best });
    return pushState(state, context);
  }),

  restart: requireGame((_, context) =>
    pushState(deriveNewGame(context), context, { isStopped: true }),
  ),

  changePlayers: requireGame((_, context) => {
    const draftPlayers = context.current.summary.players;
    const config = { deal: context.newGame.deal, players: undefined, draftPlayers };
    const state = deriveNewGame(context, config, { deal: undefined, players: undefined });
    return pushState(state, context);
  }),

  setRom: requireGame(({ rom }, context) => {
    const { state, summary } = context.current;
    if (isRomCompatible(getEffectiveConfig(state.config, summary), rom)) {
      const game = { ...state, config: { ...state.config, rom } };
      return showState(createPageState(game, state.urlParams, context.fileRom), "replace", context);
    }
    const game = deriveNewGame(context, { rom }, { best: undefined });
    return pushState(createPageState(game, game.urlParams, context.fileRom), context);
  }),

  applyRomFile: requireGame((_, context) => {
    const { fileRom, current, newGame } = context;
    const { config, urlParams, isUserUrl } = current.state;
    if (getChangedKeys(current.state.fileRom, fileRom).length === 0) return undefined;
    const urlRom = isUserUrl ? urlParams.rom : {};
    const rom = { ...fileRom, ...urlRom };
    if (getChangedKeys(config.rom, rom).length === 0) {
      return showState(refreshState(current.state, fileRom), "replace", context);
    }
    const deal = urlParams.deal ?? newGame.deal;
    const state = deriveNewGame(context, { rom, deal }, { rom: urlRom });
    return showState({ ...state, fileRom }, current.hasUserData ? "push" : "replace", context);
  }),

  setSource: requireGame((action, context) => {
    const source = normalizeSource(action.source);
    const change = { game: getListingGame(context.current.state.config.game), players: undefined };
    const config = { ...change, draftPlayers: undefined, source };
    const state = deriveNewGame(context, config, { ...change, best: undefined });
    return pushState(state, context, { shouldSave: source !== undefined });
  }),

  // No Undo is offered, because CONT returns to the interrupted game.
  break: requireGame(({ progress }, context) => {
    const interruptedGameId = context.current.state.id;
    const state = deriveNewGame(context, { source: { lines: [] }, interruptedGameId });
    return { state, history: "push", undo: "clear", start: { progress, shouldSave: true } };
  }),

  continue: requireGame((_, context) => {
    const id = context.current.state.config.interruptedGameId;
    if (id === undefined) return undefined;
    const state = { ...deriveNewGame(context, { source: undefined }, { program: undefined }), id };
    return { ...showState(state, "replace", context), undo: "clear" };
  }),

  startLessonStep: requireGame(({ save: { config, ...progress } }, context) => {
    const { state } = context.current;
    const suspendedGame = state.suspendedGame ?? { id: state.id, config: state.config };
    const game = { id: context.newGame.id, config, suspendedGame };
    const urlParams = { deal: config.deal, lang: state.urlParams.lang, view: "lesson" } as const;
    return {
      state: createPageState(game, urlParams, context.fileRom),
      history: state.suspendedGame ? "replace" : "push",
      undo: "clear",
      start: { progress, isStopped: true },
    };
  }),
};

/** Offers Undo if `state` replaces a game in progress. */
function showState(
  state: NavigationState,
  history: HistoryUpdate,
  { current, isDebuggerStopped }: AppContext,
  start: AppTransition["start"] = { isStopped: isDebuggerStopped },
): AppTransition {
  if (state.id === current?.state.id || !current?.hasUserData) {
    return { state, history, undo: "keep", start };
  }
  return { state, history, undo: current.summary.isFinished ? "clear" : "offer", start };
}

/** Replaces the entry of an unplayed game while Undo is offered, so that Back and Undo agree. */
function pushState(state: NavigationState, context: AppContext, start?: AppTransition["start"]) {
  const { current, canUndo } = context;
  const shouldReplace = !current || (canUndo && !current.hasUserData);
  return showState(state, shouldReplace ? "replace" : "push", context, start);
}

/** Selects the current game if it matches the URL, else the saved game, else a new one. */
function resolveUrl(
  { urlParams, source, savedGame }: Extract<AppAction, { kind: "openUrl" | "followLink" }>,
  isUserUrl: boolean,
  { current, fileRom, newGame }: AppContext,
): NavigationState {
  const query = toGameQuery(urlParams, fileRom, source);
  const matchesCurrent =
    current && getMatchingKeys(current.state.config, current.summary).includes(getLookupKey(query));
  const { id, config } = (matchesCurrent ? current.state : savedGame) ?? {
    id: newGame.id,
    config: { ...query, deal: query.deal ?? newGame.deal },
  };
  return { id, config: { ...config, rom: query.rom }, urlParams, isUserUrl, fileRom };
}

/** Creates a state with a page-generated URL, which names only the values that differ from `fileRom`. */
function createPageState(
  { id, config, suspendedGame }: GameReference & Pick<NavigationState, "suspendedGame">,
  baseParams: Omit<UrlParams, "rom">,
  fileRom: Rom,
): NavigationState {
  const urlParams = { ...baseParams, rom: getChangedValues(fileRom, config.rom) };
  return { id, config, suspendedGame, urlParams, isUserUrl: false, fileRom };
}

/** Updates `state.fileRom` without changing the game's ROM. */
const refreshState = (state: NavigationState, fileRom: Rom): NavigationState =>
  state.isUserUrl ? { ...state, fileRom } : createPageState(state, state.urlParams, fileRom);

/** Derives a new game that keeps the current game's program and players. */
function deriveNewGame(
  { current: { state, summary }, newGame }: GameContext,
  configChange: Partial<GameConfig> = {},
  urlChange: Partial<UrlParams> = {},
): NavigationState {
  // Until the match starts, the names stay editable on the Player screen.
  const players = summary.scores && summary.players;
  const draftPlayers = summary.scores ? undefined : summary.players;
  const source = normalizeSource(summary.source ?? state.config.source);
  const inherited = { players, draftPlayers, source, interruptedGameId: undefined };
  return {
    ...state,
    id: newGame.id,
    config: { ...state.config, ...inherited, ...configChange },
    urlParams: { ...state.urlParams, players, ...urlChange },
  };
}
