import { useMemo, useLayoutEffect, useState } from "preact/hooks";
import type { Signal } from "@preact/signals";
import { clsx } from "clsx";
import type { TargetedEvent, TargetedKeyboardEvent } from "preact";
import type {
  Control,
  FieldControl,
  GameView,
  ScreenArea,
  TableView,
} from "../../../games/cards/game.ts";
import { formatBoxLabel } from "../../../games/cards/labels.ts";
import { splitGraphemes } from "../../../games/cards/players.ts";
import { COLUMN_COUNT, ROW_COUNT, type Screen } from "../../../hardware/screen.ts";
import type { Messages } from "../../../i18n/messages.ts";
import { moveControlFocus } from "../../input/focus.ts";
import { flushSync } from "../common/dom.ts";
import { useApp, useSelector } from "../common/hooks.ts";

/** Returns the style that positions an element over an area of the screen. */
const getAreaStyle = ({ row, column, width, height }: ScreenArea) => ({
  left: `${(100 * (column - 1)) / COLUMN_COUNT}%`,
  top: `${(100 * (row - 1)) / ROW_COUNT}%`,
  width: `${(100 * width) / COLUMN_COUNT}%`,
  height: `${(100 * height) / ROW_COUNT}%`,
});

/** A transparent ARIA grid over the table, for pointers and screen readers. */
export function Grid({ table }: { table: TableView | undefined }) {
  const messages = useApp().messages.value;
  // Most keys only move the cursor. preact then skips the memoized rows, and two cells update.
  const rows = useMemo(
    () => table && renderRows(table, messages),
    [JSON.stringify([table?.shape, table?.boxes]), messages],
  );
  return (
    <div
      role="grid"
      tabIndex={0}
      hidden={!table}
      aria-label={messages.table.label}
      aria-activedescendant={table && `box-${table.cursorIndex}`}
      style={table && { ...getAreaStyle(table.area), "--column-count": table.shape.columnCount }}
    >
      {rows}
    </div>
  );
}

function renderRows({ shape, boxes }: TableView, messages: Messages) {
  const cells = boxes.map((box, index) => (
    <Cell key={index} boxIndex={index} label={formatBoxLabel(shape, index, box, messages)} />
  ));
  return Array.from({ length: shape.rowCount }, (_, rowIndex) => (
    <div key={rowIndex} role="row">
      {cells.slice(rowIndex * shape.columnCount, (rowIndex + 1) * shape.columnCount)}
    </div>
  ));
}

function Cell({ boxIndex, label }: { boxIndex: number; label: string }) {
  const { instance } = useApp().gameManager;
  return (
    <div
      role="gridcell"
      id={`box-${boxIndex}`}
      aria-selected={useSelector(() => instance.value?.view?.table?.cursorIndex === boxIndex)}
      aria-label={label}
      // Code that calls `click()` on a cell can read the new label as soon as that returns.
      onClick={() => flushSync(() => instance.value?.input.tapBox(boxIndex))}
    />
  );
}

/** The caret of the focused text field. `offset` counts graphemes. */
export interface Caret {
  readonly controlId: string;
  readonly offset: number;
}

/** Returns the screen of `view`, with the hardware cursor at `caret`. */
export function applyCaret({ screen, controls }: GameView, caret: Caret | undefined): Screen {
  const area = controls.find(({ id }) => id === caret?.controlId)?.area;
  if (!area || !caret) return screen;
  const column = area.column + Math.min(caret.offset, area.width);
  return { ...screen, isCursorVisible: true, row: area.row + 1, column };
}

interface CaretProps {
  readonly caret: Signal<Caret | undefined>;
}

/** Transparent buttons and text fields over those that the game draws. */
export function ScreenControls({ controls, caret }: CaretProps & { controls: readonly Control[] }) {
  const { instance } = useApp().gameManager;
  return (
    <div>
      {controls.map((control) =>
        control.kind === "field" ? (
          <TextField key={control.id} field={control} caret={caret} />
        ) : (
          <button
            key={control.id}
            style={getAreaStyle(control.area)}
            aria-label={control.label}
            aria-pressed={control.isSelected}
            onClick={() => instance.value?.input.submitInput(control.input)}
          />
        ),
      )}
    </div>
  );
}

function TextField({ field, caret }: CaretProps & { field: FieldControl }) {
  const { gameManager, notifications } = useApp();
  const [isComposing, setComposing] = useState(false);
  useLayoutEffect(
    () => () => {
      notifications.clear("input");
      // Not every browser fires blur when it removes the focused element.
      if (caret.peek()?.controlId === field.id) caret.value = undefined;
    },
    [],
  );

  function updateCaret({ currentTarget: element }: TargetedEvent<HTMLInputElement>): void {
    const offset = splitGraphemes(element.value.slice(0, element.selectionEnd ?? 0)).length;
    caret.value = element === document.activeElement ? { controlId: field.id, offset } : undefined;
  }

  function handleInput(event: TargetedEvent<HTMLInputElement>): void {
    // An IME's intermediate text can exceed the length limit, and changing it ends the composition.
    const isIntermediate = event instanceof InputEvent && event.isComposing;
    setComposing(isIntermediate);
    if (!isIntermediate) {
      const { text, input, error } = field.editText(event.currentTarget.value);
      if (text !== event.currentTarget.value) event.currentTarget.value = text;
      if (text !== field.text) gameManager.instance.value?.input.submitInput(input);
      notifications.setErrors("input", error ? [error] : []);
    }
    updateCaret(event);
  }

  return (
    <input
      class={clsx({ unencodable: !field.isDrawn, composing: isComposing })}
      style={getAreaStyle(field.area)}
      aria-label={field.label}
      defaultValue={field.text}
      autocomplete="off"
      spellcheck={false}
      enterkeyhint="next"
      onInput={handleInput}
      onCompositionEnd={handleInput}
      onKeyDown={handleFieldKey}
      onKeyUp={updateCaret}
      onClick={updateCaret}
      onFocusIn={updateCaret}
      onFocusOut={updateCaret}
    />
  );
}

function handleFieldKey(event: TargetedKeyboardEvent<HTMLInputElement>): void {
  const { key, currentTarget: element } = event;
  if (event.isComposing) return;
  if (key === "ArrowUp" || key === "ArrowDown") moveControlFocus(key === "ArrowUp" ? -1 : 1);
  else if (key === "Enter" && !event.repeat) {
    // Enter focuses the next field or, from the last field, the button that starts the game.
    const selector = "input, :last-child";
    const targets = [...(element.parentElement?.querySelectorAll<HTMLElement>(selector) ?? [])];
    targets[targets.indexOf(element) + 1]?.focus();
  } else return;
  event.preventDefault();
}
