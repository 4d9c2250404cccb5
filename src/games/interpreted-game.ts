import { type BasicState, createInterpreter } from "../basic/interpreter.ts";
import type { SourceLine } from "../basic/program.ts";
import { applyPatch, diffLines } from "../basic/source/lines.ts";
import type { Messages } from "../i18n/messages.ts";
import {
  type CardProgram,
  createGame,
  type Game,
  type GameConfig,
  type PatchedProgramFactory,
  type ProgramSource,
  summarizeProgram,
} from "./game.ts";

/** A standalone program has no table, so its deal only sets the initial value of TIMER. */
function createStandaloneProgram(lines: readonly SourceLine[], { rom, deal }: GameConfig) {
  const loopsPerSecond = rom.loops_per_second;
  const program = createInterpreter({ lines, loopsPerSecond, timerStartSeconds: deal });
  const getView = (state: BasicState) => ({ ...program.getView(state), controls: [] });
  return { ...program, getView };
}

/** Runs `config.source` in the interpreter: a patch to `originalLines`, or a standalone program. */
export function createInterpretedGame(
  config: GameConfig,
  messages: Messages,
  originalLines: readonly SourceLine[],
  createPatchedProgram?: PatchedProgramFactory,
): Game {
  const { isStandalone, lines: sourceLines = [] } = config.source ?? {};
  const initialLines = applyPatch(isStandalone ? [] : originalLines, sourceLines);
  const initialPatch = diffLines(originalLines, initialLines);
  // An imported file that is mostly the game's listing keeps its touch targets and labels.
  const isCardGame =
    createPatchedProgram && (!isStandalone || initialPatch.length < originalLines.length / 2);
  const program: CardProgram<unknown> = isCardGame
    ? createPatchedProgram(config.rom, config.deal, initialPatch, messages)
    : createStandaloneProgram(initialLines, config);

  function toEditedSource(lines: readonly SourceLine[]): ProgramSource | undefined {
    if (lines === program.getListing(program.initialState)) return undefined;
    const patch = diffLines(originalLines, lines);
    // After NEW, none of the original lines remain.
    const isPatched = (line: SourceLine) => patch.some(({ number }) => number === line.number);
    const isEntireProgram = isStandalone || originalLines.every(isPatched);
    return isEntireProgram ? { isStandalone: true, lines } : { lines: patch };
  }

  let cache: { readonly lines: readonly SourceLine[]; readonly source?: ProgramSource } | undefined;
  return createGame(program, (state) => {
    const lines = program.getListing(state);
    if (cache?.lines !== lines) cache = { lines, source: toEditedSource(lines) };
    const { source } = cache;
    if (isCardGame) return { ...summarizeProgram(program, state), source };
    const { isAtPrompt = false, canContinue } = program.inspect(state);
    return { isFinished: isAtPrompt && !canContinue && !source, source };
  });
}
