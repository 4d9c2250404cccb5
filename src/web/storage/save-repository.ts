import pTimeout from "p-timeout";
import type { NotificationStore } from "../../app/notification-store.ts";
import {
  parseSave,
  parseSaveHeader,
  type Save,
  type SaveError,
  type SaveHeader,
  type SaveMetadata,
  type SaveRecord,
  serializeInputs,
  serializeSave,
} from "../../app/save-format.ts";
import { type OpenedSave, SaveHandle, type SaveStore } from "../../app/save-store.ts";
import { createError } from "../../i18n/errors.ts";
import { getRecordLookupKeys, type SaveDatabase } from "./save-database.ts";

/** An unresponsive database must not prevent the game from starting. */
const READ_TIMEOUT_MS = 4000;

interface PendingWrite {
  readonly getSave: () => Save;
  readonly playedAt: number;
}

/** `crypto.randomUUID` requires HTTPS, which a school's own server often lacks. */
export const createSaveId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (value) => value.toString(36)).join("-");

const toRecord = ({ id, revision }: SaveHandle, { getSave, playedAt }: PendingWrite) =>
  serializeSave(getSave(), { id: id.peek(), revision, order: 0, playedAt });

/** Compares two JSON arrays, ignoring the closing bracket of `prefix`. */
const isArrayPrefix = (prefix: string, array: string) => array.startsWith(prefix.slice(0, -1));

/** A write-behind cache over the database. Reads include the writes that are still pending. */
export class SaveRepository implements SaveStore {
  readonly #database: SaveDatabase;
  readonly #notifications: NotificationStore;
  /** In order of scheduling. */
  readonly #pendingWrites = new Map<SaveHandle, PendingWrite>();
  #activeFlush: Promise<void> | undefined;
  #hasReportedFailure = false;

  constructor(database: SaveDatabase, notifications: NotificationStore) {
    this.#database = database;
    this.#notifications = notifications;
  }

  get hasPendingWrites(): boolean {
    return this.#pendingWrites.size > 0;
  }

