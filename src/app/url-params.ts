/** Parses and serializes the URL fragment. Its keys are documented, and must not change. */
import {
  MAX_PLAYER_COUNT,
  MIN_PLAYER_COUNT,
  type Player,
  PLAYER_TYPES,
  type PlayerType,
  validatePlayerName,
} from "../games/cards/players.ts";
import { GAME_NAMES, type GameName, type ProgramSource } from "../games/game.ts";
import { getListingGame } from "../games/registry.ts";
import { MAX_DEAL } from "../hardware/random.ts";
import {
  attachSource,
  createError,
  type ParseResult,
  truncateErrors,
  type ValidationError,
} from "../i18n/errors.ts";
import { type Language, LANGUAGES } from "../i18n/languages.ts";
import { createKeyParser, parseChoice, parseInteger } from "../rom/fields.ts";
import { type IntegerRange, type Rom, ROM_KEYS, ROM_RANGES } from "../rom/rom.ts";
import { parseRomValue } from "../rom/values.ts";
import type { GameQuery } from "./lookup-keys.ts";

const VIEW_NAMES = ["classroom", "lesson"] as const;

export interface UrlParams {
  readonly game?: GameName;
  readonly deal?: number;
  readonly lang?: Language;
  readonly view?: (typeof VIEW_NAMES)[number];
  /** The session count to beat on this deal. */
  readonly best?: number;
  /** An encoded `ProgramSource`. */
  readonly program?: string;
  readonly players?: readonly Player[];
  readonly rom: Partial<Rom>;
}

/** School portals also use these query parameters, so `findMisplacedKey` ignores them. */
const GENERIC_KEYS: readonly string[] = ["lang", "view", "program"];
const GAME_KEYS = ["game", "deal", "lang", "view", "players", "seats", "best", "program"] as const;
const URL_KEYS = [...GAME_KEYS, ...ROM_KEYS];
type UrlKey = (typeof URL_KEYS)[number];

const MAX_PARAMETER_COUNT = 100;

/** The names that Memorama's Player screen shows for two of the difficulties. */
const PLAYER_TYPE_ALIASES = new Map<string, PlayerType>([
  ["easy", "forgetful"],
  ["medium", "average"],
]);

/** Unlike `decodeURIComponent`, this accepts `+` and malformed escapes. */
const decodeValue = (text: string) => new URLSearchParams(`v=${text}`).get("v") ?? "";

/** Splits on literal commas, so an item can contain %2C. With none, the separators were escaped too. */
const decodeList = (text: string) =>
  text.includes(",") ? text.split(",").map(decodeValue) : decodeValue(text).split(",");

/** Returns a key that belongs in the fragment but appears in the query string `search`. */
export const findMisplacedKey = (search: string): string | undefined =>
  URL_KEYS.find((key) => !GENERIC_KEYS.includes(key) && new URLSearchParams(search).has(key));

