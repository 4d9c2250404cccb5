import { getElement, isWithin } from "../ui/common/dom.ts";

/** Focuses the grid or BASIC's text input if either is visible, and otherwise the screen. */
export function focusGame(): void {
  const screen = getElement("screen");
  const target = screen.querySelector<HTMLElement>(":scope > [tabindex]:not([hidden])") ?? screen;
  if (target !== document.activeElement) target.focus({ preventScroll: true });
}

/** Cycles through the screen's controls. Skips toggle buttons, which Left and Right select. */
export function moveControlFocus(offset: 1 | -1): void {
  const selector = "#screen :is(button, input):not([aria-pressed])";
  const controls = [...document.querySelectorAll<HTMLElement>(selector)];
  const index = controls.findIndex((control) => control === document.activeElement);
  controls.at(index < 0 && offset < 0 ? -1 : (index + offset) % controls.length)?.focus();
}

/**
 * Returns focus to the game after the pointer has operated a control. A select or slider needs
 * focus and may fire no change event, so `routeKey` also redirects the next key while
 * `wasPointerUsed` is set. The key listener clears that flag.
 */
export function trackPointerFocus(): { wasPointerUsed: boolean } {
  const pointerState = { wasPointerUsed: false };
  addEventListener("pointerdown", () => (pointerState.wasPointerUsed = true), true);
  addEventListener("mousedown", (event) => {
    if (!isWithin(event.target, "button, a") || isWithin(event.target, "dialog, form")) return;
    event.preventDefault();
    focusGame();
  });
  const handleChange = ({ target }: Event) => {
    if (pointerState.wasPointerUsed && isWithin(target, "select:not(dialog *)")) focusGame();
  };
  addEventListener("change", handleChange, true);
  return pointerState;
}
