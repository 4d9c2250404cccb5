/** Converts the values that saves and `history.state` share to and from their stored form. */
import * as v from "valibot";
import type { RecordedInput } from "../engine/history.ts";
import { isTextInput } from "../engine/machine.ts";
import type { GameInput } from "../games/cards/game.ts";
import {
  MAX_PLAYER_COUNT,
  MIN_PLAYER_COUNT,
  PLAYER_TYPES,
  validatePlayerName,
} from "../games/cards/players.ts";
import { GAME_NAMES } from "../games/game.ts";
import { KEYS } from "../hardware/keyboard.ts";
import { MAX_DEAL } from "../hardware/random.ts";
import { createIntegerSchema, romSchema } from "../rom/rom.ts";

/** The members whose stored key differs from their name. Stored keys are released, and must not change. */
const STORED_KEYS: Partial<Record<string, string>> = {
  assistance: "aid",
  config: "setup",
  draftPlayers: "roster",
  fileRom: "file",
  foundPairCount: "pairs",
  interruptedGameId: "brokenFrom",
  isBusy: "pausing",
  isFinished: "finished",
  isStandalone: "isWhole",
  isUserUrl: "isGiven",
  pairCount: "pairs",
  sessionCount: "sessions",
  sessionLimit: "sessions",
  summary: "tally",
  suspendedGame: "aside",
  type: "seat",
  urlParams: "link",
  winnerIndex: "winner",
};

const getStoredKey = (member: string) => STORED_KEYS[member] ?? member;

/** Returns a deep copy of `value` in which each member has its stored key. */
export function toStoredValue(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(toStoredValue);
  return Object.fromEntries(
    Object.entries(value).map(([member, child]) => [getStoredKey(member), toStoredValue(child)]),
  );
}

/** Like `v.object`, but reads each member of `entries` from its stored key. */
export function createStoredSchema<Entries extends v.ObjectEntries>(entries: Entries) {
  const readMembers = (stored: Record<string, unknown>): unknown =>
    Object.fromEntries(Object.keys(entries).map((key) => [key, stored[getStoredKey(key)]]));
  return v.pipe(v.looseObject({}), v.transform(readMembers), v.object(entries));
}

export const jsonSchema = v.pipe(v.string(), v.parseJson());

const playersSchema = v.pipe(
  v.array(createStoredSchema({ name: v.string(), type: v.picklist(PLAYER_TYPES) })),
  v.everyItem(({ name }) => !validatePlayerName(name)),
  v.minLength(MIN_PLAYER_COUNT),
  v.maxLength(MAX_PLAYER_COUNT),
);

const sourceSchema = createStoredSchema({
  isStandalone: v.optional(v.boolean()),
  lines: v.array(v.object({ number: v.number(), text: v.string() })),
});

export const configSchema = createStoredSchema({
  game: v.picklist(GAME_NAMES),
  rom: romSchema,
  deal: createIntegerSchema([0, MAX_DEAL]),
  players: v.optional(playersSchema),
  draftPlayers: v.optional(playersSchema),
  source: v.optional(sourceSchema),
  interruptedGameId: v.optional(v.string()),
});

export const summarySchema = createStoredSchema({
  isFinished: v.boolean(),
  foundPairCount: v.optional(v.number()),
  sessionCount: v.optional(v.number()),
  goal: v.optional(createStoredSchema({ pairCount: v.number(), sessionLimit: v.number() })),
  players: v.optional(playersSchema),
  scores: v.optional(v.array(v.number())),
  winnerIndex: v.optional(v.number()),
  source: v.optional(sourceSchema),
});

export const inputsSchema = v.array(
  v.union([
    v.picklist(KEYS),
    v.pipe(
      v.object({ typed: v.string(), waited: v.optional(v.number()), step: v.number() }),
      v.transform(({ typed, waited, step }) => ({ text: typed, idleSeconds: waited, step })),
    ),
    v.object({ players: playersSchema }),
  ]),
);

/** `STORED_KEYS` cannot rename a `TextInput`, because a source line also has a `text` member. */
export const serializeInput = (input: RecordedInput<GameInput>): unknown =>
  isTextInput(input)
    ? { typed: input.text, waited: input.idleSeconds, step: input.step }
    : toStoredValue(input);
