import { clsx } from "clsx";
import { useState } from "preact/hooks";
import type { ArrayView, Value } from "../../../basic/program.ts";
import { useCatalog } from "../common/hooks.ts";
import { useDebugger, useSnapshot } from "./debugger-state.ts";

const INITIAL_ELEMENT_COUNT = 200;
const MAX_STACK_FRAME_COUNT = 6;

export function Variables() {
  const messages = useCatalog().classroom;
  const { secretArrayNames = [] } = useDebugger().plugin.value ?? {};
  const { inspection, previousInspection } = useSnapshot();
  const { variables, arrays, callStack } = inspection;
  const visibleArrays = Object.entries(arrays).filter(([name]) => !secretArrayNames.includes(name));
  const stackPrefix = callStack.length > MAX_STACK_FRAME_COUNT ? "… › " : "";
  return (
    <>
      <dl class="variables" translate={false}>
        {Object.entries(variables).map(([name, value]) => (
          <Variable
            key={name}
            name={name}
            value={value}
            previousValue={previousInspection.variables[name]}
          />
        ))}
        <div class="call-stack">
          <dt>{messages.callStack}</dt>
          <dd>{stackPrefix + callStack.slice(-MAX_STACK_FRAME_COUNT).join(" › ") || "–"}</dd>
        </div>
      </dl>
      {visibleArrays.map(([name, array]) => (
        <ArrayVariable
          key={name}
          name={name}
          value={array}
          previousValue={previousInspection.arrays[name]}
        />
      ))}
    </>
  );
}

interface VariableProps<Type> {
  readonly name: string;
  readonly value: Type;
  readonly previousValue?: Type;
}

function Variable({ name, value, previousValue }: VariableProps<Value>) {
  const messages = useCatalog().classroom;
  const hasChanged = value !== (previousValue ?? (typeof value === "string" ? "" : 0));
  const literal = formatLiteral(value);
  const isWide = typeof value === "string" || name.length + literal.length > 12;
  return (
    <div class={clsx({ changed: hasChanged, "double-width": isWide })}>
      <dt>{name}</dt>
      <dd>
        {literal}
        {hasChanged && <span class="visually-hidden">{` (${messages.variableChanged})`}</span>}
      </dd>
    </div>
  );
}

function ArrayVariable({ name, value, previousValue }: VariableProps<ArrayView>) {
  const { bounds, values } = value;
  const messages = useCatalog().savedGames;
  const [visibleCount, setVisibleCount] = useState(0);
  return (
    <details
      onToggle={(event) => setVisibleCount(event.currentTarget.open ? INITIAL_ELEMENT_COUNT : 0)}
    >
      <summary translate={false}>{`${name}(${bounds.join()})`}</summary>
      <dl class="variables" translate={false}>
        {Array.from({ length: Math.min(visibleCount, values.length) }, (_, index) => (
          <Variable
            name={formatSubscripts(index, bounds)}
            value={values[index] ?? 0}
            previousValue={previousValue?.values[index]}
          />
        ))}
      </dl>
      {values.length > visibleCount && (
        <button onClick={() => setVisibleCount(4 * visibleCount)}>{messages.showMore}</button>
      )}
    </details>
  );
}

/** Formats `value` as a BASIC literal, with CHR$ for control characters. */
function formatLiteral(value: Value): string {
  if (typeof value === "number") {
    const isSingleFraction = Math.fround(value) === value && !Number.isInteger(value);
    return String(isSingleFraction ? Number(value.toPrecision(7)) : value);
  }
  return (value.match(/\p{Cc}|\P{Cc}+/gu) ?? [""])
    .map((segment) =>
      segment && segment < " " ? `CHR$(${segment.charCodeAt(0)})` : `"${segment}"`,
    )
    .join("+");
}

/** Converts a row-major `index` to its subscripts, such as "(1,2)". */
function formatSubscripts(index: number, bounds: readonly number[]): string {
  const subscripts = bounds.map((bound, dimension) => {
    const stride = bounds
      .slice(dimension + 1)
      .reduce((size, innerBound) => size * (innerBound + 1), 1);
    return Math.floor(index / stride) % (bound + 1);
  });
  return `(${subscripts.join()})`;
}
