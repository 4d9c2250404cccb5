import { useComputed } from "@preact/signals";
import { clsx } from "clsx";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { SourceLine } from "../../../basic/program.ts";
import { formatProgram } from "../../../basic/source/write.ts";
import { getCharacterCode } from "../../../hardware/code-page.ts";
import { useApp, useCatalog } from "../common/hooks.ts";
import { useExporter } from "../dialogs/exporter.tsx";
import { useDebugger, useSnapshot } from "./debugger-state.ts";
import { LineEditor } from "./line-editor.tsx";
import { ListingLine, type ListingLineProps } from "./listing-line.tsx";

/** Each block is a CSS containment unit. A long listing lays out only its visible blocks. */
const LINES_PER_BLOCK = 20;
const LONG_LISTING_LINE_COUNT = 200;

/** preact skips a vnode that it has already rendered, so a step renders only the changed lines. */
const MemoizedLine = (props: ListingLineProps) =>
  useMemo(() => <ListingLine {...props} />, Object.values(props));

export function Listing() {
  const { settings, program } = useApp();
  const state = useDebugger();
  const messages = useCatalog().classroom;
  const { lineNumber, executedLineNumbers, controller, inspection, history } = useSnapshot();
  const failedLineNumber = inspection.error?.line;
  const [draft, scrollRequest] = [state.lineDraft.value, state.scrollRequest.value];
  const listingRef = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    if (!draft) return scheduleScroll(listingRef.current);
  }, [lineNumber, failedLineNumber, history.current.step, settings.value.typeSize]);
  useLayoutEffect(
    () => scheduleScroll(listingRef.current, `[data-line="${scrollRequest?.lineNumber}"]`),
    [scrollRequest],
  );
  useLayoutEffect(() => {
    const listing = listingRef.current;
    const observer = new ResizeObserver(() => {
      if (state.lineDraft.peek())
        listing?.querySelector("form")?.scrollIntoView({ block: "nearest" });
      else if (state.snapshot.peek()?.controller.isStopped) scrollToLine(listing);
    });
    if (listing) observer.observe(listing);
    return () => observer.disconnect();
  }, []);

  // A deleted original line keeps an empty row, from which it can be reverted.
  const rows = useComputed(() => {
    const emptyRows = [...state.originalLines.value.keys()].map((number) => ({ number, text: "" }));
    const rowsByNumber = new Map([...emptyRows, ...state.lines].map((row) => [row.number, row]));
    return [...rowsByNumber.values()].sort((a, b) => a.number - b.number);
  }).value;

  function renderRow({ number, text }: SourceLine) {
    const line = (
      <MemoizedLine
        key={number}
        number={number}
        text={text}
        isCurrent={number === lineNumber}
        hasRun={executedLineNumbers.has(number)}
        hasFailed={number === failedLineNumber}
        hasBreakpoint={controller.breakpoints.has(number)}
      />
    );
    if (draft?.lineNumber !== number) return [line];
    const editor = <LineEditor key={draft.isNew ? "new" : "existing"} draft={draft} />;
    return draft.isNew ? [line, editor] : [editor];
  }

  // Lets the editor open without delay. `openEditor` reports a failure.
  const preloadCompiler = () => void state.loadCompiler().catch(() => {});
  return (
    <div
      ref={listingRef}
      class={clsx("listing", { virtualized: rows.length > LONG_LISTING_LINE_COUNT })}
      role="region"
      aria-label={messages.listingLabel}
      aria-busy={!program.value}
      tabIndex={0}
      onKeyDown={moveFocus}
      onPointerEnter={preloadCompiler}
      onFocusIn={preloadCompiler}
    >
      <PrintHeader />
      {Array.from({ length: Math.ceil(rows.length / LINES_PER_BLOCK) }, (_, index) => (
        <div key={index} class="line-group">
          {rows.slice(LINES_PER_BLOCK * index, LINES_PER_BLOCK * (index + 1)).flatMap(renderRow)}
        </div>
      ))}
      {draft && draft.lineNumber === undefined && <LineEditor draft={draft} />}
    </div>
  );
}

function PrintHeader() {
  const { gameManager } = useApp();
  const state = useDebugger();
  const { programName } = useExporter();
  const messages = useCatalog().classroom;
  const altCodes = useComputed(() =>
    [...new Set(formatProgram(state.lines).match(/[^\n -~]/g))]
      .map((character) => `${character}\u00a0${getCharacterCode(character) ?? "?"}`)
      .join(",  "),
  ).value;
  return (
    <div class="print-only">
      {state.baseGame.value && [
        <h2>{`${programName} · ${messages.listingLabel}`}</h2>,
        <p>{`${messages.printCredit} ${gameManager.source.value ? messages.printChangedNotice : ""}`}</p>,
      ]}
      {altCodes && <p>{`${messages.printAltCodeHint} ${altCodes}`}</p>}
    </div>
  );
}

/** The listing is a single tab stop. The arrow keys move between lines and between their buttons. */
function moveFocus(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const { target, currentTarget: listing, key } = event;
  if (!(target instanceof HTMLElement) || target.closest("form")) return;
  const getButtons = (line?: Element | null) => [...(line?.querySelectorAll("button") ?? [])];
  const lines = [...listing.querySelectorAll(".line")];
  const row = lines.findIndex((line) => line.contains(target));
  const column = getButtons(lines[row]).findIndex((button) => button === target);
  const targetPositions: Record<string, readonly [row: number, column: number]> = {
    ArrowUp: [row - 1, column],
    ArrowDown: [row + 1, column],
    ArrowLeft: [row, column - 1],
    ArrowRight: [row, column + 1],
    Home: [0, column],
    End: [lines.length - 1, column],
  };
  const position = targetPositions[key];
  if (row < 0 && (position || key === "Enter")) {
    getButtons(listing.querySelector("[aria-current]") ?? lines[0])[1]?.focus();
  } else if (position) {
    const buttons = getButtons(lines[position[0]]);
    buttons[Math.min(position[1], buttons.length - 1)]?.focus();
  } else return;
  event.preventDefault();
}

/** Defers `scrollToLine` to the next frame to avoid a forced layout. Returns a cancel function. */
function scheduleScroll(listing: HTMLElement | null, selector?: string): () => void {
  const frameId = requestAnimationFrame(() => scrollToLine(listing, selector));
  return () => cancelAnimationFrame(frameId);
}

/** Scrolls `listing`, never the page, if the line matching `selector` is near or past an edge. */
function scrollToLine(listing: HTMLElement | null, selector = "[aria-current], .failed"): void {
  const line = listing?.querySelector<HTMLElement>(selector);
  if (!listing || !line) return;
  const offsetPx = line.getBoundingClientRect().top - listing.getBoundingClientRect().top;
  const maxOffsetPx = Math.max(0, listing.clientHeight - line.offsetHeight);
  const marginPx = Math.min(line.offsetHeight, maxOffsetPx / 4);
  const isNearEdge = offsetPx < marginPx || offsetPx > maxOffsetPx - marginPx;
  if (isNearEdge) listing.scrollTop += offsetPx - maxOffsetPx / 4;
}
