/** The table of games. Only Memori's state machine is in the first load; the rest loads on demand. */
import type { Messages } from "../i18n/messages.ts";
import type { Rom, RomKey } from "../rom/rom.ts";
import {
  createGame,
  type GameConfig,
  type GameFactory,
  type GameName,
  type PatchedProgramFactory,
  summarizeProgram,
} from "./game.ts";
import { getListingLines } from "./memori/listing/listing.ts";
import { createMemori, dealTable } from "./memori/memori.ts";

type ListingLines = Readonly<ReturnType<typeof getListingLines>>;

interface GameDefinition {
  readonly title: string;
  /** The ROM keys that affect the rules. The others affect only sound and timing. */
  readonly gameplayKeys: readonly RomKey[];
  loadFactory(): Promise<GameFactory>;
  /** A game with a listing supports the classroom, Break and .BAS export. */
  readonly listing?: {
    /** If `deal` is undefined, the listing uses RANDOMIZE TIMER. */
    getLines(rom: Rom, deal: number | undefined, messages: Messages): ListingLines;
    loadPatchedFactory(): Promise<PatchedProgramFactory>;
  };
}

export const GAMES: Record<GameName, GameDefinition> = {
  memori: {
    title: "Memori",
    gameplayKeys: ["symbols", "sessions"],
    loadFactory: async () => (config, messages) => {
      const program = createMemori(config.rom, config.deal, messages);
      return createGame(program, (state) => summarizeProgram(program, state));
    },
    listing: {
      getLines: (rom, deal, messages) => getListingLines({ rom, deal, messages: messages.listing }),
      loadPatchedFactory: async () => (await import("./memori/patched.ts")).createPatchedMemori,
    },
  },
  memorama: {
    title: "Memorama",
    gameplayKeys: ["symbols"],
    async loadFactory() {
      const { createMemorama, summarizeMemorama } = await import("./memorama/memorama.ts");
      return (config, messages) => {
        // Memori's listing deals for both games, so a deal number gives the same table in each.
        const table = dealTable(config.rom, config.deal, messages);
        return createGame(createMemorama(config, table, messages), summarizeMemorama);
      };
    },
  },
};

/** The part of a `GameConfig` that selects the code to run. */
export type GameSelector = Pick<GameConfig, "game" | "source">;

export const hasListing = (game: GameName): boolean => GAMES[game].listing !== undefined;

/** Returns the game under which BASIC runs while `game` is selected. */
export const getListingGame = (game: GameName = "memori"): GameName =>
  hasListing(game) ? game : "memori";

export const getGameTitle = ({ game, source }: GameSelector): string =>
  source?.isStandalone ? "BASIC" : GAMES[game].title;

const factoryCache = new Map<string, GameFactory>();

/** A cached factory resolves in a microtask, so no key event can arrive in between. */
export async function loadGameFactory({ game, source }: GameSelector): Promise<GameFactory> {
  const cacheKey = source ? `${game}, interpreted` : game;
  const factory =
    factoryCache.get(cacheKey) ??
    (await (source ? loadInterpretedFactory(game) : GAMES[game].loadFactory()));
  factoryCache.set(cacheKey, factory);
  return factory;
}

async function loadInterpretedFactory(game: GameName): Promise<GameFactory> {
  const { listing } = GAMES[game];
  const [{ createInterpretedGame }, createPatchedProgram] = await Promise.all([
    import("./interpreted-game.ts"),
    listing?.loadPatchedFactory(),
  ]);
  return (config, messages) => {
    const originalLines = listing?.getLines(config.rom, config.deal, messages) ?? [];
    return createInterpretedGame(config, messages, originalLines, createPatchedProgram);
  };
}
