import { type ReadonlySignal, signal } from "@preact/signals-core";
import type { ParseResult, ValidationError } from "../i18n/errors.ts";
import { type Rom, ROM_1989 } from "../rom/rom.ts";

/** The values and errors of rom.toml. A file with errors takes effect only after `ignoreErrors`. */
export class RomConfig {
  readonly #fileRom = signal<Rom>(ROM_1989);
  readonly fileRom: ReadonlySignal<Rom> = this.#fileRom;
  #invalidFile: ParseResult<Rom> | undefined;

  get errors(): readonly ValidationError[] {
    return this.#invalidFile?.errors ?? [];
  }

  /** If `file` has errors, `fallbackRom` stays in effect. */
  setFile(file: ParseResult<Rom>, fallbackRom = this.#fileRom.value): void {
    this.#invalidFile = file.errors.length > 0 ? file : undefined;
    this.#fileRom.value = this.#invalidFile ? fallbackRom : file.value;
  }

  /** Applies the valid values of a file that has errors. */
  ignoreErrors(): void {
    if (this.#invalidFile) this.setFile({ value: this.#invalidFile.value, errors: [] });
  }
}
