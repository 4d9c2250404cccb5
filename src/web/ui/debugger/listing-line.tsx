import { clsx } from "clsx";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { explainError } from "../../../basic/explain.ts";
import { getHighlightTokens } from "../../../basic/parser/lexer.ts";
import { findParseError } from "../../../basic/parser/parse-line.ts";
import type { SourceLine } from "../../../basic/program.ts";
import { formatRomValue, type RomKey } from "../../../rom/rom.ts";
import { parseRomValue } from "../../../rom/values.ts";
import { focusGame } from "../../input/focus.ts";
import { ErrorList, type FieldError } from "../common/error-list.tsx";
import { useApp, useCatalog } from "../common/hooks.ts";
import { useDebugger } from "./debugger-state.ts";

/** `text` is empty for a deleted line. */
export interface ListingLineProps extends SourceLine {
  readonly isCurrent: boolean;
  readonly hasRun: boolean;
  readonly hasFailed: boolean;
  readonly hasBreakpoint: boolean;
}

export const isRemark = (text: string): boolean => /^\s*(REM|')/.test(text);

export function ListingLine(props: ListingLineProps) {
  const { number, text } = props;
  const state = useDebugger();
  const { classroom: messages, basic } = useCatalog();
  const { text: originalText = "", romKey } = state.originalLines.value.get(number) ?? {};
  const isEdited = state.baseGame.value !== undefined && text !== originalText;
  const parseError = text === originalText ? undefined : findParseError(text);
  const printedText = state.getPrintedText(props);
  const openEditor = () =>
    void state.openEditor({ lineNumber: number, text: `${number} ${text || originalText}` });
  const className = clsx(
    "line",
    { heading: isRemark(text), edited: isEdited, deleted: !text, invalid: parseError },
    { executed: props.hasRun, failed: props.hasFailed },
  );
  return (
    <div
      class={className}
      aria-current={props.isCurrent ? "step" : undefined}
      data-line={number}
      translate={false}
    >
      <button
        class="line-number"
        tabIndex={-1}
        aria-label={messages.breakpoint(number)}
        aria-pressed={props.hasBreakpoint}
        onClick={() => state.snapshot.value?.controller.toggleBreakpoint(number)}
      >
        {number}
      </button>{" "}
      <div class="line-code">
        <button
          class="edit-button"
          tabIndex={-1}
          aria-label={messages.editLine(number)}
          onClick={openEditor}
        />
        {romKey && !isEdited ? (
          <RomValueLine number={number} text={text} romKey={romKey} />
        ) : (
          <span class={printedText === text ? undefined : "screen-only"}>
            <HighlightedCode text={text} />
          </span>
        )}
        {printedText !== text && <span class="print-only">{printedText}</span>}
        {parseError && <p class="hint error-message">{explainError(parseError, basic)}</p>}
        {isEdited && (
          <p class="hint original-line">
            {originalText ? <s>{originalText}</s> : messages.lineAdded}{" "}
            <button
              tabIndex={-1}
              aria-label={`${messages.revertLine}: ${number}`}
              onClick={() => void state.editProgram([{ number, text: originalText }])}
            >
              {messages.revertLine}
            </button>
          </p>
        )}
      </div>
    </div>
  );
}

/** Allows `text` to wrap after each colon and comma. */
const insertWordBreaks = (text: string) =>
  text.split(/(?<=[:,])/).map((segment) => (/[:,]$/.test(segment) ? [segment, <wbr />] : segment));

const HighlightedCode = (props: { text: string }) => (
  <>
    {getHighlightTokens(props.text).map(({ kind, text }) =>
      kind === "other" ? insertWordBreaks(text) : <span class={kind}>{text}</span>,
    )}
  </>
);

/** The text of a line that contains a ROM value, which is editable inline. */
function RomValueLine({ number, text, romKey }: SourceLine & { romKey: RomKey }) {
  const { router } = useApp();
  const messages = useCatalog().classroom;
  const rom = router.rom.value;
  const valueText = formatRomValue(rom, romKey);
  const valueOffset = text.lastIndexOf(valueText);
  const [draftText, setDraftText] = useState<string>();
  const [errors, setErrors] = useState<readonly FieldError[]>([]);
  const inputRef = useRef<HTMLInputElement>(null);
  const isEditing = draftText !== undefined;
  useLayoutEffect(() => {
    inputRef.current?.focus();
    inputRef.current?.select();
  }, [isEditing]);
  useLayoutEffect(() => {
    inputRef.current?.closest(".line")?.scrollIntoView({ block: "nearest" });
  }, [isEditing, errors]);

  function closeInput(): void {
    setDraftText(undefined);
    setErrors([]);
  }

  function handleKeyDown(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    event.stopPropagation();
    if (event.key === "Escape") focusGame();
    if (event.key !== "Enter") return;
    event.preventDefault();
    const parseResult = parseRomValue(romKey, event.currentTarget.value);
    setErrors(parseResult.errors.map((error) => ({ ...error, romKey })));
    if (parseResult.errors.length > 0) return;
    focusGame();
    void router.startAndDispatch({ kind: "setRom", rom: { ...rom, ...parseResult.value } });
  }

  return (
    <>
      <HighlightedCode text={text.slice(0, valueOffset)} />
      {isEditing && (
        <input
          ref={inputRef}
          class="rom-value screen-only"
          aria-label={messages.valueFieldLabel(number)}
          aria-invalid={errors.length > 0}
          enterkeyhint="done"
          spellcheck={false}
          size={Math.max(valueText.length, 8)}
          value={draftText}
          onInput={({ currentTarget }) => setDraftText(currentTarget.value)}
          onKeyDown={handleKeyDown}
          onBlur={closeInput}
        />
      )}
      <button
        class={clsx("rom-value", { "print-only": isEditing })}
        tabIndex={-1}
        aria-label={messages.changeValue(number, valueText)}
        onClick={() => setDraftText(valueText)}
      >
        <HighlightedCode text={valueText} />
      </button>
      <HighlightedCode text={text.slice(valueOffset + valueText.length)} />
      {isEditing && <p class="hint">{messages.editHint}</p>}
      <ErrorList errors={errors} />
    </>
  );
}
