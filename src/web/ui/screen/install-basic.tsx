/** The UI for interpreted programs. It is loaded together with the interpreter. */
import { computed, effect } from "@preact/signals-core";
import type { GameInstance } from "../../../app/game-instance.ts";
import { syncProgramParam } from "../../../app/program-param.ts";
import { hasFailingEdits, returnToGame, watchPromptCommands } from "../../../app/prompt-exit.ts";
import { explainError } from "../../../basic/explain.ts";
import { formatLine } from "../../../basic/source/lines.ts";
import type { ProgramSource } from "../../../games/game.ts";
import type { App } from "../../bootstrap/app.ts";
import { openProgramPicker } from "../../input/files.ts";
import { encodeProgram } from "../../navigation/program-encoding.ts";
import { useApp, useBodyClass, useSelector } from "../common/hooks.ts";
import { Note } from "../shell/notes.tsx";
import { isTextMode, TextInput } from "./text-input.tsx";

export function install(app: App): void {
  app.ui.mountComponent("textInput", TextInput);
  app.ui.mountComponent("basicNotes", BasicNotes);
  syncProgramParam(app.gameManager, app.clock, encodeProgram);
  watchPromptCommands(app);
  handleBasicEvents(app);
}

function handleBasicEvents(app: App): void {
  const { gameManager, settings, speaker } = app;
  let toneOwner: GameInstance | undefined;
  // Subscribers run after event listeners, so an "erase" event still finds the erased lines here.
  let previousSource: ProgramSource | undefined;
  gameManager.source.subscribe((source) => (previousSource = source));

  gameManager.addEventListener((event) => {
    if (event.kind === "sound" && !settings.value.muted) {
      toneOwner = gameManager.instance.value;
      void speaker.playTone(event);
    } else if (event.kind === "erase" && previousSource?.lines.length) {
      gameManager.preserveSource(previousSource);
    } else if (event.kind === "load") openProgramPicker(app);
    else if (event.kind === "save") {
      void app.chunkLoader
        .loadChunk(() => app.loadFeature(() => import("../dialogs/install-dialogs.tsx")))
        .then((dialogs) => dialogs?.saveProgram(event.name));
    }
  });

  // A long SOUND stops on Break, on Mute, and when another game replaces its program.
  const isAtPrompt = computed(() => app.program.value?.inspection.isAtPrompt ?? false);
  effect(() => {
    const isInterrupted = isAtPrompt.value && app.program.peek()?.inspection.canContinue;
    const isReplaced = gameManager.instance.value !== toneOwner;
    if (isReplaced || settings.value.muted || isInterrupted) speaker.stop();
  });
}

export function BasicNotes() {
  const app = useApp();
  const { gameManager, program } = app;
  const messages = app.featureMessages.value.basic;
  // The debugger displays errors in its own panel.
  const getError = () => (gameManager.debugger.value ? undefined : program.value?.inspection.error);
  const error = useSelector(getError);
  const errorLine = useSelector(() => {
    const lineNumber = getError()?.line;
    return program.value?.lines.find(({ number }) => number === lineNumber);
  });
  const isAtPrompt = useSelector(() => program.value?.inspection.isAtPrompt);
  const source = gameManager.source.value;
  const needsTapHint =
    useSelector(() => isTextMode(app) && !gameManager.debugger.value) &&
    matchMedia("(pointer: coarse)").matches;
  useBodyClass("has-error", error !== undefined);
  return (
    <>
      <Note class="error-line" translate={false} text={errorLine && formatLine(errorLine)} />
      <Note class="error-explanation" text={error && explainError(error, messages)} />
      <Note
        class="prompt"
        text={isAtPrompt && messages.promptHint}
        buttonLabel={useSelector(hasFailingEdits) ? messages.backToOriginal : messages.backToGame}
        onClick={() => returnToGame(app)}
      />
      <Note
        text={source && !source.isStandalone && messages.changedLineCount(source.lines.length)}
        buttonLabel={messages.revertAll}
        onClick={() => gameManager.dispatch({ kind: "setSource" })}
      />
      <Note text={needsTapHint && messages.tapToType} />
    </>
  );
}
