import { useMemo, useState } from "preact/hooks";
import { formatSymbolLabel } from "../../../games/cards/labels.ts";
import { SYMBOL_SETS } from "../../../rom/presets.ts";
import { parseRomValue } from "../../../rom/values.ts";
import { ErrorList } from "../common/error-list.tsx";
import { Glyph } from "../common/glyph.tsx";
import { useCatalog } from "../common/hooks.ts";
import { RomField, type RomForm } from "./rom-form.tsx";

const PRESET_NAMES = ["pictures", "alphabet", "digits", "small"] as const;
const SYMBOL_CODES = Array.from({ length: 256 }, (_, index) => index + 1);

export function SymbolPicker({ form }: { form: RomForm }) {
  const catalog = useCatalog();
  const messages = catalog.editor;
  const { symbols } = form.rom;
  const previewLabel = symbols.map((code) => formatSymbolLabel(code, catalog)).join("; ");
  return (
    <section class="symbol-picker">
      <RomField form={form} romKey="symbols" />
      <div class="row">
        <span class="hint">{messages.presetsLabel}</span>
        {PRESET_NAMES.map((name) => (
          <button onClick={() => form.setText("symbols", String(SYMBOL_SETS[name]))}>
            {messages.symbolSets[name]}
          </button>
        ))}
        <span class="hint symbol-count">{messages.selectedCount(symbols.length)}</span>
      </div>
      <div class="symbol-preview" role="img" aria-label={previewLabel || messages.selectedCount(0)}>
        {symbols.map((code) => (
          <Glyph code={code} />
        ))}
      </div>
      <SymbolChart form={form} />
      {/* Placed below the chart, so that a new error does not shift the chart under the pointer. */}
      <ErrorList errors={form.getErrors("symbols")} />
    </section>
  );
}

const isInvalidSymbol = (token: string): boolean =>
  /[^[\]"]/.test(token) && !parseRomValue("symbols", token).value.symbols?.length;

/** A single tab stop, with a roving tabindex. */
function SymbolChart({ form }: { form: RomForm }) {
  const catalog = useCatalog();
  const { symbols } = form.rom;
  const [focusedCode, setFocusedCode] = useState(1);

  function handleClick({ target }: MouseEvent): void {
    const code = Number((target as Element).closest("button")?.value);
    if (!code) return;
    const otherSymbols = symbols.filter((symbol) => symbol !== code);
    const newSymbols = symbols.includes(code) ? otherSymbols : [...symbols, code];
    // Invalid tokens stay in the field, so that their errors remain visible.
    const tokens = form.isValid("symbols") ? [] : form.getText("symbols").split(/[,\s]+/);
    form.setText("symbols", String([...newSymbols, ...tokens.filter(isInvalidSymbol)]));
  }

  function handleKeyDown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const buttons = [...event.currentTarget.querySelectorAll("button")];
    const index = buttons.findIndex((button) => button === event.target);
    const columnCount = buttons.filter(
      ({ offsetTop }) => offsetTop === buttons[0]?.offsetTop,
    ).length;
    const targetIndex = {
      ArrowLeft: index - 1,
      ArrowRight: index + 1,
      ArrowUp: index - columnCount,
      ArrowDown: index + columnCount,
      Home: 0,
      End: buttons.length - 1,
    }[event.key];
    if (targetIndex === undefined) return;
    event.preventDefault();
    buttons[targetIndex]?.focus();
  }

  const renderCell = (code: number) => (
    <button
      value={code}
      aria-label={formatSymbolLabel(code, catalog)}
      aria-pressed={symbols.includes(code)}
      tabIndex={code === focusedCode ? 0 : -1}
      onFocus={() => setFocusedCode(code)}
    >
      <Glyph code={code} />
      {code}
    </button>
  );
  return (
    <div
      class="character-chart"
      role="group"
      aria-label={catalog.editor.symbolChart}
      onClick={handleClick}
      onKeyDown={handleKeyDown}
    >
      {useMemo(() => SYMBOL_CODES.map(renderCell), [String(symbols), focusedCode, catalog])}
    </div>
  );
}
