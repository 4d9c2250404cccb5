/** Moves format-1 saves from localStorage into the database. */
import { groupCopiesByGame, parseSaveV1, upgradeSaveV1 } from "../../app/save-format-1.ts";
import type { Messages } from "../../i18n/messages.ts";
import type { SaveRepository } from "./save-repository.ts";

export async function migrateSaves(
  storageKeys: readonly string[],
  saves: SaveRepository,
  messages: Messages,
): Promise<void> {
  const allCopies = storageKeys.flatMap((key) => {
    const text = localStorage.getItem(key);
    if (text === null) return [];
    const save = parseSaveV1(text);
    if (typeof save === "object") return [{ ...save, key, text }];
    saves.reportUnreadableSave(save, () => localStorage.removeItem(key));
    return [];
  });

  for (const copies of groupCopiesByGame(allCopies)) {
    const [longestCopy] = copies;
    if (longestCopy.inputLog.inputs.length > 0) {
      // Using the storage key as the id makes an interrupted migration idempotent.
      const metadata = { id: longestCopy.key, revision: 0, playedAt: longestCopy.savedAt };
      if (!(await saves.importSave(await upgradeSaveV1(longestCopy, messages), metadata))) continue;
    }
    for (const { key, text } of copies.toReversed()) {
      // A tab that still runs release 1 may have overwritten the item.
      if (localStorage.getItem(key) === text) localStorage.removeItem(key);
    }
  }
}
