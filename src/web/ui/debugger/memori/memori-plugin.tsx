import { clsx } from "clsx";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Inspection } from "../../../../basic/program.ts";
import { formatSymbolLabel } from "../../../../games/cards/labels.ts";
import { getPhase } from "../../../../games/memori/view.ts";
import { Glyph } from "../../common/glyph.tsx";
import { useApp, useCatalog } from "../../common/hooks.ts";
import type { GamePlugin, InspectorProps } from "../game-plugin.ts";
import { PhaseDiagram } from "./phase-diagram.tsx";
import { SimulationDialog } from "./simulation-dialog.tsx";

/** An edited program can dimension TABLE far beyond what the screen holds. */
const MAX_BOX_COUNT = 120;

export const MEMORI_PLUGIN: GamePlugin = {
  secretArrayNames: ["TABLE", "FACE"],
  Inspector: MemoriInspector,
  getLineExplanations: (messages) => messages.lineExplanations,
};

function MemoriInspector(props: InspectorProps) {
  const { lineNumber, inspection, areSecretsVisible } = props;
  const { gameManager, router } = useApp();
  const { classroom, experiment } = useCatalog();
  const [isDialogOpen, setIsDialogOpen] = useState(false);
  const [instance, rom] = [gameManager.instance.value, router.rom.value];
  const isTableVisible = areSecretsVisible.value;
  useLayoutEffect(() => {
    if (isTableVisible) instance?.markAssisted();
  }, [instance, isTableVisible]);
  const { callStack } = inspection;
  const phase = lineNumber === undefined ? undefined : getPhase({ line: lineNumber, callStack });
  return (
    <>
      <div class="row">
        <button
          aria-pressed={isTableVisible}
          onClick={() => (areSecretsVisible.value = !isTableVisible)}
        >
          {classroom.showTableArray}
        </button>
        <button onClick={() => setIsDialogOpen(true)}>{experiment.title(rom.sessions)}</button>
      </div>
      {isTableVisible && <TableArray {...props} />}
      <PhaseDiagram currentPhase={phase} />
      {isDialogOpen && <SimulationDialog rom={rom} onClose={() => setIsDialogOpen(false)} />}
    </>
  );
}

/** Lays out TABLE like the boxes on screen, each with its index, its symbol and its FACE value. */
function TableArray({ inspection, previousInspection }: InspectorProps) {
  const messages = useCatalog();
  const { arrays, variables } = inspection;
  const boxCount = Math.min(arrays.TABLE?.values.length ?? 0, MAX_BOX_COUNT);

  function renderBox(index: number) {
    const getElement = (name: string, source: Inspection = inspection) =>
      source.arrays[name]?.values[index];
    const hasChanged = (name: string) => getElement(name) !== getElement(name, previousInspection);
    const symbolCode = Math.abs(Math.trunc(Number(getElement("TABLE")))) || 0;
    const className = clsx(`face-${getElement("FACE")}`, {
      changed: hasChanged("TABLE") || hasChanged("FACE"),
      current: index === variables.BOX,
    });
    return (
      <li class={className}>
        <small>{index}</small>
        <Glyph code={symbolCode} />
        <span class="visually-hidden">: {formatSymbolLabel(symbolCode, messages)}</span>
      </li>
    );
  }

  return (
    <ol
      class="table-array"
      aria-label="TABLE()"
      style={{ "--column-count": Number(variables.WIDE) || 8 }}
    >
      {Array.from({ length: boxCount }, (_, index) => renderBox(index))}
    </ol>
  );
}
