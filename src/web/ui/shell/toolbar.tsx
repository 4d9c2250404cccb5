import { useMemo, useState, useRef } from "preact/hooks";
import { useSignal } from "@preact/signals";
import { isRunningBasic } from "../../../app/break.ts";
import type { GameManager } from "../../../app/game-manager.ts";
import { MAX_DEAL } from "../../../hardware/random.ts";
import type { ValidationError } from "../../../i18n/errors.ts";
import { parseInteger } from "../../../rom/fields.ts";
import { openProgramPicker } from "../../input/files.ts";
import { focusGame } from "../../input/focus.ts";
import { sendBreak } from "../../input/key-listener.ts";
import { waitForRender } from "../common/dom.ts";
import { useApp, useEventListener, useSelector, useSyncEffect } from "../common/hooks.ts";
import { Button, DialogButton, ViewButton } from "./controls.tsx";
import { Menu, MenuGroup, SettingsGroup } from "./menu.tsx";

/** Must equal the query in menu.css. */
const SMALL_VIEWPORT_QUERY = "(max-width: 40rem), (max-height: 30rem)";

export function Toolbar() {
  const app = useApp();
  const { gameManager } = app;
  const mediaQuery = useMemo(() => matchMedia(SMALL_VIEWPORT_QUERY), []);
  const [isSmallViewport, setSmallViewport] = useState(mediaQuery.matches);
  useEventListener(mediaQuery, "change", () => setSmallViewport(mediaQuery.matches));

  const getStatus = () => gameManager.instance.value?.status.value;
  const isBasic = useSelector(() => isRunningBasic(gameManager));
  const hasUserCode = useSelector(() => gameManager.source.value !== undefined);
  const isStandalone = useSelector(() => gameManager.source.value?.isStandalone ?? false);
  const isAutoplaying = useSelector(() => getStatus()?.autoplayDifficulty !== undefined);
  const isPastSetup = useSelector(
    () => gameManager.state.value !== undefined && getStatus()?.view?.stage !== "setup",
  );
  // The user's code may never terminate, so Break moves out of the menu if there is space.
  const isBreakInToolbar = isSmallViewport ? isStandalone : hasUserCode;
  const breakButton = (
    <Button labelKey="break" isHidden={!isBasic} onClick={() => sendBreak(app)} />
  );

  return (
    <div id="toolbar">
      {!isSmallViewport && <DealControls />}
      {isBreakInToolbar && breakButton}
      <Menu>
        <MenuGroup name="play">
          {isSmallViewport && <DealControls />}
          <DialogButton name="saves" />
          <Button
            labelKey="watchComputer"
            isHidden={!isBasic || isStandalone}
            isPressed={isAutoplaying}
            onClick={() => toggleAutoplay(gameManager)}
          />
          <Button
            labelKey="players"
            isHidden={isBasic || !isPastSetup}
            onClick={() => gameManager.dispatch({ kind: "changePlayers" })}
          />
        </MenuGroup>
        <MenuGroup name="teach">
          <ViewButton view="lesson" />
          <DialogButton name="handout" />
        </MenuGroup>
        <MenuGroup name="customize">
          <Button labelKey="openProgram" onClick={() => openProgramPicker(app)} />
          {!isBreakInToolbar && breakButton}
        </MenuGroup>
        <SettingsGroup />
        <DialogButton name="about" />
      </Menu>
    </div>
  );
}

async function toggleAutoplay(gameManager: GameManager): Promise<void> {
  const previousInstance = gameManager.instance.value;
  if (previousInstance?.view?.stage === "over" && !previousInstance.input.autoplayDifficulty) {
    await gameManager.dispatch({ kind: "newGame" });
  }
  const input = gameManager.instance.value?.input;
  if (!input) return;
  input.autoplayDifficulty = input.autoplayDifficulty ? undefined : "perfect";
  if (input.autoplayDifficulty) gameManager.debugger.value?.run();
}

/** The Deal field and the New game button, which uses the field's number if it has been edited. */
function DealControls() {
  const { gameManager, notifications, messages } = useApp();
  const label = messages.value.page.deal;
  const currentDeal = useSelector(() => gameManager.state.value?.config.deal);
  const draftText = useSignal<string>();
  const inputRef = useRef<HTMLInputElement>(null);
  const inputText = draftText.value ?? String(currentDeal ?? "");

  // Any change in the game discards a number that was typed but not submitted.
  useSyncEffect(() => {
    const hasGame = gameManager.state.value && gameManager.instance.value?.status.value;
    if (hasGame && document.activeElement !== inputRef.current) draftText.value = undefined;
  });

  function startGame(deal?: number): void {
    notifications.clear("input");
    focusGame();
    void gameManager.dispatch({ kind: "newGame", deal });
  }

  function submitDeal(): void {
    const errors: ValidationError[] = [];
    const deal = parseInteger(label, inputText, [0, MAX_DEAL], errors);
    notifications.setErrors("input", errors);
    draftText.value = undefined;
    if (deal === undefined) void waitForRender().then(() => inputRef.current?.select());
    else startGame(deal);
  }

  return (
    <div class="deal-controls">
      <label class="deal-field" hidden={currentDeal === undefined}>
        <span>{label}</span>
        <input
          ref={inputRef}
          value={inputText}
          inputMode="numeric"
          autocomplete="off"
          enterkeyhint="go"
          onFocus={({ currentTarget }) => currentTarget.select()}
          onInput={({ currentTarget }) => (draftText.value = currentTarget.value)}
          onKeyDown={({ key }) => key === "Enter" && submitDeal()}
        />
      </label>
      <Button
        labelKey="newGame"
        isHidden={currentDeal === undefined}
        onClick={() => (draftText.value?.trim() ? submitDeal() : startGame())}
      />
    </div>
  );
}
