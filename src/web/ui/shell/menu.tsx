import type { ComponentChildren, TargetedEvent, TargetedFocusEvent } from "preact";
import { useState } from "preact/hooks";
import { type Language, LANGUAGE_NAMES } from "../../../i18n/languages.ts";
import type { Messages } from "../../../i18n/messages.ts";
import { focusGame } from "../../input/focus.ts";
import { getElement, isWithin } from "../common/dom.ts";
import { useApp, useEventListener } from "../common/hooks.ts";
import { Button } from "./controls.tsx";

export function Menu({ children }: { children: ComponentChildren }) {
  const { messages, ui } = useApp();
  const isOpen = ui.isMenuOpen.value;
  const setOpen = (shouldOpen: boolean) => void (ui.isMenuOpen.value = shouldOpen);
  useEventListener(window, "pointerdown", ({ target }) => {
    if (!isWithin(target, "#menu")) setOpen(false);
  });

  /** Runs before the button's handler, so that a dialog restores focus to a visible element. */
  function handleClickCapture({ target }: Event): void {
    if (!isWithin(target, "button")) return;
    focusGame();
    setOpen(false);
  }

  function handleChange({ currentTarget }: TargetedEvent<HTMLElement>): void {
    setOpen(currentTarget.contains(document.activeElement));
  }

  function handleFocusOut({ currentTarget, relatedTarget }: TargetedFocusEvent<HTMLElement>): void {
    const hasLeftMenu = relatedTarget && !isWithin(relatedTarget, "#menu");
    if (hasLeftMenu && !currentTarget.matches(":hover")) setOpen(false);
  }

  return (
    <div id="menu">
      <button aria-expanded={isOpen} aria-controls="menu-items" onClick={() => setOpen(!isOpen)}>
        {messages.value.page.menu}
      </button>
      <div
        id="menu-items"
        hidden={!isOpen}
        onClickCapture={handleClickCapture}
        onChange={handleChange}
        onFocusOut={handleFocusOut}
      >
        {children}
      </div>
    </div>
  );
}

interface MenuGroupProps {
  readonly name: keyof Messages["page"]["menuGroups"];
  readonly children: ComponentChildren;
}

export function MenuGroup({ name, children }: MenuGroupProps) {
  const label = useApp().messages.value.page.menuGroups[name];
  return (
    <div role="group" aria-label={label}>
      <h2>{label}</h2>
      {children}
    </div>
  );
}

export function SettingsGroup() {
  const { gameManager, language, messages, router, settings } = useApp();
  const { page } = messages.value;
  const { muted: isMuted, scanlines: hasScanlines, monitor } = settings.value;
  const [isFullscreen, setFullscreen] = useState(false);
  useEventListener(document, "fullscreenchange", () => setFullscreen(!!document.fullscreenElement));

  function toggleFullscreen(): Promise<void> {
    if (document.fullscreenElement) return document.exitFullscreen();
    // The debugger needs its listing, so it shows the whole page instead of only the screen.
    const target = gameManager.debugger.value ? document.documentElement : getElement("display");
    return target.requestFullscreen();
  }

  const handleMonitorChange = (event: TargetedEvent<HTMLSelectElement>) =>
    settings.update({ monitor: event.currentTarget.value as typeof monitor });

  function handleLanguageChange(event: TargetedEvent<HTMLSelectElement>): void {
    const newLanguage = event.currentTarget.value as Language;
    settings.update({ language: newLanguage });
    if (router.urlParams.value.lang) router.setUrlLanguage(newLanguage);
  }

  return (
    <MenuGroup name="settings">
      <Button
        labelKey="mute"
        isPressed={isMuted}
        onClick={() => settings.update({ muted: !isMuted })}
      />
      <Button
        labelKey="fullScreen"
        isHidden={!document.fullscreenEnabled}
        isPressed={isFullscreen}
        onClick={toggleFullscreen}
      />
      <Button
        labelKey="scanlines"
        isPressed={hasScanlines}
        onClick={() => settings.update({ scanlines: !hasScanlines })}
      />
      <select aria-label={page.monitor} value={monitor} onChange={handleMonitorChange}>
        {renderOptions(page.monitors)}
      </select>
      <select aria-label={page.language} value={language.value} onChange={handleLanguageChange}>
        {renderOptions(LANGUAGE_NAMES)}
      </select>
    </MenuGroup>
  );
}

const renderOptions = (labels: Readonly<Record<string, string>>) =>
  Object.entries(labels).map(([value, label]) => <option value={value}>{label}</option>);
