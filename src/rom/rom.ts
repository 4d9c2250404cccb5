import * as v from "valibot";
import { isBlankCode } from "../hardware/code-page.ts";
import { formatNumber, type Language } from "../i18n/languages.ts";

/** Both bounds are inclusive. */
export type IntegerRange = readonly [min: number, max: number];

export const ROM_RANGES = {
  sessions: [1, 9999],
  pause: [0, 1_000_000],
  beep_hz: [37, 10_000],
  beep_ms: [10, 2000],
  loops_per_second: [100, 1_000_000],
} as const;

export const MIN_SYMBOL_COUNT = 2;
export const MAX_SYMBOL_COUNT = 27;

export const createIntegerSchema = ([min, max]: IntegerRange) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

export const symbolSchema = createIntegerSchema([1, 256]);

/** Returns the first of `codes` that renders the same glyph as `code`. */
export const findDuplicateSymbol = (code: number, codes: readonly number[]): number | undefined =>
  codes.find((candidate) => candidate === code || (isBlankCode(candidate) && isBlankCode(code)));

export const romSchema = v.strictObject({
  sessions: createIntegerSchema(ROM_RANGES.sessions),
  pause: createIntegerSchema(ROM_RANGES.pause),
  symbols: v.pipe(
    v.array(symbolSchema),
    v.minLength(MIN_SYMBOL_COUNT),
    v.maxLength(MAX_SYMBOL_COUNT),
    v.checkItems(
      (code, index, codes) => findDuplicateSymbol(code, codes.slice(0, index)) === undefined,
    ),
  ),
  edge_beep: v.boolean(),
  beep_hz: createIntegerSchema(ROM_RANGES.beep_hz),
  beep_ms: createIntegerSchema(ROM_RANGES.beep_ms),
  loops_per_second: createIntegerSchema(ROM_RANGES.loops_per_second),
});

export type Rom = Readonly<v.InferOutput<typeof romSchema>>;
export type RomKey = keyof Rom;

export const ROM_KEYS = v.keyof(romSchema).options;

/** The defaults for omitted keys. Existing files and links depend on them: never change a value. */
export const ROM_1989: Rom = {
  sessions: 100,
  pause: 2500,
  // ☺ ♥ ♦ ♣ ♠ ○ ♂ ♀ ♫ ☼ ‼ ¶ § ↑ ↔ ▲ # $ ? £ π Ω ∞ ≡
  symbols: [
    1, 3, 4, 5, 6, 9, 11, 12, 14, 15, 19, 20, 21, 24, 29, 30, 35, 36, 63, 156, 227, 234, 236, 240,
  ],
  edge_beep: true,
  beep_hz: 800,
  beep_ms: 250,
  loops_per_second: 2000,
};

/** Formats `rom[key]` in the syntax that links, the editor and the listing share. */
export const formatRomValue = (rom: Rom, key: RomKey): string => String(rom[key]);

export const getChangedKeys = (baseRom: Rom, rom: Rom): RomKey[] =>
  ROM_KEYS.filter((key) => formatRomValue(baseRom, key) !== formatRomValue(rom, key));

export const getChangedValues = (baseRom: Rom, rom: Rom): Partial<Rom> =>
  Object.fromEntries(getChangedKeys(baseRom, rom).map((key) => [key, rom[key]]));

export const toSeconds = (loopCount: number, rom: Rom): number => loopCount / rom.loops_per_second;

export const formatPauseSeconds = (rom: Rom, language: Language): string =>
  formatNumber(toSeconds(rom.pause, rom), language, { maximumSignificantDigits: 4 });