  /** Most recently played first. */
  get pendingRecords(): SaveRecord[] {
    return Array.from(this.#pendingWrites, ([handle, write]) => toRecord(handle, write)).reverse();
  }

  scheduleWrite(handle: SaveHandle, getSave: () => Save, playedAt = Date.now()): void {
    this.#pendingWrites.delete(handle);
    this.#pendingWrites.set(handle, { getSave, playedAt });
    // The timer lets the frame that shows the move render first.
    setTimeout(() => void this.flush());
  }

  /** Resolves when every pending write has succeeded, or one has failed. */
  flush(): Promise<void> {
    if (!this.hasPendingWrites) return Promise.resolve();
    return (this.#activeFlush ??= this.#writePendingSaves());
  }

  /** Stores `save` unless the database already has its inputs. Returns false if the write failed. */
  async importSave(save: Save, metadata: Omit<SaveMetadata, "order">): Promise<boolean> {
    const { handle } = await this.openSave(metadata.id);
    const storedInputs = handle.serializedInputs;
    const importedInputs = serializeInputs(save.inputLog);
    if (handle.revision === metadata.revision || isArrayPrefix(storedInputs, importedInputs)) {
      this.scheduleWrite(handle, () => save, metadata.playedAt);
    } else if (!isArrayPrefix(importedInputs, storedInputs)) {
      this.scheduleWrite(new SaveHandle(createSaveId()), () => save, metadata.playedAt);
    }
    await this.flush();
    return !this.hasPendingWrites;
  }

  async openSave(id: string): Promise<OpenedSave> {
    const record = await this.#runQuery(() => this.#database.getRecord(id));
    const pendingEntry = [...this.#pendingWrites].findLast(([handle]) => handle.id.peek() === id);
    if (pendingEntry) return { handle: pendingEntry[0], save: pendingEntry[1].getSave() };
    if (!record) return { handle: new SaveHandle(id) };

    const save = parseSave(record);
    if (typeof save === "object") return { handle: new SaveHandle(id, record), save };
    this.reportUnreadableSave(save, () => void this.deleteSave(id));
    return { handle: new SaveHandle(createSaveId()) };
  }

  async openIfNewer(handle: SaveHandle): Promise<OpenedSave | undefined> {
    const id = handle.id.peek();
    const record = await this.#runQuery(() => this.#database.getRecord(id));
    const isNewer = record && record.revision !== handle.revision;
    return isNewer && !this.#pendingWrites.has(handle) ? this.openSave(id) : undefined;
  }

  async findLatest(lookupKey: string): Promise<SaveHeader | undefined> {
    const storedRecord = await this.#runQuery(() => this.#database.findLatest(lookupKey));
    const records = this.#mergePendingRecords(storedRecord ? [storedRecord] : []);
    const match = records.find((record) => getRecordLookupKeys(record).includes(lookupKey));
    const header = match && parseSaveHeader(match);
    return typeof header === "object" ? header : undefined;
  }

  /** Returns unvalidated records, most recently played first. */
  async listRecords(limit: number): Promise<SaveRecord[]> {
    const storedRecords = await this.#runQuery(() => this.#database.listRecords(limit));
    return this.#mergePendingRecords(storedRecords ?? []);
  }

  async deleteSave(id: string): Promise<void> {
    for (const handle of this.#pendingWrites.keys()) {
      if (handle.id.peek() === id) this.#pendingWrites.delete(handle);
    }
    await this.#runQuery(() => this.#database.deleteRecord(id));
  }

  reportUnreadableSave(saveError: SaveError, deleteSave: () => void): void {
    const error = createError(
      saveError === "unsupportedVersion" ? "unsupportedSaveVersion" : "corruptSave",
    );
    const action = { label: "deleteSave", run: deleteSave } as const;
    this.#notifications.setErrors("unreadableSave", [error], action);
  }

  #mergePendingRecords(storedRecords: readonly SaveRecord[]): SaveRecord[] {
    const { pendingRecords } = this;
    const pendingIds = new Set(pendingRecords.map(({ id }) => id));
    return [...pendingRecords, ...storedRecords.filter(({ id }) => !pendingIds.has(id))];
  }

  /** Runs `query` after the pending writes. On failure it notifies the user and returns `undefined`. */
  async #runQuery<Result>(query: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await pTimeout(this.flush().then(query), { milliseconds: READ_TIMEOUT_MS });
    } catch {
      this.#reportFailure();
      return undefined;
    }
  }

  async #writePendingSaves(): Promise<void> {
    try {
      await this.#database.connect();
      // A handle that is rescheduled during its write moves to the end, and is visited again.
      for (const [handle, write] of this.#pendingWrites) {
        await this.#writeRecord(handle, toRecord(handle, write));
        if (this.#pendingWrites.get(handle) === write) this.#pendingWrites.delete(handle);
      }
      this.#hasReportedFailure = false;
      this.#notifications.clear("storage");
    } catch {
      this.#reportFailure();
    }
    this.#activeFlush = undefined;
  }

  async #writeRecord(handle: SaveHandle, record: SaveRecord): Promise<void> {
    const hasNewInputs = record.inputs !== handle.serializedInputs;
    let writtenRecord = await this.#database.writeRecord(record, hasNewInputs);
    if (!writtenRecord && hasNewInputs) {
      // Another tab has written this game, so this tab's moves are forked under a new id.
      const fork = { ...record, id: createSaveId(), revision: 0 };
      writtenRecord = await this.#database.writeRecord(fork, true);
    }
    if (!writtenRecord) return;
    handle.revision = writtenRecord.revision;
    handle.serializedInputs = writtenRecord.inputs;
    handle.id.value = writtenRecord.id;
  }

  #reportFailure(): void {
    if (this.#hasReportedFailure) return;
    this.#notifications.setErrors("storage", [createError("saveFailed")]);
    this.#hasReportedFailure = true;
  }
}
