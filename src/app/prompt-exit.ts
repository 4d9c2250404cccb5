/** Returns from the prompt to the game. An unmodified game always goes back to the state machine. */
import type { ReadonlySignal } from "@preact/signals-core";
import type { BasicState } from "../basic/interpreter.ts";
import { tokenize } from "../basic/parser/lexer.ts";
import type { Inspection, SourceLine } from "../basic/program.ts";
import { BREAK_CHARACTER } from "../hardware/keyboard.ts";
import type { GameManager } from "./game-manager.ts";
import type { Router } from "./router.ts";
import type { RunningProgram } from "./running-program.ts";
import type { SaveStore } from "./save-store.ts";

interface PromptServices {
  readonly gameManager: GameManager;
  readonly router: Router;
  readonly saves: SaveStore;
  readonly program: ReadonlySignal<RunningProgram | undefined>;
}

/** Leaves the interpreter when the user enters CONT or RUN without having modified the game. */
export function watchPromptCommands(services: PromptServices): void {
  const { gameManager } = services;
  let previousProgram: RunningProgram | undefined;
  services.program.subscribe((program) => {
    const programAtPrompt = previousProgram?.inspection.isAtPrompt ? previousProgram : undefined;
    previousProgram = program;
    if (!program || program.inspection.isAtPrompt || gameManager.source.value) return;
    const { current, latest } = program.instance.runner.history;
    if (programAtPrompt?.instance !== program.instance || current.step < latest.step) return;
    const command = (current.state as BasicState).registers.directLine.trim().toUpperCase();
    if (command === "RUN" || (command === "CONT" && isUnmodified(gameManager, programAtPrompt))) {
      void transferToStateMachine(services, command === "RUN");
    }
  });
}

/** Whether the user's edits to Memori raised an error, so that running them again would fail. */
export const hasFailingEdits = ({ gameManager, program }: PromptServices): boolean =>
  !gameManager.source.value?.isStandalone && program.value?.inspection.error?.line !== undefined;

export async function returnToGame(services: PromptServices): Promise<void> {
  const { gameManager, router } = services;
  const program = services.program.value;
  if (!program) return;
  if (gameManager.source.value?.isStandalone) {
    const { lang, view, rom } = router.urlParams.value;
    return router.openUrl("followLink", { lang, view, rom });
  }
  if (isUnmodified(gameManager, program)) return transferToStateMachine(services, false);
  // Opens the original program. The edited one remains in Saved games.
  if (hasFailingEdits(services)) {
    const kind = program.config.interruptedGameId ? "continue" : "setSource";
    return gameManager.dispatch({ kind });
  }
  // Break discards a partially typed command.
  program.instance.input.sendBreak();
  program.instance.input.submitInput({ text: program.inspection.canContinue ? "CONT\n" : "RUN\n" });
  gameManager.debugger.value?.run();
}

/** Whether the lines and variables of `program` are the same as when Break interrupted it. */
function isUnmodified(gameManager: GameManager, program: RunningProgram): boolean {
  if (!program.config.interruptedGameId || gameManager.source.value) return false;
  const { history } = program.instance.runner;
  const breakStep = history.inputs.find(
    (input) => typeof input === "object" && "text" in input && input.text === BREAK_CHARACTER,
  )?.step;
  if (breakStep === undefined) return false;
  const inspectionAtBreak = program.machine.inspect(history.getSnapshot(breakStep).state);
  return (
    serializeVariables(inspectionAtBreak, program.lines) ===
    serializeVariables(program.inspection, program.lines)
  );
}

/** Omits variables that are zero or absent from `lines`, because reading a variable creates it. */
function serializeVariables({ variables, arrays }: Inspection, lines: readonly SourceLine[]) {
  const tokens = lines.flatMap(({ text }) => tokenize(text));
  const identifiers = new Set(tokens.map(({ normalizedText }) => normalizedText));
  return [
    ...Object.entries(variables).filter(([name, value]) => value && identifiers.has(name)),
    ...Object.entries(arrays).map(([name, { values }]) => [name, Array.from(values)]),
  ]
    .map((entry) => JSON.stringify(entry))
    .sort()
    .join();
}

/** Reopens the interrupted game, and deletes the interpreter's save, which has no user data. */
async function transferToStateMachine(
  { gameManager, saves }: PromptServices,
  shouldRestart: boolean,
): Promise<void> {
  const handle = gameManager.instance.value?.handle;
  const interruptedGameId = gameManager.state.value?.config.interruptedGameId;
  // A restart also reopens the interrupted game first, so that Undo restores that game.
  await gameManager.dispatch({ kind: "continue" });
  if (shouldRestart) await gameManager.dispatch({ kind: "restart" });
  else gameManager.instance.value?.markAssisted();
  gameManager.debugger.value?.run();
  if (!handle || !interruptedGameId || handle === gameManager.instance.value?.handle) return;
  // Another tab may have entered lines at the same prompt.
  if (!(await saves.openIfNewer(handle))) await saves.deleteSave(handle.id.value);
}
