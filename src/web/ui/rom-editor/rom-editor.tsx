import type { Signal } from "@preact/signals";
import { useRef, useState } from "preact/hooks";
import { isRomCompatible } from "../../../app/lookup-keys.ts";
import { serializeRom } from "../../../rom/file.ts";
import { formatRomValue, getChangedKeys, type Rom, ROM_1989, ROM_KEYS } from "../../../rom/rom.ts";
import { importFile } from "../../input/files.ts";
import { focusGame } from "../../input/focus.ts";
import { Dialog } from "../common/dialog.tsx";
import { ErrorList } from "../common/error-list.tsx";
import { useApp, useCatalog } from "../common/hooks.ts";
import { type CopiedLink, copyLink, selectFieldText, useExporter } from "../dialogs/exporter.tsx";
import { createRomForm, type RomEdits, ValueFields } from "./rom-form.tsx";
import { SymbolPicker } from "./symbol-picker.tsx";

/** Close discards `edits`. Escape, which is easy to press by accident, preserves them. */
export function RomEditor({ edits }: { edits: Signal<RomEdits> }) {
  const { gameManager, router, ui } = useApp();
  const messages = useCatalog().editor;
  const formRef = useRef<HTMLDivElement>(null);
  const form = createRomForm(router.rom.value, edits);
  const rom = form.isValid(...ROM_KEYS) ? form.rom : undefined;

  function discardEdits(): void {
    ui.openDialog.value = undefined;
    edits.value = {};
  }

  function restoreDefaults(): void {
    edits.value = Object.fromEntries(ROM_KEYS.map((key) => [key, formatRomValue(ROM_1989, key)]));
  }

  function applyEdits(): void {
    if (!rom) return formRef.current?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
    discardEdits();
    void router.startAndDispatch({ kind: "setRom", rom }).then(focusGame);
  }

  function handleKeyDown(event: KeyboardEvent): void {
    const { key, target } = event;
    if (key !== "Enter" || !(target instanceof HTMLInputElement) || target.readOnly) return;
    event.preventDefault();
    applyEdits();
  }

  function formatPendingChanges(): string | undefined {
    const config = gameManager.state.value?.config;
    if (!config || !rom || getChangedKeys(router.rom.value, rom).length === 0) return undefined;
    const isCompatible = isRomCompatible({ ...config, source: gameManager.source.value }, rom);
    return `${messages.pendingChanges} ${isCompatible ? messages.preservesGame : messages.restartsGame}`;
  }

  const footer = (
    <>
      <button onClick={restoreDefaults}>{messages.restoreDefaults}</button>
      <p class="hint">{messages.defaultSymbolsNotice}</p>
      <p class="hint footer-status">{formatPendingChanges()}</p>
    </>
  );
  const submitButton = (
    <button class="primary" aria-disabled={!rom} onClick={applyEdits}>
      {messages.apply}
    </button>
  );
  return (
    <Dialog
      title={messages.title}
      footer={footer}
      submitButton={submitButton}
      onCloseClick={discardEdits}
    >
      <div ref={formRef} class="rom-editor" onKeyDown={handleKeyDown}>
        <ValueFields form={form} />
        <SymbolPicker form={form} />
        <FileActions rom={rom} onImport={() => (edits.value = {})} />
      </div>
    </Dialog>
  );
}

/** Imports and exports a ROM. `rom` is unset while the form has errors, which disables export. */
function FileActions({ rom, onImport }: { rom?: Rom; onImport: () => void }) {
  const app = useApp();
  const exporter = useExporter();
  const { editor: messages, romFile } = useCatalog();
  const fileInputRef = useRef<HTMLInputElement>(null);
  const [copiedLink, setCopiedLink] = useState<CopiedLink & { stateKey: string }>();
  // The copied link is hidden once the ROM or the game changes.
  const stateKey = JSON.stringify([rom, app.gameManager.state.value?.id]);

  function handleFileChange({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const file = input.files?.[0];
    if (file) void importFile(app, file).then((isValid) => isValid && onImport());
    // Otherwise selecting the same file again would fire no change event.
    input.value = "";
  }

  const downloadRom = (validRom: Rom) =>
    exporter.downloadFile("rom.toml", serializeRom(validRom, romFile));
  const copyRomLink = async (validRom: Rom) =>
    setCopiedLink({ ...(await copyLink(exporter.createShareParams(validRom))), stateKey });
  const renderExportButton = (label: string, exportRom: (validRom: Rom) => unknown) => (
    <button disabled={!rom} onClick={() => rom && exportRom(rom)}>
      {label}
    </button>
  );

  return (
    <section class="file-actions">
      <div class="row">
        <input ref={fileInputRef} type="file" hidden onChange={handleFileChange} />
        <button onClick={() => fileInputRef.current?.click()}>{messages.openFile}</button>
        {renderExportButton(messages.downloadRom, downloadRom)}
        {renderExportButton(messages.downloadBas, () => exporter.downloadProgram("", rom))}
        {renderExportButton(messages.copyLink, copyRomLink)}
      </div>
      <ErrorList errors={app.notifications.byTopic.value.get("importedFile")?.errors ?? []} />
      <div aria-live="polite">
        {copiedLink?.stateKey === stateKey && (
          <>
            <p class="hint">{messages[copiedLink.status]}</p>
            <input
              readOnly
              aria-label={messages.linkLabel}
              value={copiedLink.url}
              onFocus={selectFieldText}
            />
          </>
        )}
      </div>
    </section>
  );
}
