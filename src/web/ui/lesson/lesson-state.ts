import { effect, signal } from "@preact/signals";
import { formatLine } from "../../../basic/source/lines.ts";
import { createLessonSave, LESSON_STEPS, type LessonStep } from "../../../games/memori/lesson.ts";
import type { App } from "../../bootstrap/app.ts";
import { readSessionItem, writeSessionItem } from "../../storage/session-storage.ts";
import type { DebuggerState } from "../debugger/debugger-state.ts";

/** Tracks the selected lesson step, and configures the game and the debugger for it. */
export class LessonState {
  readonly step = signal(
    LESSON_STEPS.find(({ name }) => name === readSessionItem("lesson")) ?? LESSON_STEPS[0],
  );
  readonly isStarted = signal(false);
  readonly revealedAnswerIndexes = signal<readonly number[]>([]);
  readonly #app: App;
  readonly #debuggerState: DebuggerState;

  constructor(app: App, debuggerState: DebuggerState) {
    this.#app = app;
    this.#debuggerState = debuggerState;
    effect(() => {
      const stepMessages =
        this.step.value && app.featureMessages.value.lesson.steps[this.step.value.name];
      const revealedCount = this.revealedAnswerIndexes.value.length;
      debuggerState.areAnswersRevealed.value = revealedCount === stepMessages?.questions.length;
    });
    // When the suspended game resumes, the inspector must not reveal its cards.
    effect(() => {
      if (app.gameManager.state.value?.suspendedGame || !this.isStarted.peek()) return;
      debuggerState.areSecretsVisible.value = this.isStarted.value = false;
      debuggerState.lineDraft.value = undefined;
    });
  }

  selectStep(step: LessonStep): void {
    this.step.value = step;
    this.revealedAnswerIndexes.value = [];
    writeSessionItem("lesson", step.name);
    if (this.#app.gameManager.state.value?.suspendedGame) void this.startStep(step);
  }

  async startStep(step: LessonStep): Promise<void> {
    const { gameManager, messages } = this.#app;
    const debuggerState = this.#debuggerState;
    debuggerState.lineDraft.value = undefined;
    await gameManager.dispatch({
      kind: "startLessonStep",
      save: createLessonSave(step, messages.value),
    });
    gameManager.debugger.value?.reset();
    if (step.stopLine === undefined) gameManager.debugger.value?.run();
    this.isStarted.value = true;
    debuggerState.areSecretsVisible.value = step.showsTable ?? false;
    debuggerState.scrollRequest.value = { lineNumber: step.stopLine ?? step.lineRange[0] };
    const line = step.editedLine && debuggerState.originalLines.value.get(step.editedLine.number);
    if (!line) return;
    const text = formatLine(line);
    await debuggerState.openEditor({ lineNumber: line.number, text, isSelected: true });
  }
}
