/**
 * A transcript of a game of Memori has one entry per line, in execution order:
 *
 *   280 X=5 RND=7    the line that runs next, and the variables changed since the previous entry
 *   if true          the branch that an IF took (written only by PC-BASIC)
 *   beep 800 250     the frequency in Hz and the duration in ms
 *   row 4 1b201b20…  each changed row at a wait for a key: 40 pairs of attribute and code
 */
import { serializeProgram } from "../../src/basic/source/write.ts";
import { getListingLines } from "../../src/games/memori/listing/listing.ts";
import { encodeText } from "../../src/hardware/code-page.ts";
import { MESSAGES } from "../../src/i18n/catalogs.ts";
import { computeHash } from "./recordings.ts";

export const getProgramBytes = ({ rom, deal, lang }) =>
  serializeProgram(getListingLines({ rom, deal, messages: MESSAGES[lang].listing }));

export const formatTranscriptHeader = (driver) => `program ${computeHash(getProgramBytes(driver))}`;

/** Inserts an empty INKEY$ result before every fifth key, to exercise the polling loop. */
export const getPolledKeys = ({ runner }) =>
  runner.history.inputs.flatMap((key, index) => (index % 5 === 0 ? [undefined, key] : [key]));

function formatValue(value) {
  if (typeof value !== "string") return String(value || "");
  return Buffer.from(encodeText(value.replace("\r", "♪"))).toString("hex");
}

/** Returns a function that formats consecutive states as transcript entries. */
export function createStateFormatter() {
  let previousValues = {};
  return ({ line, variables, seed }) => {
    const values = { ...variables, RND: seed };
    const assignments = Object.keys(values)
      .filter((name) => formatValue(values[name]) !== formatValue(previousValues[name]))
      .sort()
      .map((name) => `${name}=${formatValue(values[name])}`);
    previousValues = values;
    return [line, ...assignments].join(" ");
  };
}

/** Replays the inputs of `driver` through the state machine. */
export function createTranscript(driver) {
  const { game, rom } = driver;
  const pendingKeys = getPolledKeys(driver);
  const transcript = [formatTranscriptHeader(driver)];
  const formatState = createStateFormatter();
  const previousRows = [];
  for (let state = game.initialState; ;) {
    transcript.push(formatState(state));
    const isWaitingForKey = game.getWaitReason(state).kind === "input";
    if (isWaitingForKey) {
      state.screen.rows.forEach((cells, rowIndex) => {
        const rowHex = cells.map((cell) => cell.toString(16).padStart(4, "0")).join("");
        if (rowHex !== previousRows[rowIndex]) transcript.push(`row ${rowIndex + 1} ${rowHex}`);
        previousRows[rowIndex] = rowHex;
      });
      if (pendingKeys.length === 0) return transcript;
    }
    const stepResult = game.step(state, isWaitingForKey ? pendingKeys.shift() : undefined);
    if (stepResult.events.some((event) => event.shouldBeep)) {
      transcript.push(`beep ${rom.beep_hz} ${rom.beep_ms}`);
    }
    state = stepResult.state;
  }
}
