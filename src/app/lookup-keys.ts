/** The keys by which a URL finds its saved game. They are stored in an index, so they must not change. */
import {
  type GameConfig,
  type GameSummary,
  getEffectiveConfig,
  type ProgramSource,
} from "../games/game.ts";
import { GAMES } from "../games/registry.ts";
import type { Rom } from "../rom/rom.ts";

/** A `GameConfig` whose deal and players may be unspecified, as in a URL. */
export type GameQuery = Pick<GameConfig, "game" | "rom" | "players" | "source"> & {
  readonly deal?: number;
};

const FNV_OFFSET_BASIS = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/** Returns the length and FNV-1a hash of the text, which is too long to index directly. */
function hashSource({ isStandalone, lines }: ProgramSource): string {
  const text = lines.map((line) => `${line.number} ${line.text}\n`).join("");
  let hash = FNV_OFFSET_BASIS;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), FNV_PRIME);
  }
  return `${isStandalone ? "whole" : "changed"} ${text.length} ${hash >>> 0}`;
}

/** Two queries have the same key if the same games match them. */
export function getLookupKey({ game, rom, deal, players, source }: GameQuery): string {
  const romValues = source?.isStandalone ? [] : GAMES[game].gameplayKeys.map((key) => rom[key]);
  const usesTimer = source?.lines.some(({ text }) => text.includes("TIMER"));
  return JSON.stringify([
    game,
    usesTimer ? [...romValues, rom.loops_per_second] : romValues,
    deal,
    players?.map(({ name, type }) => [name.trim(), type]),
    ...(source ? [hashSource(source)] : []),
  ]);
}

/** Returns the keys of every query that the game matches. A finished game matches none. */
export function getMatchingKeys(storedConfig: GameConfig, summary: GameSummary): string[] {
  if (summary.isFinished) return [];
  const config = getEffectiveConfig(storedConfig, summary);
  return [undefined, config.deal].flatMap((deal) => [
    getLookupKey({ ...config, deal, players: undefined }),
    ...(config.players ? [getLookupKey({ ...config, deal })] : []),
  ]);
}

/** Whether the same inputs play the same game under `rom`, so that the game can continue. */
export const isRomCompatible = (config: GameConfig, rom: Rom): boolean =>
  getLookupKey(config) === getLookupKey({ ...config, rom });
