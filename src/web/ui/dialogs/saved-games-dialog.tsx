import { useLayoutEffect, useState } from "preact/hooks";
import {
  parseSave,
  parseSaveHeader,
  type SaveHeader,
  type SaveRecord,
} from "../../../app/save-format.ts";
import { SaveHandle } from "../../../app/save-store.ts";
import { getEffectiveConfig, type ProgramSource } from "../../../games/game.ts";
import { getGameTitle } from "../../../games/registry.ts";
import { toExcerpt } from "../../../i18n/errors.ts";
import type { Catalog } from "../../../i18n/messages.ts";
import { focusGame } from "../../input/focus.ts";
import { Dialog } from "../common/dialog.tsx";
import { useApp, useCatalog } from "../common/hooks.ts";

/** Keeps the time to open the dialog independent of the number of saves. */
const INITIAL_ROW_COUNT = 12;

export function SavedGamesDialog() {
  const { saves } = useApp();
  const { savedGames: messages, page } = useCatalog();
  const [rowCount, setRowCount] = useState(INITIAL_ROW_COUNT);
  const [records, setRecords] = useState<readonly SaveRecord[]>();
  // The extra record shows whether more exist.
  useLayoutEffect(() => void saves.listRecords(rowCount + 1).then(setRecords), [rowCount]);
  // Opening before `records` load would cause a layout shift.
  if (!records) return null;
  const rows = records
    .slice(0, rowCount)
    .map((record) => <SaveRow key={record.id} record={record} />);
  return (
    <Dialog title={page.saves} footer={<p class="hint footer-status">{messages.storageNotice}</p>}>
      <div class="saved-games">
        {rows.length > 0 ? <ul>{rows}</ul> : <p class="hint">{messages.emptyList}</p>}
        {records.length > rowCount && (
          <button onClick={() => setRowCount(4 * rowCount)}>{messages.showMore}</button>
        )}
      </div>
    </Dialog>
  );
}

function SaveRow({ record }: { record: SaveRecord }) {
  const { gameManager, saves, ui } = useApp();
  const { savedGames: messages, errors, page } = useCatalog();
  const [isDeleted, setIsDeleted] = useState(false);
  const header = parseSaveHeader(record);

  function resumeGame(savedGame: SaveHeader): void {
    ui.openDialog.value = undefined;
    void gameManager.dispatch({ kind: "resume", savedGame }).then(() => setTimeout(focusGame));
  }

  function toggleDeleted(): void {
    setIsDeleted(!isDeleted);
    if (!isDeleted) return void gameManager.deleteGame(record.id);
    const save = parseSave(record);
    if (typeof save === "string") return;
    saves.scheduleWrite(new SaveHandle(record.id), () => save, record.playedAt);
  }

  if (typeof header === "string") {
    return (
      <li hidden={isDeleted}>
        <p>
          {header === "unsupportedVersion" ? errors.unsupportedSaveVersion : errors.corruptSave}
        </p>
        <button onClick={toggleDeleted}>{messages.delete}</button>
      </li>
    );
  }
  const isCurrent = header.id === gameManager.state.value?.id;
  return (
    <li aria-current={isCurrent || undefined}>
      {isDeleted ? (
        <p class="hint">{messages.deleted}</p>
      ) : (
        <SaveSummary header={header} isCurrent={isCurrent} />
      )}
      <button hidden={isDeleted} onClick={() => resumeGame(header)}>
        {messages.resume}
      </button>
      <button onClick={toggleDeleted}>{isDeleted ? page.undo : messages.delete}</button>
    </li>
  );
}

function SaveSummary({ header, isCurrent }: { header: SaveHeader; isCurrent: boolean }) {
  const messages = useCatalog();
  const config = getEffectiveConfig(header.config, header.summary);
  const sourceText = config.source ? formatSource(config.source, messages) : "";
  return (
    <p>
      <strong>{`${getGameTitle(config)} · ${messages.page.deal} ${config.deal}`}</strong>{" "}
      <small>
        {isCurrent ? messages.savedGames.currentGame : formatDate(header.playedAt, messages)}
      </small>{" "}
      <span class="progress">{`${sourceText} ${formatProgress(header, messages)}`}</span>
    </p>
  );
}

/** The format is numeric, because Chromium has no Basque month names. */
function formatDate(timestampMs: number, { language }: Catalog): string {
  const locales = [language === "en" ? navigator.language : language, "es"];
  return new Date(timestampMs).toLocaleString(locales, { dateStyle: "short", timeStyle: "short" });
}

function formatSource({ lines, isStandalone }: ProgramSource, { savedGames }: Catalog): string {
  const [firstLine] = lines;
  if (isStandalone) {
    const excerpt = firstLine ? toExcerpt(`${firstLine.number} ${firstLine.text}`) : "";
    return `${savedGames.programLength(lines.length)} ${excerpt}`;
  }
  if (!firstLine) return savedGames.interrupted;
  return savedGames.changedLines(toExcerpt(lines.map(({ number }) => number).join(", ")));
}

function formatProgress({ config, summary }: SaveHeader, messages: Catalog): string {
  const { memori, memorama, savedGames } = messages;
  const { sessionCount, foundPairCount = 0, goal, players = [], scores, winnerIndex } = summary;
  if (sessionCount !== undefined && goal) {
    const { sessionLimit, pairCount } = goal;
    const result = foundPairCount === pairCount ? savedGames.won : savedGames.lost;
    const counters = memori.counters(sessionCount, sessionLimit, foundPairCount, pairCount);
    return summary.isFinished ? `${result} ${counters}` : counters;
  }
  if (config.source) return "";
  const names = players.map(
    ({ name }, index) => name.trim() || memorama.defaultPlayerName(index + 1),
  );
  if (!scores) return savedGames.notStarted(names.join(", "));
  const scoreText = memorama.scoreSummary(names.map((name, index) => `${name}: ${scores[index]}`));
  if (winnerIndex === undefined) return scoreText;
  return `${memorama.winner(names[winnerIndex] ?? "")} ${scoreText}`;
}
