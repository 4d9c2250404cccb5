import { signal } from "@preact/signals";
import type { App } from "../../bootstrap/app.ts";
import { Dialog } from "../common/dialog.tsx";
import { useCatalog } from "../common/hooks.ts";
import { ResultsPanel } from "../results/results-panel.tsx";
import { RomEditor } from "../rom-editor/rom-editor.tsx";
import { BlockedExportDialog, createExporter } from "./exporter.tsx";
import { HtmlExportDialog } from "./html-export-dialog.tsx";
import { SavedGamesDialog } from "./saved-games-dialog.tsx";
import "./dialogs.css";

export function install(app: App): { saveProgram(name: string): void } {
  const { openDialog } = app.ui;
  const romEdits = signal({});
  app.ui.mountComponent("results", ResultsPanel);
  app.ui.mountComponent("dialogs", () => (
    <>
      {openDialog.value === "editor" && <RomEditor edits={romEdits} />}
      {openDialog.value === "saves" && <SavedGamesDialog />}
      {openDialog.value === "handout" && <HtmlExportDialog />}
      {openDialog.value === "about" && <AboutDialog />}
      <BlockedExportDialog />
    </>
  ));
  return { saveProgram: (name) => app.installOnce(createExporter).downloadProgram(name) };
}

const renderItem = (text: string) => <li>{text}</li>;

export function AboutDialog() {
  const { about, page } = useCatalog();
  return (
    <Dialog title={page.about}>
      <div class="about">
        <p>{about.article}</p>
        <p>{about.reconstruction}</p>
        <h3>{about.documentedHeading}</h3>
        <ul>{about.documentedFacts.map(renderItem)}</ul>
        <h3>{about.additionsHeading}</h3>
        <ul>{about.additions.map(renderItem)}</ul>
        <h3>Memorama</h3>
        <p>{about.memorama}</p>
        <p class="hint">{`${about.font} ${about.translationNotice}`}</p>
      </div>
    </Dialog>
  );
}
