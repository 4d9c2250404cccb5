import { useEffect, useState } from "preact/hooks";
import { MEMORY_SIZES } from "../../../../games/cards/computer-player.ts";
import { DIFFICULTIES } from "../../../../games/cards/players.ts";
import { type SessionCounts, simulateDeals } from "../../../../games/cards/statistics.ts";
import { dealTable } from "../../../../games/memori/memori.ts";
import { formatNumber } from "../../../../i18n/languages.ts";
import type { Rom } from "../../../../rom/rom.ts";
import { Dialog } from "../../common/dialog.tsx";
import { useCatalog } from "../../common/hooks.ts";

const DEAL_COUNT = 1000;
const TIME_SLICE_MS = 25;

/** Shows how many sessions the computer player needs at each difficulty. */
export function SimulationDialog({ rom, onClose }: { rom: Rom; onClose: () => void }) {
  const { experiment: messages, language } = useCatalog();
  const [runIndex, setRunIndex] = useState(0);
  const results = useSimulation(rom, runIndex);
  const maxSessionCount = Math.max(
    0,
    ...results.flatMap(({ forgetful, average }) => [forgetful, average]),
  );

  function formatSummary(sessionCounts: number[]): string {
    const mean = sessionCounts.reduce((sum, count) => sum + count) / DEAL_COUNT;
    const winRate = sessionCounts.filter((count) => count <= rom.sessions).length / DEAL_COUNT;
    return messages.summary(
      formatNumber(mean, language, { minimumFractionDigits: 1, maximumFractionDigits: 1 }),
      Math.min(...sessionCounts),
      Math.max(...sessionCounts),
      formatNumber(winRate, language, { style: "percent", maximumFractionDigits: 1 }),
    );
  }

  const footer = <button onClick={() => setRunIndex(runIndex + 1)}>{messages.rerun}</button>;
  return (
    <Dialog title={messages.title(rom.sessions)} onClose={onClose} footer={footer}>
      <div class="simulation" aria-busy={results.length === 0}>
        <p class="hint">{messages.description(DEAL_COUNT, rom.symbols.length)}</p>
        {DIFFICULTIES.map((difficulty) => {
          const sessionCounts = results.map((result) => result[difficulty]);
          const memorySize = MEMORY_SIZES[difficulty];
          return (
            <figure>
              <figcaption>
                <strong>
                  {memorySize < Infinity
                    ? messages.limitedMemory(memorySize)
                    : messages.unlimitedMemory}
                </strong>
                {results.length > 0 && formatSummary(sessionCounts)}
              </figcaption>
              <Histogram values={sessionCounts} maxValue={maxSessionCount} limit={rom.sessions} />
            </figure>
          );
        })}
      </div>
    </Dialog>
  );
}

/** Simulates in time slices, again for each `runIndex`. Returns an empty array until it finishes. */
function useSimulation(rom: Rom, runIndex: number): readonly SessionCounts[] {
  const messages = useCatalog();
  const [lastRun, setLastRun] = useState<{ runIndex: number; results: SessionCounts[] }>();
  useEffect(() => {
    const seed = Math.floor(Math.random() * 2 ** 24);
    const simulation = simulateDeals((deal) => dealTable(rom, deal, messages), DEAL_COUNT, seed);
    const results: SessionCounts[] = [];
    let timer = setTimeout(function runTimeSlice() {
      const deadlineMs = performance.now() + TIME_SLICE_MS;
      while (performance.now() < deadlineMs) {
        const iteration = simulation.next();
        if (iteration.done) return setLastRun({ runIndex, results });
        results.push(iteration.value);
      }
      timer = setTimeout(runTimeSlice);
    });
    return () => clearTimeout(timer);
  }, [rom, runIndex]);
  return lastRun?.runIndex === runIndex ? lastRun.results : [];
}

interface HistogramProps {
  /** The session count of each simulated game. */
  readonly values: readonly number[];
  /** The maximum across all histograms, so that they share one x axis. */
  readonly maxValue: number;
  readonly limit: number;
}

const BASELINE_PX = 100;
const MAX_BAR_HEIGHT_PX = 78;
const AXIS_TOP_PX = BASELINE_PX - MAX_BAR_HEIGHT_PX;
const LEFT_MARGIN_PERCENT = 7;

/** x coordinates are percentages, so the chart fills any width without scaling its text. */
function Histogram({ values, maxValue, limit }: HistogramProps) {
  const messages = useCatalog().experiment;
  if (values.length === 0) return <svg aria-hidden="true" />;

  // A `limit` far above `maxValue` would compress the bars, so its marker is clamped to the axis.
  const axisMax = 1.08 * Math.max(maxValue, Math.min(limit, 3 * maxValue)) + 1;
  const unitPercent = (100 - LEFT_MARGIN_PERCENT) / axisMax;
  const barWidth = `${0.9 * unitPercent}%`;
  const toX = (value: number) => `${LEFT_MARGIN_PERCENT + unitPercent * value}%`;
  const frequencies = new Map<number, number>();
  for (const value of values) frequencies.set(value, (frequencies.get(value) ?? 0) + 1);
  const maxFrequency = Math.max(...frequencies.values());
  const toHeight = (frequency: number) => (MAX_BAR_HEIGHT_PX * frequency) / maxFrequency;
  const tickInterval =
    [1, 2, 5, 10, 20, 50, 100].find((interval) => axisMax / interval <= 8) ?? 200;
  const tickCount = Math.floor((0.96 * axisMax) / tickInterval);
  const ticks = Array.from({ length: tickCount }, (_, index) => (index + 1) * tickInterval);
  const markerValue = Math.min(limit + 0.5, 0.998 * axisMax);
  const markerX = toX(markerValue);
  const isLabelOnLeft = markerValue > 0.7 * axisMax;

  return (
    <svg role="img" aria-label={`${messages.xAxisLabel}, ${messages.limitLabel(limit)}`}>
      {Array.from(frequencies, ([value, frequency]) => {
        const height = Math.max(1, toHeight(frequency));
        const bounds = { x: toX(value - 0.45), y: BASELINE_PX - height, width: barWidth, height };
        return <rect class={value <= limit ? "won" : "lost"} {...bounds} />;
      })}
      <line class="axis" x1={toX(0)} x2="100%" y1={BASELINE_PX} y2={BASELINE_PX} />
      <line class="axis" x1={toX(0)} x2={toX(0)} y1={AXIS_TOP_PX} y2={BASELINE_PX} />
      <text x="0" y="12">
        {messages.yAxisLabel}
      </text>
      {[0, maxFrequency].map((frequency) => (
        <text x={toX(0)} dx="-4" y={BASELINE_PX + 5 - toHeight(frequency)} text-anchor="end">
          {frequency}
        </text>
      ))}
      <text x="100%" y={BASELINE_PX + 33} text-anchor="end">
        {messages.xAxisLabel}
      </text>
      {ticks.map((tick) => (
        <text x={toX(tick)} y={BASELINE_PX + 17} text-anchor="middle">
          {tick}
        </text>
      ))}
      <line class="limit" x1={markerX} x2={markerX} y1="0" y2={BASELINE_PX} />
      <text
        class="limit"
        x={markerX}
        dx={isLabelOnLeft ? -6 : 6}
        y="13"
        text-anchor={isLabelOnLeft ? "end" : "start"}
      >
        {messages.limitLabel(limit)}
        {limit > axisMax && " →"}
      </text>
    </svg>
  );
}
