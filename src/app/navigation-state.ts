/** The value stored in `history.state`, and its serializer. The stored keys must not change. */
import * as v from "valibot";
import type { GameConfig } from "../games/game.ts";
import { type Rom, romSchema } from "../rom/rom.ts";
import { configSchema, createStoredSchema, toStoredValue } from "./stored-values.ts";
import { parseUrlParams, serializeUrlParams, type UrlParams } from "./url-params.ts";

export interface GameReference {
  readonly id: string;
  readonly config: GameConfig;
}

export interface NavigationState extends GameReference {
  readonly urlParams: UrlParams;
  /** If false, the page generated the URL, and an edit of rom.toml overrides its ROM values. */
  readonly isUserUrl: boolean;
  /** The values that rom.toml had when this state was last current. */
  readonly fileRom: Rom;
  /** The game that the lesson restores when it closes. */
  readonly suspendedGame?: GameReference;
}

/** "stateOnly" stores the state but leaves the URL as the user typed it. */
export type HistoryUpdate = "push" | "replace" | "stateOnly";

const stateSchema = createStoredSchema({
  id: v.string(),
  config: configSchema,
  urlParams: v.string(),
  isUserUrl: v.boolean(),
  fileRom: romSchema,
  suspendedGame: v.optional(createStoredSchema({ id: v.string(), config: configSchema })),
});

export function parseNavigationState(storedState: unknown): NavigationState | undefined {
  const { success, output: state } = v.safeParse(stateSchema, storedState);
  return success ? { ...state, urlParams: parseUrlParams(state.urlParams).value } : undefined;
}

export const serializeNavigationState = (state: NavigationState): unknown =>
  toStoredValue({ ...state, urlParams: serializeUrlParams(state.urlParams) });
