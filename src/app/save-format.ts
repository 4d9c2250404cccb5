/** Save format 2. Every later release must read it. */
import * as v from "valibot";
import type { InputLog } from "../engine/replay.ts";
import type { GameInput } from "../games/cards/game.ts";
import type { GameConfig, GameSummary } from "../games/game.ts";
import {
  configSchema,
  createStoredSchema,
  inputsSchema,
  jsonSchema,
  serializeInput,
  summarySchema,
  toStoredValue,
} from "./stored-values.ts";

const FORMAT_VERSION = 2;
const ASSISTANCE_KINDS = ["computer", "help"] as const;

export interface GameProgress {
  readonly inputLog: InputLog<GameInput>;
  readonly summary: GameSummary;
  /**
   * If set, the game is excluded from high scores. "computer": the computer made the last move.
   * "help": the user rewound, inspected the table or used the computer earlier.
   */
  readonly assistance?: (typeof ASSISTANCE_KINDS)[number];
}

export interface Save extends GameProgress {
  readonly config: GameConfig;
}

export interface SaveMetadata {
  readonly id: string;
  /** Incremented by each write that changes the inputs. A tab overwrites only the revision it read. */
  readonly revision: number;
  /** A counter across all games. It orders them by recency without relying on the clock. */
  readonly order: number;
  /** Unix time in milliseconds, for display only. */
  readonly playedAt: number;
}

/** A save without its inputs, which are expensive to parse. */
export type SaveHeader = SaveMetadata & Omit<Save, "inputLog">;

/**
 * The members of the stored form that storage itself uses, unvalidated until the record is parsed.
 * `inputs` is a JSON string, so that listing the games does not deserialize thousands of inputs.
 */
export type SaveRecord = SaveMetadata & { readonly inputs: string };

export type SaveError = "corrupt" | "unsupportedVersion";

export const serializeInputs = ({ inputs }: InputLog<GameInput>): string =>
  JSON.stringify(inputs.map(serializeInput));

export function serializeSave(save: Save, metadata: SaveMetadata): SaveRecord {
  const { config, summary, assistance, inputLog } = save;
  const header = { version: FORMAT_VERSION, ...metadata, config, summary, assistance };
  const record = { ...header, isBusy: inputLog.isBusy, inputs: serializeInputs(inputLog) };
  return toStoredValue(record) as SaveRecord;
}

const recordSchema = createStoredSchema({
  version: v.literal(FORMAT_VERSION),
  id: v.string(),
  revision: v.number(),
  order: v.number(),
  playedAt: v.number(),
  config: configSchema,
  summary: summarySchema,
  assistance: v.optional(v.picklist(ASSISTANCE_KINDS)),
  isBusy: v.boolean(),
  inputs: v.string(),
});

/** Classifies a `record` that failed validation against `version`. */
export const getSaveError = (record: unknown, version = FORMAT_VERSION): SaveError =>
  v.is(v.object({ version: v.pipe(v.number(), v.gtValue(version)) }), record)
    ? "unsupportedVersion"
    : "corrupt";

export function parseSaveHeader(record: unknown) {
  const result = v.safeParse(recordSchema, record, { abortEarly: true });
  return result.success ? result.output : getSaveError(record);
}

export function parseSave(record: unknown): Save | SaveError {
  const header = parseSaveHeader(record);
  if (typeof header === "string") return header;
  const { config, summary, assistance, isBusy } = header;
  const { success, output: inputs } = v.safeParse(v.pipe(jsonSchema, inputsSchema), header.inputs);
  return success ? { config, summary, assistance, inputLog: { inputs, isBusy } } : "corrupt";
}
