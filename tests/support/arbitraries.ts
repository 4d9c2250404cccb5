import * as fc from "fast-check";
import { isBlankCode } from "../../src/hardware/code-page.ts";
import { KEYS } from "../../src/hardware/keyboard.ts";
import { LANGUAGES } from "../../src/i18n/languages.ts";
import { ROM_RANGES } from "../../src/rom/rom.ts";

export const SEEDED_RUN_OPTIONS = { seed: 1989, numRuns: 60 };

const createIntegerArbitrary = ([min, max]) => fc.integer({ min, max });

const symbolListArbitrary = fc.uniqueArray(createIntegerArbitrary([1, 256]), {
  minLength: 2,
  maxLength: 27,
  size: "max",
  selector: (code) => (isBlankCode(code) ? 0 : code),
});

export const romArbitrary = fc.record(
  {
    sessions: fc.oneof(
      createIntegerArbitrary([1, 12]),
      createIntegerArbitrary(ROM_RANGES.sessions),
    ),
    pause: createIntegerArbitrary(ROM_RANGES.pause),
    symbols: fc.oneof(
      symbolListArbitrary,
      symbolListArbitrary.map((codes) => codes.slice(0, 3)),
    ),
    edge_beep: fc.boolean(),
    beep_hz: createIntegerArbitrary(ROM_RANGES.beep_hz),
    beep_ms: createIntegerArbitrary(ROM_RANGES.beep_ms),
    loops_per_second: createIntegerArbitrary(ROM_RANGES.loops_per_second),
  },
  { noNullPrototype: true },
);

export const dealArbitrary = createIntegerArbitrary([0, 32767]);
export const languageArbitrary = fc.constantFrom(...LANGUAGES);

/** Excludes Space, which starts a new game, and weights RETURN as in real play. */
export const keysArbitrary = fc.array(
  fc.constantFrom(...KEYS.filter((key) => key !== "space"), "return", "return", "right", "down"),
  { maxLength: 200, size: "max" },
);

/** Box indexes. Callers reduce them modulo the box count. */
export const boxIndexesArbitrary = fc.array(fc.nat(53), { maxLength: 120, size: "max" });
