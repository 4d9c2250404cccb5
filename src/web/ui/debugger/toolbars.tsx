/** The commands behind the debugger's buttons and keyboard shortcuts. */
import { formatProgram } from "../../../basic/source/write.ts";
import type { App } from "../../bootstrap/app.ts";
import { FONT_SIZES_PX } from "../../storage/settings-store.ts";
import { useApp, useCatalog } from "../common/hooks.ts";
import type { DebuggerShortcuts } from "../common/ui-store.ts";
import { useExporter } from "../dialogs/exporter.tsx";
import {
  type DebuggerSnapshot,
  type DebuggerState,
  useDebugger,
  useSnapshot,
} from "./debugger-state.ts";

const SPEEDS_LINES_PER_SECOND = [1, 2, 5, 10, 30, 100, Infinity];

interface Command {
  /** These must not overlap the game's keys. Presentation remotes send Page Down and Page Up. */
  readonly keys: readonly string[];
  readonly execute: (snapshot: DebuggerSnapshot, app: App) => void;
}

const getAdjacentItem = <Item,>(items: readonly Item[], item: Item, offset: number): Item =>
  items[items.indexOf(item) + offset] ?? item;

function changeFontSize({ settings }: App, offset: number): void {
  settings.update({ typeSize: getAdjacentItem(FONT_SIZES_PX, settings.value.typeSize, offset) });
}

function changeSpeed({ controller }: DebuggerSnapshot, offset: number): void {
  const { linesPerSecond } = controller;
  controller.linesPerSecond = getAdjacentItem(SPEEDS_LINES_PER_SECOND, linesPerSecond, offset);
}

export const COMMANDS = {
  step: { keys: ["S", "PageDown"], execute: ({ controller }) => controller.step() },
  stepOver: { keys: ["O"], execute: ({ controller }) => controller.stepOver() },
  stepBack: {
    keys: ["B", "PageUp"],
    execute: ({ controller, history }) => controller.seek(history.current.step - 1),
  },
  runOrStop: {
    keys: ["R"],
    execute: ({ controller }) => (controller.isStopped ? controller.run() : controller.stop()),
  },
  runToInput: { keys: ["N"], execute: ({ controller }) => controller.runToInput() },
  rewindToInput: {
    keys: ["L"],
    execute: ({ controller, history }) => controller.seek(history.current.lastInputStep),
  },
  toggleBreakpoint: {
    keys: ["M"],
    execute: ({ controller, lineNumber }) =>
      lineNumber !== undefined && controller.toggleBreakpoint(lineNumber),
  },
  decreaseSpeed: { keys: [","], execute: (snapshot) => changeSpeed(snapshot, -1) },
  increaseSpeed: { keys: ["."], execute: (snapshot) => changeSpeed(snapshot, 1) },
  decreaseFontSize: { keys: ["-"], execute: (_, app) => changeFontSize(app, -1) },
  increaseFontSize: { keys: ["+"], execute: (_, app) => changeFontSize(app, 1) },
} satisfies Record<string, Command>;

function executeCommand(command: Command, app: App, { snapshot }: DebuggerState): void {
  if (snapshot.value) command.execute(snapshot.value, app);
}

export function createShortcuts(app: App, state: DebuggerState): DebuggerShortcuts {
  return new Map(
    Object.values(COMMANDS).flatMap((command) =>
      command.keys.map((key) => [key.toLowerCase(), () => executeCommand(command, app, state)]),
    ),
  );
}

export function ExecutionToolbar() {
  const app = useApp();
  const state = useDebugger();
  const messages = useCatalog().classroom;
  const { controller, history } = useSnapshot();
  const runLabel = controller.isStopped ? messages.run : messages.stop;

  const renderButton = (label: string, name: keyof typeof COMMANDS, className?: string) => (
    <button
      class={className}
      aria-keyshortcuts={COMMANDS[name].keys[0]}
      onClick={() => executeCommand(COMMANDS[name], app, state)}
    >
      {label}
      <kbd aria-hidden="true" data-key={COMMANDS[name].keys[0]} />
    </button>
  );
  return (
    <div class="execution-toolbar" role="group" aria-label={messages.controlsLabel}>
      <div class="row step-buttons">
        {renderButton(messages.stepBack, "stepBack")}
        {renderButton(messages.step, "step", "step-button")}
        {renderButton(messages.stepOver, "stepOver")}
        {renderButton(runLabel, "runOrStop", "run-button")}
      </div>
      <div class="row compact">
        {renderButton(messages.lastKey, "rewindToInput")}
        <input
          type="range"
          aria-label={messages.timeline}
          aria-valuetext={messages.timelinePosition(history.current.step, history.latest.step)}
          max={history.latest.step}
          value={history.current.step}
          onInput={({ currentTarget }) => controller.seek(currentTarget.valueAsNumber)}
        />
        {renderButton(messages.nextKey, "runToInput")}
        <button onClick={() => void app.gameManager.dispatch({ kind: "restart" })}>
          {messages.restart}
        </button>
        <select
          aria-label={messages.speed}
          value={String(controller.linesPerSecond)}
          onChange={({ currentTarget }) =>
            (controller.linesPerSecond = Number(currentTarget.value))
          }
        >
          {SPEEDS_LINES_PER_SECOND.map((speed) => (
            <option value={String(speed)}>
              {speed < Infinity ? messages.linesPerSecond(speed) : messages.fullSpeed}
            </option>
          ))}
        </select>
      </div>
    </div>
  );
}

export function ListingToolbar() {
  const app = useApp();
  const state = useDebugger();
  const exporter = useExporter();
  const messages = useCatalog().classroom;

  function printListing(): void {
    const lines = state.lines.map((line) => ({ ...line, text: state.getPrintedText(line) }));
    exporter.printPage(`${exporter.programName}.BAS`, formatProgram(lines));
  }

  const renderFontButton = (label: string, title: string, offset: number) => (
    <button
      aria-label={`${label}: ${title}`}
      title={title}
      onClick={() => changeFontSize(app, offset)}
    >
      {label}
    </button>
  );
  return (
    <div class="row compact listing-toolbar">
      <button onClick={() => state.addLine()}>{messages.addLine}</button>
      <span class="hint">{messages.editLineHint}</span>
      {renderFontButton("A−", messages.decreaseFontSize, -1)}
      {renderFontButton("A+", messages.increaseFontSize, 1)}
      <button onClick={printListing}>{messages.print}</button>
      {state.baseGame.value && (
        <label>
          <input
            type="checkbox"
            checked={state.shouldPrintDeal.value}
            onChange={({ currentTarget }) => (state.shouldPrintDeal.value = currentTarget.checked)}
          />
          {messages.withCurrentDeal}
        </label>
      )}
    </div>
  );
}
