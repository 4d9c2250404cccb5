import { encodeText } from "../hardware/code-page.ts";
import { ROM_1989 } from "./rom.ts";

export const SYMBOL_SETS = {
  pictures: ROM_1989.symbols,
  alphabet: encodeText("ABCDEFGHIJKLMNÑOPQRSTUVWXYZ"),
  digits: encodeText("0123456789"),
  small: encodeText("☺♥♣♫☼▲"),
};

/** Values of `loops_per_second`, estimated from general benchmarks rather than measured. */
export const MACHINE_SPEEDS = { pc477: 800, pc8: ROM_1989.loops_per_second };

/** With perfect memory: one session to reveal each pair but the last, and one to match each. */
export const getWorstCaseSessionCount = (pairCount: number): number => 2 * pairCount - 1;
