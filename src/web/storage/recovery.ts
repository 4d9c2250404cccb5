/** Restores the saves in localStorage that have not been written to the database. */
import * as v from "valibot";
import { parseSave, type SaveRecord } from "../../app/save-format.ts";
import { jsonSchema } from "../../app/stored-values.ts";
import type { SaveRepository } from "./save-repository.ts";

const FORMAT_1_PREFIX = "memori.save.";
const BACKUP_PREFIX = "memori.unwritten.";

function listStorageKeys(prefix: string): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    // Blocked storage throws, and contains nothing.
    return [];
  }
}

export const listFormat1Keys = (): string[] => listStorageKeys(FORMAT_1_PREFIX);

export async function restoreBackups(saves: SaveRepository): Promise<void> {
  for (const key of listStorageKeys(BACKUP_PREFIX)) {
    const record = v.safeParse(jsonSchema, localStorage.getItem(key)).output as SaveRecord;
    const save = parseSave(record);
    const removeBackup = () => localStorage.removeItem(key);
    if (typeof save === "string") saves.reportUnreadableSave(save, removeBackup);
    else if (await saves.importSave(save, record)) removeBackup();
  }
}

/** A closing page cannot wait for IndexedDB, so it copies its pending writes to localStorage. */
export function backUpOnPageHide(saves: SaveRepository): void {
  addEventListener("pagehide", () => {
    try {
      for (const record of saves.pendingRecords) {
        localStorage.setItem(BACKUP_PREFIX + record.id, JSON.stringify(record));
      }
    } catch {
      // Either the database write still completes, or its failure has already been reported.
    }
  });
}

/** Exempts the saves from eviction under storage pressure. Skips Firefox, which would show a prompt. */
export function requestPersistentStorage(): void {
  if (navigator.userAgent.includes("Firefox/")) return;
  // `persist` is undefined without HTTPS, and rejects in a sandboxed frame.
  navigator.storage?.persist?.().catch(() => {});
}
