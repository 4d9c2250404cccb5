import { clsx } from "clsx";
import { useState } from "preact/hooks";
import { formatLine } from "../../../basic/source/lines.ts";
import { LESSON_STEPS, type LessonStep } from "../../../games/memori/lesson.ts";
import type { App } from "../../bootstrap/app.ts";
import { useApp, useBodyClass, useCatalog } from "../common/hooks.ts";
import { install as installDebugger } from "../debugger/install-debugger.tsx";
import { LessonState } from "./lesson-state.ts";
import { type PrintRequest, Worksheet } from "./worksheet.tsx";
import "./lesson.css";

export function install(app: App): void {
  const lesson = new LessonState(app, app.installOnce(installDebugger));
  app.ui.mountComponent("lesson", () => <LessonPanel lesson={lesson} />);
}

const ARROW_LABELS = { left: "←", up: "↑" };

export function LessonPanel({ lesson }: { lesson: LessonState }) {
  const { router, gameManager } = useApp();
  const { lesson: messages, page } = useCatalog();
  const [printRequest, setPrintRequest] = useState<PrintRequest>();
  const isOpen = router.urlParams.value.view === "lesson";
  useBodyClass("has-lesson", isOpen);
  const { isStarted, revealedAnswerIndexes } = lesson;
  const step = lesson.step.value;
  if (!isOpen || !step) return null;
  const { title, task, questions } = messages.steps[step.name];
  const stepIndex = LESSON_STEPS.indexOf(step);

  const revealAnswer = (index: number) =>
    (revealedAnswerIndexes.value = [...revealedAnswerIndexes.value, index]);
  const renderStepButton = (label: string, icon: string, targetStep?: LessonStep) => (
    <button
      aria-label={label}
      title={label}
      aria-disabled={!targetStep}
      onClick={() => targetStep && lesson.selectStep(targetStep)}
    >
      {icon}
    </button>
  );
  return (
    <>
      <section class="lesson compact" aria-label={page.lesson} tabIndex={0}>
        {renderStepButton(messages.previous, "‹", LESSON_STEPS[stepIndex - 1])}
        {renderStepButton(messages.next, "›", LESSON_STEPS[stepIndex + 1])}
        <h2 aria-live="polite">
          <small>{`${stepIndex + 1}/${LESSON_STEPS.length}`}</small> {title}
        </h2>
        <button
          class={clsx({ primary: !isStarted.value })}
          onClick={() => void lesson.startStep(step)}
        >
          {messages.setUp}
        </button>
        {(["worksheet", "answers"] as const).map((kind) => (
          <button class="print-button" onClick={() => setPrintRequest({ kind })}>
            {messages[kind]}
          </button>
        ))}
        <p class="hint">
          {!isStarted.value && <strong>{`${messages.setUpHint} `}</strong>}
          {stepIndex === 0 && `${messages.introduction} `}
          {task}
          {step.arrowKeys?.map((key) => (
            <button
              class="arrow-key"
              onClick={() => gameManager.instance.value?.input.submitInput(key)}
            >
              {ARROW_LABELS[key]}
            </button>
          ))}
          {step.editedLine && <code translate={false}>{formatLine(step.editedLine)}</code>}
        </p>
        {questions.map(({ question, answer }, index) => (
          <p key={`${step.name} ${index}`} class="question" aria-live="polite">
            <span>{question}</span>{" "}
            {revealedAnswerIndexes.value.includes(index) ? (
              <strong>{answer}</strong>
            ) : (
              <button onClick={() => revealAnswer(index)}>{messages.showAnswer}</button>
            )}
          </p>
        ))}
      </section>
      {printRequest && (
        <Worksheet request={printRequest} onPrinted={() => setPrintRequest(undefined)} />
      )}
    </>
  );
}
