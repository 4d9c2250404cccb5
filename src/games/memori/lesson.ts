/** The machine setup for each step of the lesson. The text is in `i18n/<language>/lesson.ts`. */
import type { SourceLine } from "../../basic/program.ts";
import { History } from "../../engine/history.ts";
import type { Key } from "../../hardware/keyboard.ts";
import type { FeatureMessages, Messages } from "../../i18n/messages.ts";
import { type Rom, ROM_1989 } from "../../rom/rom.ts";
import { summarizeProgram } from "../game.ts";
import { createMemori } from "./memori.ts";

const LESSON_DEAL = 1989;

export interface LessonStep {
  readonly name: keyof FeatureMessages["lesson"]["steps"];
  readonly durationMinutes: number;
  readonly lineRange: readonly [first: number, last: number];
  readonly rom?: Partial<Rom>;
  readonly keys?: readonly Key[];
  /** The line to stop before, after `keys`. If unset, the program runs. */
  readonly stopLine?: number;
  readonly showsTable?: boolean;
  /** The line that the task asks students to enter. */
  readonly editedLine?: SourceLine;
  /** On-screen buttons for the arrow keys that the task needs, since a phone has none. */
  readonly arrowKeys?: readonly ("left" | "up")[];
}

export const LESSON_STEPS: readonly LessonStep[] = [
  { name: "deal", durationMinutes: 7, lineRange: [40, 40] },
  { name: "shuffle", durationMinutes: 5, lineRange: [100, 130], stopLine: 120, showsTable: true },
  { name: "edge", durationMinutes: 6, lineRange: [290, 410], keys: ["left"], stopLine: 290 },
  {
    name: "miss",
    durationMinutes: 7,
    lineRange: [480, 550],
    keys: ["right", "right", "return", "right", "return"],
    stopLine: 480,
  },
  { name: "pause", durationMinutes: 3, lineRange: [510, 510], rom: { pause: 10_000 } },
  { name: "initials", durationMinutes: 4, lineRange: [630, 630] },
  { name: "limit", durationMinutes: 3, lineRange: [220, 250], rom: { symbols: [65, 69] } },
  { name: "generous", durationMinutes: 5, lineRange: [220, 220] },
  {
    name: "wrap",
    durationMinutes: 6,
    lineRange: [330, 400],
    editedLine: { number: 360, text: "COLUMN=(COLUMN+WIDE) MOD WIDE:TARGET=ROW*WIDE+COLUMN" },
    arrowKeys: ["left", "up"],
  },
  {
    name: "spoil",
    durationMinutes: 6,
    lineRange: [70, 130],
    showsTable: true,
    editedLine: { number: 110, text: "OTHER=0" },
  },
];

/** Returns the save that `step` starts from. It does not depend on rom.toml. */
export function createLessonSave(step: LessonStep, messages: Messages) {
  const { keys = [], stopLine } = step;
  const rom = { ...ROM_1989, ...step.rom };
  const program = createMemori(rom, LESSON_DEAL, messages);
  const history = new History(program);
  const isBlockedOnInput = () => history.waitReason.kind === "input";
  for (const key of keys) {
    history.runToInput();
    history.recordInput(key);
    history.advance();
  }
  while (!isBlockedOnInput() && program.getLineNumber(history.current.state) !== stopLine) {
    history.advance();
  }
  return {
    config: { game: "memori", rom, deal: LESSON_DEAL },
    inputLog: { inputs: keys, isBusy: false, targetStep: history.current.step },
    summary: summarizeProgram(program, history.current.state),
    assistance: "help",
  } as const;
}
