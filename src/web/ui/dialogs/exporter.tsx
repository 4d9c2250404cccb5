/** Exports the current game as a download, a printout or a link. */
import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { serializeUrlParams, type UrlParams } from "../../../app/url-params.ts";
import { applyPatch } from "../../../basic/source/lines.ts";
import { formatProgram, serializeProgram } from "../../../basic/source/write.ts";
import { GAMES, getListingGame } from "../../../games/registry.ts";
import type { Rom } from "../../../rom/rom.ts";
import type { App } from "../../bootstrap/app.ts";
import { createAbsoluteUrl } from "../../navigation/history-adapter.ts";
import { Dialog } from "../common/dialog.tsx";
import { useApp, useCatalog } from "../common/hooks.ts";

const OBJECT_URL_LIFETIME_MS = 10_000;
const PRINT_TIMEOUT_MS = 500;

interface BlockedExport {
  readonly reason: "downloadBlocked" | "downloadPossiblyBlocked" | "printBlocked";
  readonly fileName: string;
  readonly text: string;
}

class Exporter {
  /** Set when a sandboxed iframe blocks a download or printing. */
  readonly blockedExport = signal<BlockedExport>();
  readonly #app: App;

  constructor(app: App) {
    this.#app = app;
  }

  get programName(): string {
    const { isStandalone } = this.#app.gameManager.source.value ?? {};
    return isStandalone ? "PROGRAM" : this.#listingGame.title.toUpperCase();
  }

  /** If the download is blocked, `text` is offered for copying in place of `content`. */
  downloadFile(fileName: string, text: string, content: BlobPart = text): void {
    // Given a text MIME type, some browsers append .txt to `fileName`.
    const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: fileName }).click();
    setTimeout(() => URL.revokeObjectURL(href), OBJECT_URL_LIFETIME_MS);
    const reason = detectDownloadBlock();
    if (reason) this.blockedExport.value = { reason, fileName, text };
  }

  /** Downloads a .BAS file. Uses `programName` if `name` has no valid character. */
  downloadProgram(name: string, rom = this.#app.router.rom.value): void {
    const { gameManager, messages } = this.#app;
    const { isStandalone, lines = [] } = gameManager.source.value ?? {};
    const listing = isStandalone ? undefined : this.#listingGame.listing;
    const deal = gameManager.state.value?.config.deal;
    const program = applyPatch(listing?.getLines(rom, deal, messages.value) ?? [], lines);
    const baseName = name.replace(/^.*[\\/:]|\.bas$|[^\p{L}\p{N} _-]/giu, "").trim();
    const fileName = `${baseName.toUpperCase() || this.programName}.BAS`;
    this.downloadFile(fileName, formatProgram(program), serializeProgram(program));
  }

  /** If no `beforeprint` event fires in an iframe, `text` is offered for copying. */
  printPage(fileName: string, text: string): void {
    if (window !== parent) {
      const blockedExport = { reason: "printBlocked", fileName, text } as const;
      const timer = setTimeout(() => (this.blockedExport.value = blockedExport), PRINT_TIMEOUT_MS);
      addEventListener("beforeprint", () => clearTimeout(timer), { once: true });
    }
    print();
  }

  /** Includes every value of `rom`, because another host's rom.toml may differ in any of them. */
  createShareParams(rom: Rom): UrlParams {
    const { gameManager, router, messages } = this.#app;
    const { game, deal } = gameManager.state.value?.config ?? {};
    const { view, program } = router.urlParams.value;
    const { players } = gameManager.instance.value?.summary ?? {};
    return { game, deal, lang: messages.value.language, view, program, players, rom };
  }

  get #listingGame() {
    return GAMES[getListingGame(this.#app.router.gameName.value)];
  }
}

export const createExporter = (app: App): Exporter => new Exporter(app);
export const useExporter = (): Exporter => useApp().installOnce(createExporter);

/** Browsers drop a sandboxed download silently, and hide a cross-origin iframe's attributes. */
function detectDownloadBlock(): BlockedExport["reason"] | undefined {
  for (let frame: Window = window; frame !== frame.parent; frame = frame.parent) {
    if (!frame.frameElement) return "downloadPossiblyBlocked";
    const sandboxFlags = frame.frameElement.getAttribute("sandbox");
    if (sandboxFlags !== null && !/allow-downloads/i.test(sandboxFlags)) return "downloadBlocked";
  }
  return undefined;
}

/** Resolves to whether the clipboard accepted `text`. */
async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

export interface CopiedLink {
  readonly url: string;
  /** A key of `messages.editor`. */
  readonly status: "linkCopied" | "clipboardDenied" | "noPageUrl";
}

/** Copies only the query string if the page has no shareable URL. */
export async function copyLink(urlParams: UrlParams): Promise<CopiedLink> {
  const absoluteUrl = createAbsoluteUrl(urlParams);
  const url = absoluteUrl ?? serializeUrlParams(urlParams);
  const status = (await copyText(url)) ? "linkCopied" : "clipboardDenied";
  return { url, status: absoluteUrl ? status : "noPageUrl" };
}

export const selectFieldText = (event: { currentTarget: { select(): void } }): void =>
  event.currentTarget.select();

/** Offers the text of a blocked download or printout for copying. */
export function BlockedExportDialog() {
  const { router } = useApp();
  const { blockedExport } = useExporter();
  const messages = useCatalog().exportFallback;
  const [copyResult, setCopyResult] = useState<{ text: string; isCopied: boolean }>();
  if (!blockedExport.value) return null;
  const { reason, fileName, text } = blockedExport.value;
  const pageUrl = createAbsoluteUrl(router.urlParams.value);
  const handleCopy = async () => setCopyResult({ text, isCopied: await copyText(text) });
  const footer = (
    <>
      <p class="hint footer-status" aria-live="polite">
        {copyResult?.text === text && messages[copyResult.isCopied ? "copied" : "clipboardDenied"]}
      </p>
      <button onClick={() => void handleCopy()}>{messages.copy}</button>
    </>
  );
  return (
    <Dialog title={fileName} onClose={() => (blockedExport.value = undefined)} footer={footer}>
      <div class="blocked-export">
        <p role="alert">{messages[reason]}</p>
        <textarea
          readOnly
          translate={false}
          aria-label={fileName}
          value={text}
          onFocus={selectFieldText}
        />
        {pageUrl && <p class="hint">{messages.openInNewTab(pageUrl)}</p>}
      </div>
    </Dialog>
  );
}
