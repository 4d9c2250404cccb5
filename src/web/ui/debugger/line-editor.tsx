import { useLayoutEffect, useRef } from "preact/hooks";
import { normalizeQuotes } from "../../../basic/encoding.ts";
import { explainError } from "../../../basic/explain.ts";
import { MAX_LINE_LENGTH, MAX_LINE_NUMBER, MAX_PROGRAM_BYTES } from "../../../basic/limits.ts";
import { parseNumberedLine } from "../../../basic/parser/lexer.ts";
import { findParseError } from "../../../basic/parser/parse-line.ts";
import type { SourceLine } from "../../../basic/program.ts";
import { applyPatch, formatLine, getProgramSize } from "../../../basic/source/lines.ts";
import type { Catalog } from "../../../i18n/messages.ts";
import { focusGame } from "../../input/focus.ts";
import { useCatalog } from "../common/hooks.ts";
import { type LineDraft, useDebugger } from "./debugger-state.ts";

/** `patch` is unset if `text` cannot be applied. As in BASIC, a syntax error does not prevent that. */
function parseDraft(text: string, program: readonly SourceLine[], messages: Catalog) {
  const { errors, classroom } = messages;
  const rows = normalizeQuotes(text)
    .split(/\r\n?|\n/)
    .filter((row) => row.trim());
  const patch = rows.flatMap((row) => parseNumberedLine(row.replace(/\p{Cc}/gu, " ")) ?? []);
  if (patch.length < rows.length || patch.some(({ number }) => number > MAX_LINE_NUMBER)) {
    return { errorMessage: classroom.lineNumberRequired(MAX_LINE_NUMBER) };
  }
  const longLine = patch.find((line) => formatLine(line).length > MAX_LINE_LENGTH);
  if (longLine)
    return { errorMessage: errors.programLineTooLong(longLine.number, MAX_LINE_LENGTH) };
  if (getProgramSize(applyPatch(program, patch)) > MAX_PROGRAM_BYTES) {
    return { errorMessage: errors.programTooLarge(MAX_PROGRAM_BYTES / 1024) };
  }
  const parseError = patch.map((line) => findParseError(line.text)).find(Boolean);
  return { patch, errorMessage: parseError && explainError(parseError, messages.basic) };
}

/** Edits a line with its number. As in BASIC, a new number adds a line and a bare number deletes one. */
export function LineEditor({ draft }: { draft: LineDraft }) {
  const state = useDebugger();
  const catalog = useCatalog();
  const messages = catalog.classroom;
  const { lineNumber, isNew, isSelected, text } = draft;
  const { patch, errorMessage } = parseDraft(text, state.lines, catalog);
  const textareaRef = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    textareaRef.current?.focus();
    textareaRef.current?.setSelectionRange(isSelected ? 0 : text.length, text.length);
  }, [lineNumber, isNew]);
  useLayoutEffect(() => {
    const textarea = textareaRef.current;
    textarea?.style.setProperty("height", "0");
    textarea?.style.setProperty("height", `${textarea.scrollHeight + 2}px`);
    textarea?.form?.scrollIntoView({ block: "nearest" });
  }, [text]);

  /** Applies `lines` and closes the editor. No effect if `lines` is unset. */
  async function submitLines(lines?: SourceLine[], shouldFocusGame = true): Promise<void> {
    if (!lines || !state.lineDraft.peek()) return;
    state.lineDraft.value = undefined;
    if (shouldFocusGame) focusGame();
    // An empty new line must not delete an existing line with the same number.
    await state.editProgram(lines.filter((line) => line.text || !isNew));
  }

  async function submitAndAddLine(): Promise<void> {
    await submitLines(patch);
    if (!state.lineDraft.peek()) state.addLine(lineNumber);
  }

  function handleInput(value: string): void {
    // A number typed directly after the suggested number replaces it.
    const newText = isNew ? value.replace(/^\d+ (?=\d)/, "") : value;
    state.lineDraft.value = { lineNumber, isNew, text: newText };
  }

  function handleKeyDown(event: KeyboardEvent): void {
    if (event.isComposing || (event.key !== "Enter" && event.key !== "Escape")) return;
    event.preventDefault();
    void submitLines(event.key === "Enter" ? patch : []);
  }

  /** Losing focus applies the edit, unless the whole window lost it. */
  function handleFocusOut(event: FocusEvent & { currentTarget: HTMLElement }): void {
    if (!document.hasFocus() || event.currentTarget.contains(event.relatedTarget as Node)) return;
    void submitLines(patch, !event.relatedTarget);
  }

  // Canceling mousedown keeps the focus in the textarea, so `handleFocusOut` does not run first.
  const renderButton = (label: string, onClick: () => unknown) => (
    <button type="button" onMouseDown={(event) => event.preventDefault()} onClick={onClick}>
      {label}
    </button>
  );
  const isExistingLine = !isNew && lineNumber !== undefined;
  return (
    <form class="line-editor" onFocusOut={handleFocusOut}>
      <textarea
        ref={textareaRef}
        aria-label={isExistingLine ? messages.nextLine(lineNumber) : messages.newLine}
        aria-invalid={Boolean(errorMessage)}
        aria-describedby="line-error"
        enterkeyhint="done"
        autocapitalize="characters"
        spellcheck={false}
        translate={false}
        value={text}
        onInput={({ currentTarget }) => handleInput(currentTarget.value)}
        onKeyDown={handleKeyDown}
      />
      <p id="line-error" class="hint error-message" aria-live="polite">
        {errorMessage}
      </p>
      <div class="row compact">
        {renderButton(catalog.editor.apply, () => submitLines(patch))}
        {renderButton(messages.cancel, () => submitLines([]))}
        {isExistingLine && [
          renderButton(messages.deleteLine, () => submitLines([{ number: lineNumber, text: "" }])),
          renderButton(messages.addLineBelow, submitAndAddLine),
        ]}
      </div>
    </form>
  );
}
