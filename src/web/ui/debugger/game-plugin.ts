import type { Signal } from "@preact/signals";
import type { ComponentType } from "preact";
import type { Inspection } from "../../../basic/program.ts";
import type { Catalog } from "../../../i18n/messages.ts";

/** Optional debugger features for one game's listing. */
export interface GamePlugin {
  /** The arrays that reveal hidden cards. The variable list omits them. */
  readonly secretArrayNames: readonly string[];
  readonly Inspector: ComponentType<InspectorProps>;
  getLineExplanations(messages: Catalog): Readonly<Record<number, string>>;
}

export interface InspectorProps {
  readonly lineNumber: number | undefined;
  readonly inspection: Inspection;
  readonly previousInspection: Inspection;
  readonly areSecretsVisible: Signal<boolean>;
}
