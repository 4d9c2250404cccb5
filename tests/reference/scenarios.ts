import { SYMBOL_SETS } from "../../src/rom/presets.ts";
import { createGameDriver } from "../support/game-driver.ts";

const repeatKey = (count, key) => Array(count).fill(key);

/** Requires the cursor to start on the first box. */
const moveIntoEachEdge = (driver) =>
  driver.pressKeys(
    "up",
    "left",
    ...repeatKey(9, "right"),
    ...repeatKey(6, "down"),
    ...repeatKey(9, "left"),
    "down",
  );

/** Games for which the state machine must match PC-BASIC, by recording name. */
export const SCENARIOS = {
  won: () =>
    moveIntoEachEdge(createGameDriver("memori"))
      .pressKeys("return", "return", "space", "j", "up", "return")
      .advanceTime()
      .playMismatches(2)
      .playMatches(3)
      .pressKeys("return")
      .playMatches(21)
      .pressKeys("return", "J"),

  "lost-at-100": () =>
    createGameDriver("memori", { deal: 7, lang: "eu", pause: 3 })
      .playMatches(5)
      .playMismatches(95)
      .pressKeys("up", "return", "J"),

  "won-on-the-last-session": () =>
    createGameDriver("memori", { deal: 0, lang: "es", sessions: 3, pause: 0, symbols: [3, 4] })
      .playMismatches()
      .playMatches(2),

  "control-codes-and-a-short-row": () =>
    moveIntoEachEdge(
      createGameDriver("memori", {
        deal: 32767,
        lang: "es",
        sessions: 6,
        pause: 1,
        symbols: [7, 13, 31, 256, 9, 26, 219],
        beep_hz: 440,
        beep_ms: 100,
      }),
    )
      .pressKeys(...repeatKey(4, "right"), "up", "right", "down")
      .playMatches(5)
      .playMismatches()
      .pressKeys("j"),

  "27-pairs": () =>
    moveIntoEachEdge(
      createGameDriver("memori", {
        deal: 27,
        lang: "eu",
        sessions: 9999,
        pause: 40000,
        symbols: SYMBOL_SETS.alphabet,
      }),
    )
      .playMismatches()
      .playMatches(27),

  "silent-and-again": () =>
    createGameDriver("memori", {
      deal: 1,
      sessions: 1,
      pause: 2,
      symbols: [1, 2, 255],
      edge_beep: false,
    })
      .pressKeys("up")
      .playMismatches()
      .pressKeys("space")
      .playMatches(),

  // In this deal's shuffle, rounding RND*N to single precision changes a result.
  rounding: () =>
    createGameDriver("memori", { deal: 20571, beep_hz: 37, beep_ms: 10 })
      .pressKeys("left")
      .playMatches(),
};
