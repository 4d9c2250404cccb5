import { signal } from "@preact/signals-core";
import * as v from "valibot";
import { LANGUAGES } from "../../i18n/languages.ts";
import { MONITORS } from "../display/monitors.ts";

const STORAGE_KEY = "memori.settings";

export const FONT_SIZES_PX = [14, 16, 18, 20, 24, 28, 32, 40] as const;

/** The keys are stored, and must not change. */
const settingsSchema = v.object({
  language: v.optional(v.picklist(LANGUAGES)),
  monitor: v.optional(v.picklist(MONITORS), "colour"),
  muted: v.optional(v.boolean(), false),
  scanlines: v.optional(v.boolean(), false),
  typeSize: v.optional(v.picklist(FONT_SIZES_PX), 20),
});

type Settings = Readonly<v.InferOutput<typeof settingsSchema>>;

function readStoredSettings(): Partial<Settings> {
  try {
    return v.parse(settingsSchema, JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "{}"));
  } catch {
    return {};
  }
}

/** Preferences that do not affect a game's rules. `SaveRepository` reports storage failures. */
export class SettingsStore {
  readonly #settings = signal<Settings>(v.parse(settingsSchema, readStoredSettings()));

  /** Reading it subscribes to changes, like a signal's `value`. */
  get value(): Settings {
    return this.#settings.value;
  }

  update(change: Partial<Settings>): void {
    this.#settings.value = { ...this.#settings.value, ...change };
    try {
      // Merges with the stored settings, because another tab may have changed a different key.
      localStorage.setItem(STORAGE_KEY, JSON.stringify({ ...readStoredSettings(), ...change }));
    } catch {
      // The change still applies until the page closes.
    }
  }
}
