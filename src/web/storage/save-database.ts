import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { getMatchingKeys } from "../../app/lookup-keys.ts";
import { parseSaveHeader, type SaveRecord } from "../../app/save-format.ts";

/** An entry of the multi-entry index whose stored name is `answers`. */
type LookupEntry = [lookupKey: string, order: number];

interface DatabaseSchema extends DBSchema {
  games: {
    key: string;
    value: SaveRecord & { readonly answers: LookupEntry[] };
    indexes: { order: number; answers: LookupEntry };
  };
}

/** Returns no keys if `record` is unreadable. */
export function getRecordLookupKeys(record: SaveRecord): string[] {
  const header = parseSaveHeader(record);
  return typeof header === "string" ? [] : getMatchingKeys(header.config, header.summary);
}

/** The IndexedDB database, with one record for each game. */
export class SaveDatabase {
  #connection: Promise<IDBPDatabase<DatabaseSchema>> | undefined;

  /** A connection that fails or closes is reopened by the next call. */
  async connect(): Promise<IDBPDatabase<DatabaseSchema>> {
    const resetConnection = () => void (this.#connection = undefined);
    this.#connection ??= openDB<DatabaseSchema>("memori", 1, {
      upgrade(database) {
        const store = database.createObjectStore("games", { keyPath: "id" });
        store.createIndex("order", "order");
        store.createIndex("answers", "answers", { multiEntry: true });
      },
      blocking(_currentVersion, _blockedVersion, { target }) {
        (target as IDBDatabase).close();
        resetConnection();
      },
      terminated: resetConnection,
    });
    this.#connection.catch(resetConnection);
    return this.#connection;
  }

  async getRecord(id: string): Promise<SaveRecord | undefined> {
    return (await this.connect()).get("games", id);
  }

  async findLatest(lookupKey: string): Promise<SaveRecord | undefined> {
    const { store } = (await this.connect()).transaction("games");
    const range = IDBKeyRange.bound([lookupKey, -Infinity], [lookupKey, Infinity]);
    return (await store.index("answers").openCursor(range, "prev"))?.value;
  }

  /** Returns up to `limit` records, most recently played first. */
  async listRecords(limit: number): Promise<SaveRecord[]> {
    const { store } = (await this.connect()).transaction("games");
    // A cursor would take one round trip for each record.
    const ids = (await store.index("order").getAllKeys()).slice(-limit).reverse();
    const records = await Promise.all(ids.map((id) => store.get(id)));
    return records.filter((record) => record !== undefined);
  }

  /** Returns the written record, or `undefined` if the stored revision is not `record.revision`. */
  async writeRecord(record: SaveRecord, hasNewInputs: boolean): Promise<SaveRecord | undefined> {
    const { store, done } = (await this.connect()).transaction("games", "readwrite");
    async function putRecord() {
      const [storedRecord, lastCursor] = await Promise.all([
        store.get(record.id),
        store.index("order").openKeyCursor(null, "prev"),
      ]);
      const canWrite = storedRecord
        ? storedRecord.revision === record.revision &&
          typeof parseSaveHeader(storedRecord) === "object"
        : hasNewInputs;
      if (!canWrite) return undefined;
      const { revision, order, playedAt } =
        storedRecord && !hasNewInputs
          ? storedRecord
          : { ...record, revision: record.revision + 1, order: (lastCursor?.key ?? 0) + 1 };
      const newRecord = { ...record, revision, order, playedAt };
      const answers = getRecordLookupKeys(record).map((key): LookupEntry => [key, order]);
      await store.put({ ...newRecord, answers });
      return newRecord;
    }
    const [writtenRecord] = await Promise.all([putRecord(), done]);
    return writtenRecord;
  }

  async deleteRecord(id: string): Promise<void> {
    await (await this.connect()).delete("games", id);
  }
}