export function parseUrlParams(hash: string, search = ""): ParseResult<UrlParams> {
  const misplacedKey = findMisplacedKey(search);
  const errors: ValidationError[] = [];
  if (misplacedKey) errors.push(createError("keyInQueryString", misplacedKey));
  const parseKey = createKeyParser(URL_KEYS);
  const rawValues = new Map<UrlKey, string>();
  for (const parameter of hash.replace(/^#/, "").split("&", MAX_PARAMETER_COUNT).filter(Boolean)) {
    const [rawKey = "", ...valueParts] = parameter.split("=");
    const key = parseKey(decodeValue(rawKey), errors);
    if (key) rawValues.set(key, valueParts.join("="));
  }

  function parseValue<Value>(key: UrlKey, parseText: (text: string) => Value) {
    const rawValue = rawValues.get(key);
    return rawValue === undefined ? undefined : parseText(decodeValue(rawValue));
  }
  const getChoice = <Choice extends string>(key: UrlKey, choices: readonly Choice[]) =>
    parseValue(key, (text) => parseChoice(key, text, choices, errors));
  const getInteger = (key: UrlKey, range: IntegerRange) =>
    parseValue(key, (text) => parseInteger(key, text, range, errors));

  const game = getChoice("game", GAME_NAMES);
  function requireGame<Value>(requiredGame: GameName, key: UrlKey, value: Value | undefined) {
    if (value === undefined || (game ?? "memori") === requiredGame) return value;
    errors.push(createError("keyRequiresGame", key, requiredGame));
    return undefined;
  }
  const players = parsePlayers(rawValues.get("players"), rawValues.get("seats"));
  errors.push(...players.errors);

  const rom: Partial<Rom> = {};
  for (const key of ROM_KEYS) {
    const result = parseValue(key, (text) => parseRomValue(key, text));
    if (result?.errors.length === 0) Object.assign(rom, result.value);
    errors.push(...(result?.errors ?? []));
  }

  const value: UrlParams = {
    game,
    deal: getInteger("deal", [0, MAX_DEAL]),
    lang: getChoice("lang", LANGUAGES),
    view: requireGame(getListingGame(game), "view", getChoice("view", VIEW_NAMES)),
    best: requireGame("memori", "best", getInteger("best", ROM_RANGES.sessions)),
    program: requireGame(getListingGame(game), "program", rawValues.get("program")),
    players: requireGame("memorama", "players", players.value),
    rom,
  };
  return { value, errors: attachSource(truncateErrors(errors), { kind: "link" }) };
}

function parsePlayers(rawNames?: string, rawTypes?: string): ParseResult<Player[] | undefined> {
  const errors: ValidationError[] = [];
  const names = rawNames === undefined ? [] : decodeList(rawNames).map((name) => name.trim());
  const typeTexts = rawTypes === undefined ? names.map(() => "human") : decodeList(rawTypes);
  if (typeTexts.length !== names.length) {
    errors.push(createError("seatCountMismatch", typeTexts.length, names.length));
  }
  if (rawNames === undefined) return { value: undefined, errors };
  if (names.length < MIN_PLAYER_COUNT || names.length > MAX_PLAYER_COUNT) {
    const range = [MIN_PLAYER_COUNT, MAX_PLAYER_COUNT] as const;
    errors.push(createError("invalidPlayerCount", names.length, ...range));
  }
  const players = names.slice(0, MAX_PLAYER_COUNT).map((name, index): Player => {
    const nameError = validatePlayerName(name);
    if (nameError) errors.push(nameError);
    const typeText = typeTexts[index] ?? "human";
    const alias = PLAYER_TYPE_ALIASES.get(typeText.trim().toLowerCase());
    return { name, type: alias ?? parseChoice("seats", typeText, PLAYER_TYPES, errors) ?? "human" };
  });
  return { value: errors.length === 0 ? players : undefined, errors };
}

/** Also escapes the punctuation that chat applications treat as the end of a URL. */
const encodeName = (name: string) =>
  encodeURIComponent(name.trim()).replace(
    /[!'()*.]/g,
    (character) => `%${character.charCodeAt(0).toString(16)}`,
  );

export function serializeUrlParams(params: UrlParams): string {
  const { game, deal, lang, view, best, program, players, rom } = params;
  const hasComputerPlayer = players?.some(({ type }) => type !== "human");
  const entries = Object.entries({
    game: game === "memori" ? undefined : game,
    deal,
    lang,
    view,
    best,
    players: players?.map(({ name }) => encodeName(name)),
    seats: hasComputerPlayer ? players?.map(({ type }) => type) : undefined,
    ...rom,
    program,
  }).filter(([, value]) => value !== undefined);
  return `#${entries.map(([key, value]) => `${key}=${String(value)}`).join("&")}`;
}

export function toGameQuery(params: UrlParams, fileRom: Rom, source?: ProgramSource): GameQuery {
  const { game = "memori", deal, players, rom } = params;
  return { game, deal, players, source, rom: { ...fileRom, ...rom } };
}
