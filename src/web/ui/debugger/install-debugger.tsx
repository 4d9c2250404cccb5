import { effect, untracked } from "@preact/signals";
import { clsx } from "clsx";
import { useLayoutEffect } from "preact/hooks";
import type { App } from "../../bootstrap/app.ts";
import { readSessionItem, writeSessionItem } from "../../storage/session-storage.ts";
import { useApp, useBodyClass, useCatalog } from "../common/hooks.ts";
import { install as installDialogs } from "../dialogs/install-dialogs.tsx";
import { createDebuggerState, type DebuggerState, useDebugger } from "./debugger-state.ts";
import { Explanation } from "./explanation.tsx";
import { Listing } from "./listing.tsx";
import { createShortcuts, ExecutionToolbar, ListingToolbar } from "./toolbars.tsx";
import { Variables } from "./variables.tsx";
import "./debugger.css";

export function install(app: App): DebuggerState {
  app.installOnce(installDialogs);
  const state = app.installOnce(createDebuggerState);
  const shortcuts = createShortcuts(app, state);
  effect(() => void (app.ui.debuggerShortcuts.value = state.isOpen.value ? shortcuts : undefined));
  app.ui.mountComponent("classroom", DebuggerPanel);
  persistDebugger(app, state);
  return state;
}

export function DebuggerPanel() {
  const { gameManager, settings } = useApp();
  const { snapshot, plugin, lineDraft, areSecretsVisible } = useDebugger();
  const messages = useCatalog().classroom;
  const isAttached = gameManager.debugger.value !== undefined;
  const Inspector = plugin.value?.Inspector;
  const fontSizePx = settings.value.typeSize;
  useBodyClass("has-debugger", isAttached);
  useBodyClass("has-plugin", isAttached && Inspector !== undefined);
  useLayoutEffect(() => {
    document.body.style.setProperty("--preferred-font-size", `${fontSizePx / 16}rem`);
  }, [fontSizePx]);
  if (!snapshot.value) return null;
  return (
    <div class="debugger">
      <div class={clsx("program-panel", { editing: lineDraft.value })}>
        <ExecutionToolbar />
        <Explanation />
        <Listing />
        <ListingToolbar />
      </div>
      <div class="inspectors">
        <section class="inspector" aria-label={messages.variables} tabIndex={0}>
          <Variables />
        </section>
        {Inspector && (
          <div class="inspector plugin-inspector">
            <Inspector {...snapshot.value} areSecretsVisible={areSecretsVisible} />
          </div>
        )}
      </div>
    </div>
  );
}

import * as v from "valibot";

/** The keys are stored, and must not change. */
const recordSchema = v.object({
  id: v.string(),
  breakpoints: v.array(v.number()),
  // JSON serializes Infinity as null.
  speed: v.nullable(v.number(), Infinity),
  stoppedAt: v.optional(v.number()),
});

/** Preserves the breakpoints, the speed and the stopped step across a reload. */
export function persistDebugger({ gameManager }: App, { snapshot }: DebuggerState): void {
  addEventListener("pagehide", () => {
    if (!snapshot.value) return writeSessionItem("debugger");
    const { controller, history } = snapshot.value;
    const record = {
      id: gameManager.state.value?.id,
      breakpoints: [...controller.breakpoints],
      speed: controller.linesPerSecond,
      stoppedAt: controller.isStopped ? history.current.step : undefined,
    };
    writeSessionItem("debugger", JSON.stringify(record));
  });

  const jsonSchema = v.pipe(v.string(), v.parseJson(), recordSchema);
  const parseResult = v.safeParse(jsonSchema, readSessionItem("debugger"));
  let pendingRecord = parseResult.success ? parseResult.output : undefined;
  effect(() => {
    const controller = pendingRecord && snapshot.value?.controller;
    if (!controller || !pendingRecord) return;
    const { id, breakpoints, speed, stoppedAt } = pendingRecord;
    pendingRecord = undefined;
    untracked(() => {
      if (id !== gameManager.state.value?.id) return;
      if (stoppedAt === undefined) controller.run();
      else controller.runToStep(stoppedAt);
      for (const lineNumber of breakpoints) controller.toggleBreakpoint(lineNumber);
      controller.linesPerSecond = speed;
    });
  });
}
