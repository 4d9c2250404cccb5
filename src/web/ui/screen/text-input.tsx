/** Text input for interpreted programs from sources other than keydown, and the screen as text. */
import { useComputed } from "@preact/signals";
import type { TargetedEvent, TargetedMouseEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { MAX_PROGRAM_BYTES } from "../../../basic/limits.ts";
import { getGlyph, isBlankCode } from "../../../hardware/code-page.ts";
import { INKEY } from "../../../hardware/keyboard.ts";
import { COLUMN_COUNT, getCellCode, ROW_COUNT, type Screen } from "../../../hardware/screen.ts";
import { createError } from "../../../i18n/errors.ts";
import type { App } from "../../bootstrap/app.ts";
import { focusGame } from "../../input/focus.ts";
import { isWithin } from "../common/dom.ts";
import { useApp, useEventListener, useSelector } from "../common/hooks.ts";

/** A phone's Backspace fires no event in an empty field, so the field always holds these spaces. */
const PADDING = " ".repeat(8);
const SCREEN_TEXT_THROTTLE_MS = 150;

/** Whether the interpreter is at the prompt, or is running a program that shows no table. */
export const isTextMode = ({ gameManager }: App): boolean =>
  gameManager.state.value?.config.source !== undefined && !gameManager.instance.value?.view?.table;

export function TextInput() {
  const app = useApp();
  const isActive = useSelector(isTextMode);
  const isAtPrompt = useSelector(({ program }) => program.value?.inspection.isAtPrompt ?? false);
  const previousValueRef = useRef(PADDING);

  useLayoutEffect(() => {
    if (document.activeElement === document.body) focusGame();
  }, [isAtPrompt]);

  useEventListener(window, "paste", (event) => {
    if (!isTextMode(app) || isWithin(event.target, "input, dialog")) return;
    event.preventDefault();
    submitText(app, (event as ClipboardEvent).clipboardData?.getData("text/plain") ?? "");
  });

  /** Virtual keyboards and IMEs send no usable key events, so this submits the change in value. */
  function handleInput(event: TargetedEvent<HTMLTextAreaElement>): void {
    const [element, previousValue] = [event.currentTarget, previousValueRef.current];
    let prefixLength = previousValue.length;
    while (!element.value.startsWith(previousValue.slice(0, prefixLength))) prefixLength--;
    const insertedText = element.value.slice(prefixLength).replaceAll("\n", INKEY.return);
    submitText(app, "\b".repeat(previousValue.length - prefixLength) + insertedText);
    if (!(event instanceof InputEvent && event.isComposing)) element.value = PADDING;
    previousValueRef.current = element.value;
  }

  function handleClick(event: TargetedMouseEvent<HTMLTextAreaElement>): void {
    const { clientHeight, clientWidth } = event.currentTarget;
    moveCaretToEnd(event);
    const row = Math.floor((ROW_COUNT * event.offsetY) / clientHeight) + 1;
    const column = Math.floor((COLUMN_COUNT * event.offsetX) / clientWidth) + 1;
    moveCursorToListedLine(app, row, column);
  }

  return (
    <>
      <textarea
        id="text-input"
        tabIndex={0}
        hidden={!isActive}
        aria-label={app.featureMessages.value.basic.keyboardLabel}
        defaultValue={PADDING}
        autocomplete="off"
        autoCorrect="off"
        autocapitalize="characters"
        spellcheck={false}
        onInput={handleInput}
        onCompositionEnd={handleInput}
        onFocus={moveCaretToEnd}
        onClick={handleClick}
      />
      <ScreenText isHidden={!isActive} />
    </>
  );
}

function ScreenText({ isHidden }: { isHidden: boolean }) {
  const app = useApp();
  const [text, setText] = useState("");
  const timerIdRef = useRef<number>(undefined);
  const getScreen = () => isTextMode(app) && app.gameManager.instance.value?.view?.screen;
  function updateText(): void {
    timerIdRef.current = undefined;
    const screen = getScreen();
    setText(screen ? getRowTexts(screen).join("\n").trimEnd() : "");
  }
  const screenSignal = useComputed(getScreen);
  useLayoutEffect(
    () =>
      screenSignal.subscribe(() => {
        timerIdRef.current ??= window.setTimeout(updateText, SCREEN_TEXT_THROTTLE_MS);
      }),
    [],
  );
  return (
    <pre class="visually-hidden" hidden={isHidden} translate={false}>
      {text}
    </pre>
  );
}

function moveCaretToEnd({ currentTarget: element }: TargetedEvent<HTMLTextAreaElement>): void {
  element.setSelectionRange(element.value.length, element.value.length);
}

function submitText({ gameManager, notifications }: App, text: string): void {
  if (text.length > MAX_PROGRAM_BYTES) {
    notifications.setErrors("input", [createError("programTooLarge", MAX_PROGRAM_BYTES / 1024)]);
  } else if (text) gameManager.instance.value?.input.submitInput({ text });
}

const getRowTexts = ({ rows }: Screen): string[] =>
  rows.map((cells) =>
    cells
      .map((cell) => (isBlankCode(getCellCode(cell)) ? " " : getGlyph(getCellCode(cell))))
      .join("")
      .trimEnd(),
  );

/** A phone has no arrow keys, so a tap on a listed line submits the arrows that reach that cell. */
function moveCursorToListedLine(app: App, row: number, column: number): void {
  const { view, inspection } = app.program.value ?? {};
  if (!view || !inspection?.isAtPrompt) return;
  if (!/^\d+ /.test(getRowTexts(view.screen)[row - 1] ?? "")) return;
  const repeatArrow = (offset: number, backwardKey: string, forwardKey: string) =>
    (offset < 0 ? backwardKey : forwardKey).repeat(Math.abs(offset));
  const verticalKeys = repeatArrow(row - view.screen.row, INKEY.up, INKEY.down);
  submitText(app, verticalKeys + repeatArrow(column - view.screen.column, INKEY.left, INKEY.right));
}
