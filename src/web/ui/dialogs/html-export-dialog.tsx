import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { UrlParams } from "../../../app/url-params.ts";
import { LANGUAGE_NAMES } from "../../../i18n/languages.ts";
import { buildSingleFile } from "../../export/single-file.ts";
import { Dialog } from "../common/dialog.tsx";
import { useApp, useCatalog } from "../common/hooks.ts";
import { useExporter } from "./exporter.tsx";

const getFileName = ({ game = "memori", deal }: UrlParams): string =>
  deal === undefined ? `${game}.html` : `${game}-${deal}.html`;

/** Downloads the single-file build on opening, and again on request with other options. */
export function HtmlExportDialog() {
  const { router, gameManager } = useApp();
  const exporter = useExporter();
  const { htmlExport: messages, page, language, romFile } = useCatalog();
  const urlParams = router.urlParams.value;
  const currentDeal = gameManager.state.value?.config.deal;
  const hasView = urlParams.view !== undefined;
  const [options, setOptions] = useState({ deal: urlParams.deal !== undefined, view: hasView });
  const [result, setResult] = useState<{ savedParams?: UrlParams; errorMessage?: string }>();
  const latestRequest = useRef<UrlParams>(undefined);

  async function exportHtml(): Promise<void> {
    const request = (latestRequest.current = {
      ...urlParams,
      lang: language,
      deal: options.deal ? (currentDeal ?? urlParams.deal) : undefined,
      view: options.view ? urlParams.view : undefined,
      best: options.deal ? urlParams.best : undefined,
      // The file is meant for distribution, so it omits the players' names.
      players: undefined,
    });
    setResult(undefined);
    try {
      const html = await buildSingleFile(router.rom.value, request, romFile);
      if (latestRequest.current !== request) return;
      exporter.downloadFile(getFileName(request), html);
      setResult({ savedParams: request });
    } catch (error) {
      if (latestRequest.current !== request) return;
      setResult({ errorMessage: error instanceof Error ? error.message : String(error) });
    }
  }
  useLayoutEffect(() => void exportHtml(), []);

  const renderCheckbox = (name: keyof typeof options, isEnabled: boolean) => (
    <label class="row">
      <input
        type="checkbox"
        checked={options[name]}
        disabled={!isEnabled}
        onChange={({ currentTarget }) => setOptions({ ...options, [name]: currentTarget.checked })}
      />
      {messages.options[name]}
    </label>
  );
  const formatSuccess = (savedParams: UrlParams) =>
    [
      messages.saved(getFileName(savedParams), LANGUAGE_NAMES[savedParams.lang ?? language]),
      savedParams.deal === undefined ? messages.randomDeal : messages.fixedDeal(savedParams.deal),
      ...(savedParams.view ? [messages.fixedView] : []),
    ].join(" ");

  const footer = <button onClick={() => void exportHtml()}>{messages.saveAgain}</button>;
  return (
    <Dialog title={page.handout} footer={footer}>
      <div class="html-export">
        <p aria-live="polite">
          {result ? result.savedParams && formatSuccess(result.savedParams) : messages.saving}
        </p>
        {result?.errorMessage !== undefined && (
          <div class="alert" role="alert">
            <p>{messages.failed(result.errorMessage)}</p>
          </div>
        )}
        <p class="hint">{messages.description}</p>
        {renderCheckbox("deal", currentDeal !== undefined)}
        {renderCheckbox("view", hasView)}
      </div>
    </Dialog>
  );
}
