import type { Signal } from "@preact/signals";
import { GAMES } from "../../../games/registry.ts";
import { getWorstCaseSessionCount, MACHINE_SPEEDS } from "../../../rom/presets.ts";
import {
  formatPauseSeconds,
  formatRomValue,
  type Rom,
  ROM_KEYS,
  type RomKey,
} from "../../../rom/rom.ts";
import { parseRomValue } from "../../../rom/values.ts";
import { getBeepTone } from "../../audio/speaker.ts";
import { ErrorList, type FieldError } from "../common/error-list.tsx";
import { useApp, useCatalog } from "../common/hooks.ts";

/** The unvalidated text of the fields that the user has changed. */
export type RomEdits = Readonly<Partial<Record<RomKey, string>>>;

export type RomForm = ReturnType<typeof createRomForm>;

/** Parses `edits` over `baseRom`. The form's `rom` is complete only if no field has an error. */
export function createRomForm(baseRom: Rom, edits: Signal<RomEdits>) {
  const getText = (key: RomKey) => edits.value[key] ?? formatRomValue(baseRom, key);
  const setText = (key: RomKey, text: string) => (edits.value = { ...edits.value, [key]: text });
  const rom: Rom = { ...baseRom };
  const errors = ROM_KEYS.flatMap((romKey): FieldError[] => {
    const parseResult = parseRomValue(romKey, getText(romKey));
    Object.assign(rom, parseResult.value);
    return parseResult.errors.map((error) => ({ ...error, romKey }));
  });
  const getErrors = (...keys: RomKey[]) =>
    keys.flatMap((key) => errors.filter(({ romKey }) => romKey === key));
  const isValid = (...keys: RomKey[]) => getErrors(...keys).length === 0;
  return { rom, getText, setText, getErrors, isValid };
}

/** A text input, because `type="number"` would reinterpret 2.500 before `parseRomValue` gets it. */
export const RomField = ({ form, romKey }: { form: RomForm; romKey: RomKey }) => (
  <label class="field">
    {useCatalog().editor.fieldLabels[romKey]}
    <input
      name={romKey}
      inputMode={romKey === "symbols" ? "text" : "numeric"}
      autocomplete="off"
      spellcheck={false}
      aria-invalid={!form.isValid(romKey)}
      value={form.getText(romKey)}
      onInput={({ currentTarget }) => form.setText(romKey, currentTarget.value)}
    />
  </label>
);

const MACHINE_NAMES = ["pc477", "pc8"] as const;

/** The fields for every ROM value except `symbols`. */
export function ValueFields({ form }: { form: RomForm }) {
  const { router, speaker } = useApp();
  const { editor: messages, language } = useCatalog();
  const { rom, setText, getErrors, isValid } = form;
  const machineName = MACHINE_NAMES.find((name) => MACHINE_SPEEDS[name] === rom.loops_per_second);

  function formatLimitWarning(): string | undefined {
    const hasSessionLimit = GAMES[router.gameName.value].gameplayKeys.includes("sessions");
    if (!hasSessionLimit || !isValid("sessions", "symbols")) return undefined;
    const pairCount = rom.symbols.length;
    if (rom.sessions < pairCount) return messages.unwinnableWarning(pairCount);
    const worstCaseCount = getWorstCaseSessionCount(pairCount);
    return rom.sessions < worstCaseCount ? messages.lowLimitWarning(worstCaseCount) : undefined;
  }

  return (
    <div class="value-fields">
      <section>
        <RomField form={form} romKey="sessions" />
        <ErrorList errors={getErrors("sessions")} />
        <p class="warning" aria-live="polite">
          {formatLimitWarning()}
        </p>
      </section>
      <section>
        <RomField form={form} romKey="pause" />
        <label class="field">
          {messages.machine}
          <select
            value={machineName ? MACHINE_SPEEDS[machineName] : ""}
            onChange={({ currentTarget }) => setText("loops_per_second", currentTarget.value)}
          >
            {MACHINE_NAMES.map((name) => (
              <option value={MACHINE_SPEEDS[name]}>{messages.speeds[name]}</option>
            ))}
            {!machineName && <option value="">{messages.customSpeed}</option>}
          </select>
        </label>
        <RomField form={form} romKey="loops_per_second" />
        <ErrorList errors={getErrors("pause", "loops_per_second")} />
        {isValid("pause", "loops_per_second") && (
          <p class="hint">{messages.pauseDuration(formatPauseSeconds(rom, language))}</p>
        )}
      </section>
      <section>
        <label class="field">
          {messages.fieldLabels.edge_beep}
          <input
            type="checkbox"
            checked={rom.edge_beep}
            onChange={({ currentTarget }) => setText("edge_beep", String(currentTarget.checked))}
          />
        </label>
        <RomField form={form} romKey="beep_hz" />
        <RomField form={form} romKey="beep_ms" />
        <ErrorList errors={getErrors("beep_hz", "beep_ms")} />
        <button
          disabled={!isValid("beep_hz", "beep_ms")}
          onClick={() => void speaker.playTone(getBeepTone(rom))}
        >
          {messages.testBeep}
        </button>
      </section>
    </div>
  );
}
