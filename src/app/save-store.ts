/** The interface to persistent storage. `web/storage` implements it. */
import { type Signal, signal } from "@preact/signals-core";
import type { Save, SaveHeader, SaveRecord } from "./save-format.ts";

/** One tab's reference to a saved game. */
export class SaveHandle {
  /** Changes when a write conflicts with another tab's, and this tab's game is forked. */
  readonly id: Signal<string>;
  /** The values in the record that this tab last read or wrote. */
  revision: number;
  serializedInputs: string;

  constructor(id: string, record?: SaveRecord) {
    this.id = signal(id);
    this.revision = record?.revision ?? 0;
    this.serializedInputs = record?.inputs ?? "";
  }
}

export interface OpenedSave {
  readonly handle: SaveHandle;
  /** Unset if storage has no readable record. */
  readonly save?: Save;
}

export interface SaveStore {
  /** `getSave` is called when the write starts, so a burst of inputs is written once. */
  scheduleWrite(handle: SaveHandle, getSave: () => Save): void;
  openSave(id: string): Promise<OpenedSave>;
  /** Returns the save if another tab has advanced it and this tab has no pending write. */
  openIfNewer(handle: SaveHandle): Promise<OpenedSave | undefined>;
  /** Returns the most recently played unfinished game that matches `lookupKey`. */
  findLatest(lookupKey: string): Promise<SaveHeader | undefined>;
  deleteSave(id: string): Promise<void>;
}
