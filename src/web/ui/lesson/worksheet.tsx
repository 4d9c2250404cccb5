import { useLayoutEffect, useRef } from "preact/hooks";
import { formatLine } from "../../../basic/source/lines.ts";
import { createLessonSave, LESSON_STEPS, type LessonStep } from "../../../games/memori/lesson.ts";
import { getListingLines } from "../../../games/memori/listing/listing.ts";
import type { Messages } from "../../../i18n/messages.ts";
import { useCatalog } from "../common/hooks.ts";
import { useExporter } from "../dialogs/exporter.tsx";

/** An object, so that each request has a new identity and prints again. */
export interface PrintRequest {
  readonly kind: "worksheet" | "answers";
}

function formatStepListing(step: LessonStep, messages: Messages): string {
  const { rom, deal } = createLessonSave(step, messages).config;
  const [firstLineNumber, lastLineNumber] = step.lineRange;
  return getListingLines({ rom, deal, messages: messages.listing })
    .filter(({ number }) => number >= firstLineNumber && number <= lastLineNumber)
    .map(formatLine)
    .join("\n");
}

type WorksheetProps = { readonly request: PrintRequest; readonly onPrinted: () => void };

/** Renders and prints the student's worksheet or the teacher's answer sheet. */
export function Worksheet({ request, onPrinted }: WorksheetProps) {
  const exporter = useExporter();
  const catalog = useCatalog();
  const messages = catalog.lesson;
  const articleRef = useRef<HTMLElement>(null);
  const hasAnswers = request.kind === "answers";
  useLayoutEffect(() => {
    const elements = articleRef.current?.querySelectorAll("h2, h3, p, pre") ?? [];
    const plainText = Array.from(elements, ({ textContent }) => textContent).join("\n\n");
    addEventListener("afterprint", onPrinted);
    exporter.printPage(`${messages[request.kind]}.txt`, plainText);
    return () => removeEventListener("afterprint", onPrinted);
  }, [request]);

  return (
    <article ref={articleRef} class="worksheet">
      <h2>{`MEMORI · ${messages[request.kind]}`}</h2>
      {!hasAnswers && <p class="answer-field">{`${messages.studentName}:`}</p>}
      <p>{`${catalog.page.credits.memori} ${messages.introduction}`}</p>
      {LESSON_STEPS.map((step, index) => {
        const { title, task, questions } = messages.steps[step.name];
        const durationSuffix = hasAnswers ? ` (${messages.duration(step.durationMinutes)})` : "";
        return (
          <section>
            <h3>{`${index + 1}. ${title}${durationSuffix}`}</h3>
            <pre>{formatStepListing(step, catalog)}</pre>
            <p>{task}</p>
            {step.editedLine && <pre>{formatLine(step.editedLine)}</pre>}
            {questions.map(({ question, answer }) => [
              <p class="question-text">{question}</p>,
              hasAnswers ? <p>{answer}</p> : <p class="answer-field" />,
            ])}
          </section>
        );
      })}
    </article>
  );
}
