import { clsx } from "clsx";
import type { Phase } from "../../../../games/memori/view.ts";
import { useCatalog } from "../../common/hooks.ts";

const NODE_WIDTH = 100;
const NODE_HEIGHT = 26;

const NODE_POSITIONS: Record<Phase, readonly [x: number, y: number]> = {
  dealing: [2, 2],
  drawing: [132, 2],
  counting: [262, 2],
  choosing: [392, 2],
  results: [2, 52],
  pausing: [132, 52],
  comparing: [262, 52],
  revealing: [392, 52],
};

/** Every phase transition, with the SVG path of its arrow. */
export const ARROWS: readonly (readonly [from: Phase, to: Phase, path: string])[] = [
  ["dealing", "drawing", "M102 15H130"],
  ["drawing", "counting", "M232 15H260"],
  ["counting", "choosing", "M362 15H390"],
  ["choosing", "revealing", "M456 28V50"],
  ["revealing", "choosing", "M428 52V30"],
  ["revealing", "comparing", "M392 65H364"],
  ["comparing", "pausing", "M262 60H234"],
  ["pausing", "comparing", "M232 71H260"],
  ["comparing", "counting", "M326 52V30"],
  ["counting", "results", "M284 28V39H76V50"],
  ["results", "dealing", "M36 52V30"],
];

export function PhaseDiagram({ currentPhase }: { currentPhase?: Phase }) {
  const messages = useCatalog().classroom;
  const label = messages.diagramLabel(currentPhase ? messages.phases[currentPhase] : "–");
  return (
    <svg class="diagram" viewBox="0 0 494 80" role="img" aria-label={label}>
      <marker
        id="arrowhead"
        viewBox="0 0 6 6"
        refX="5"
        refY="3"
        markerWidth="5"
        markerHeight="5"
        orient="auto"
      >
        <polygon points="0,0 6,3 0,6" />
      </marker>
      {ARROWS.map(([, , path]) => (
        <path d={path} marker-end="url(#arrowhead)" />
      ))}
      {Object.entries(NODE_POSITIONS).map(([phase, [x, y]]) => (
        <g class={clsx({ active: phase === currentPhase })} transform={`translate(${x} ${y})`}>
          <rect width={NODE_WIDTH} height={NODE_HEIGHT} rx={NODE_HEIGHT / 2} />
          <text x={NODE_WIDTH / 2} y={18}>
            {messages.phases[phase as Phase]}
          </text>
        </g>
      ))}
    </svg>
  );
}
