/** Save format 1, in which each tab stored its own copy of a game, and its upgrade to format 2. */
import * as v from "valibot";
import { History } from "../engine/history.ts";
import type { GameInput } from "../games/cards/game.ts";
import { MAX_PLAYER_COUNT } from "../games/cards/players.ts";
import type { GameSummary } from "../games/game.ts";
import { loadGameFactory } from "../games/registry.ts";
import type { Messages } from "../i18n/messages.ts";
import { getLookupKey } from "./lookup-keys.ts";
import { getSaveError, type Save, type SaveError } from "./save-format.ts";
import { configSchema, createStoredSchema, inputsSchema, jsonSchema } from "./stored-values.ts";

export type SaveV1 = Pick<Save, "config" | "inputLog"> & { readonly savedAt: number };

const saveSchema = v.object({
  version: v.literal(1),
  savedAt: v.number(),
  setup: configSchema,
  progress: createStoredSchema({ inputs: inputsSchema, isBusy: v.boolean() }),
});

export function parseSaveV1(text: string): SaveV1 | SaveError {
  const json = v.safeParse(jsonSchema, text);
  const result = v.safeParse(saveSchema, json.output, { abortEarly: true });
  if (!result.success) return getSaveError(json.output, 1);
  const { savedAt, setup, progress } = result.output;
  return { savedAt, config: setup, inputLog: progress };
}

/**
 * Groups the copies whose inputs are a prefix of a longer copy's. Each group starts with its
 * longest copy, and the groups are sorted by that copy's `savedAt`.
 */
export function groupCopiesByGame<Copy extends SaveV1>(
  copies: readonly Copy[],
): [Copy, ...Copy[]][] {
  const groups: { readonly signature: string; readonly copies: [Copy, ...Copy[]] }[] = [];
  const copiesByLength = copies.toSorted(
    (a, b) => b.inputLog.inputs.length - a.inputLog.inputs.length || b.savedAt - a.savedAt,
  );
  for (const copy of copiesByLength) {
    const inputTexts = copy.inputLog.inputs.map((input) => `${JSON.stringify(input)},`);
    const signature = getLookupKey(copy.config) + inputTexts.join("");
    const group = groups.find((candidate) => candidate.signature.startsWith(signature));
    if (group) group.copies.push(copy);
    else groups.push({ signature, copies: [copy] });
  }
  return groups.map((group) => group.copies).sort(([a], [b]) => a.savedAt - b.savedAt);
}

/** Format 1 has no summary, so the game is replayed to compute one. */
export async function upgradeSaveV1(save: SaveV1, messages: Messages): Promise<Save> {
  const { config, inputLog } = save;
  const game = (await loadGameFactory(config))(config, messages);
  const history = new History(game);
  const getSummary = () => game.getSummary(history.current.state);
  for (const input of inputLog.inputs) {
    history.runToInput();
    history.recordInput(input === "right" ? upgradeRightArrow(getSummary()) : input);
    history.advance();
  }
  if (!inputLog.isBusy) history.runToInput();
  return { config, inputLog: { ...inputLog, inputs: history.inputs }, summary: getSummary() };
}

/** In format 1, the right arrow on the Player screen adds a blank player, never a removed one. */
function upgradeRightArrow({ players, scores }: GameSummary): GameInput {
  const addsPlayer = players && !scores && players.length < MAX_PLAYER_COUNT;
  return addsPlayer ? { players: [...players, { name: "", type: "human" }] } : "right";
}
