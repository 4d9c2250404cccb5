/** Renders the screen of each of Memorama's phases. */
import { getAt } from "../../arrays.ts";
import { encodeText } from "../../hardware/code-page.ts";
import {
  BLACK,
  BLUE,
  COLUMN_COUNT,
  GRAY,
  LIGHT_GREEN,
  ROW_COUNT,
  WHITE,
  YELLOW,
} from "../../hardware/screen.ts";
import type { Messages } from "../../i18n/messages.ts";
import type { Box, Control, FieldControl, GameView, TableView } from "../cards/game.ts";
import { getColumnIndex, getGridShape, getRowIndex } from "../cards/grid.ts";
import { formatFaceUpLabels } from "../cards/labels.ts";
import { getLeaders, isPairRevealed } from "../cards/match.ts";
import {
  MAX_NAME_LENGTH,
  MAX_PLAYER_COUNT,
  MIN_PLAYER_COUNT,
  type Player,
  PLAYER_TYPES,
  splitGraphemes,
  validatePlayerName,
} from "../cards/players.ts";
import { type DisplayName, formatScores, getDisplayNames, toScreenName } from "./names.ts";
import { FOOTER_AREA, MemoramaWriter } from "./screen-writer.ts";
import { type MemoramaState, resizePlayers } from "./state.ts";

/** In cells: the widest table has 9 cards of 3 cells each. */
const TABLE_WIDTH = 27;
const PANEL_COLUMN = TABLE_WIDTH + 1;
const PANEL_WIDTH = COLUMN_COUNT - TABLE_WIDTH;

const TROPHY_ROWS = [
  "▄▄████████▄▄",
  "█ ████████ █",
  " ▀▀██████▀▀ ",
  "    ▀██▀    ",
  "   ▄████▄   ",
];

export const SCREEN_RENDERERS = {
  start: renderStartScreen,
  players: renderPlayerScreen,
  choosing: renderTableScreen,
  showing: renderTableScreen,
  end: renderEndScreen,
  winner: renderWinnerScreen,
};

function renderStartScreen(_: MemoramaState, { memorama: labels }: Messages): GameView {
  const writer = new MemoramaWriter();
  writer.fillBackground(COLUMN_COUNT, 13);
  for (const row of [2, 6, 10]) {
    for (let x = 0; x < 12; x++) writer.drawCard(row, 3 + 3 * x, { face: "down" });
  }
  encodeText("MEMORAMA").forEach((code, x) => writer.drawCard(6, 9 + 3 * x, { face: "up", code }));
  labels.screen.rules.forEach((rule, y) => writer.printCentered(15 + 2 * y, rule, WHITE));
  writer.printCentered(21, labels.screen.credit, GRAY);
  const controls = [writer.drawFooterButton("begin", labels.screen.start, labels.start)];
  const status = ["Memorama.", ...labels.screen.rules].join(" ");
  return { screen: writer.screen, controls, status, stage: "setup" };
}

function renderPlayerScreen(state: MemoramaState, { memorama: labels }: Messages): GameView {
  const { players } = state;
  const writer = new MemoramaWriter(labels.screen.playersTitle);
  const controls: Control[] = [];

  writer.printAt(3, 2, labels.screen.playerCountPrompt, WHITE);
  for (let playerCount = MIN_PLAYER_COUNT; playerCount <= MAX_PLAYER_COUNT; playerCount++) {
    controls.push(
      writer.drawButton(String(playerCount), {
        id: `count-${playerCount}`,
        label: labels.playerCount(playerCount),
        area: { row: 2, column: 5 + 5 * playerCount, width: 5, height: 3 },
        input: { players: resizePlayers(state, playerCount) },
        isSelected: playerCount === players.length,
      }),
    );
  }

  players.forEach((player, playerIndex) => {
    const row = 5 + 3 * playerIndex;
    const typeLabel = labels.screen.playerTypes[player.type];
    const nextTypeIndex = (PLAYER_TYPES.indexOf(player.type) + 1) % PLAYER_TYPES.length;
    const updatedPlayer = { ...player, type: getAt(PLAYER_TYPES, nextTypeIndex) };
    controls.push(
      drawNameField(writer, row, players, playerIndex, labels),
      writer.drawButton(typeLabel, {
        id: `seat-${playerIndex}`,
        label: labels.playerTypeLabel(playerIndex + 1, typeLabel),
        area: { row, column: 20, width: 20, height: 3 },
        input: { players: players.with(playerIndex, updatedPlayer) },
      }),
    );
  });

  controls.push(writer.drawFooterButton("play", labels.screen.play, labels.play));
  const status = labels.setupInstructions(players.length);
  return { screen: writer.screen, controls, status, stage: "setup" };
}

function drawNameField(
  writer: MemoramaWriter,
  row: number,
  players: readonly Player[],
  playerIndex: number,
  labels: Messages["memorama"],
): FieldControl {
  const player = getAt(players, playerIndex);
  const screenName = toScreenName(player.name);
  const area = { row, column: 6, width: 12, height: 3 };
  writer.printAt(row + 1, 1, ` ${playerIndex + 1} `, WHITE);
  writer.drawFrame({ ...area, column: 5, width: 14 });
  if (player.name) writer.printAt(row + 1, area.column, screenName ?? "", WHITE);
  else writer.printAt(row + 1, area.column, labels.defaultPlayerName(playerIndex + 1), GRAY);
  return {
    kind: "field",
    id: `name-${playerIndex}`,
    label: labels.nameFieldLabel(playerIndex + 1),
    area,
    text: player.name,
    isDrawn: screenName !== undefined,
    editText(text) {
      const truncatedName = splitGraphemes(text).slice(0, MAX_NAME_LENGTH).join("");
      const name = validatePlayerName(truncatedName) ? player.name : truncatedName;
      const input = { players: players.with(playerIndex, { ...player, name }) };
      return { text: name, input, error: validatePlayerName(text) };
    },
  };
}

function renderTableScreen(state: MemoramaState, messages: Messages): GameView {
  const { phase, players, match } = state;
  const names = getDisplayNames(players, messages);
  const writer = new MemoramaWriter();
  const table = drawTable(writer, state);
  const turnResult =
    phase === "showing" ? messages.table[isPairRevealed(match) ? "match" : "mismatch"] : "";
  drawPanel(writer, state, names, turnResult, messages.memorama.screen);

  const playerType = getAt(players, match.playerIndex).type;
  const turnLabel = messages.memorama.currentTurn(getAt(names, match.playerIndex).unicodeName);
  const scoreText = formatScores(match, names, messages);
  const sentences = [...formatFaceUpLabels(table, messages), turnResult, turnLabel, scoreText];
  return {
    screen: writer.screen,
    table,
    turnLabel,
    computerDifficulty: playerType === "human" ? undefined : playerType,
    controls: [],
    status: sentences.filter(Boolean).join(" "),
    stage: "play",
  };
}

function drawTable(writer: MemoramaWriter, { match, cursorIndex }: MemoramaState): TableView {
  const shape = getGridShape(match.table.length / 2);
  const width = 3 * shape.columnCount;
  const topRow = 14 - 2 * shape.rowCount;
  const leftColumn = 1 + Math.floor((TABLE_WIDTH - width) / 2);
  const boxes = match.faces.map((face, boxIndex): Box =>
    face === "down" || face === "taken" ? { face } : { face, code: getAt(match.table, boxIndex) },
  );

  writer.fillBackground(TABLE_WIDTH, ROW_COUNT);
  boxes.forEach((box, boxIndex) => {
    const row = topRow + 4 * getRowIndex(shape, boxIndex);
    const column = leftColumn + 3 * getColumnIndex(shape, boxIndex);
    writer.drawCard(row, column, box, boxIndex === cursorIndex);
  });
  const area = { row: topRow - 0.5, column: leftColumn, width, height: 4 * shape.rowCount };
  return { shape, area, boxes, cursorIndex };
}

function drawPanel(
  writer: MemoramaWriter,
  { players, match }: MemoramaState,
  names: DisplayName[],
  turnResult: string,
  labels: Messages["memorama"]["screen"],
): void {
  const printRow = (row: number, text: string, foreground: number) =>
    writer.printAt(row, PANEL_COLUMN + 1, text, foreground);

  printRow(2, labels.turnCounter(match.turnNumber), LIGHT_GREEN);
  names.forEach(({ screenName }, playerIndex) => {
    const row = 4 + 3 * playerIndex;
    const suffix = getAt(players, playerIndex).type === "human" ? "" : " ☻";
    const scoreText = labels.pairCounter(getAt(match.scores, playerIndex).pairCount) + suffix;
    if (playerIndex === match.playerIndex) {
      writer.printAt(row - 1, PANEL_COLUMN, "▄".repeat(PANEL_WIDTH), BLUE);
      writer.printAt(row, PANEL_COLUMN, `►${screenName}`.padEnd(PANEL_WIDTH), YELLOW, BLUE);
      writer.printAt(row + 1, PANEL_COLUMN, ` ${scoreText}`.padEnd(PANEL_WIDTH), WHITE, BLUE);
      writer.printAt(row + 2, PANEL_COLUMN, "▀".repeat(PANEL_WIDTH), BLUE);
    } else {
      printRow(row, screenName, WHITE);
      printRow(row + 1, scoreText, GRAY);
    }
  });
  printRow(22, turnResult, YELLOW);
  printRow(24, "←↑↓→", WHITE).color(GRAY, BLACK).print(` ${labels.moveHint}`);
  printRow(25, "RETURN", WHITE).color(GRAY, BLACK).print(` ${labels.revealHint}`);
}

function renderEndScreen({ players, match }: MemoramaState, messages: Messages): GameView {
  const labels = messages.memorama;
  const names = getDisplayNames(players, messages);
  const writer = new MemoramaWriter(labels.screen.endTitle);
  writer.printCentered(3, labels.screen.allPairsFound, YELLOW);
  names.forEach(({ screenName }, playerIndex) => {
    const row = 14 - Math.ceil(1.5 * names.length) + 3 * playerIndex;
    const pairCount = getAt(match.scores, playerIndex).pairCount;
    writer.printAt(row, 7, screenName, WHITE);
    writer.printAt(row, 23, labels.screen.pairCounter(pairCount).padStart(12), WHITE);
    writer.printAt(row + 1, 7, "■".repeat(pairCount).padEnd(28, "·"), LIGHT_GREEN);
  });
  const controls = [writer.drawFooterButton("winner", labels.screen.showWinner, labels.showWinner)];
  const status = `${labels.screen.allPairsFound} ${formatScores(match, names, messages)}`;
  return { screen: writer.screen, controls, status, stage: "over" };
}

function renderWinnerScreen(state: MemoramaState, messages: Messages): GameView {
  const labels = messages.memorama;
  const names = getDisplayNames(state.players, messages);
  const leaders = getLeaders(state.match).map((leader) => ({
    ...leader,
    ...getAt(names, leader.playerIndex),
  }));
  const winner = getAt(leaders, 0);
  const isTie = leaders.length > 1;

  const writer = new MemoramaWriter(labels.screen.winnerTitle);
  const topRow = isTie ? 3 : 7;
  TROPHY_ROWS.forEach((text, y) => writer.printCentered(topRow + y, text, YELLOW));
  writer.printCentered(topRow + 6, labels.winner(winner.screenName), WHITE);
  writer.printCentered(topRow + 8, labels.screen.pairCounter(winner.pairCount), GRAY);

  const sentences = [labels.winner(winner.unicodeName)];
  if (isTie) {
    labels.screen.tieRule.forEach((text, y) => writer.printCentered(13 + y, text, YELLOW));
    sentences.push(...labels.screen.tieRule);
    leaders.forEach(({ screenName, unicodeName, lastPairTurn }, rank) => {
      const text = screenName.padEnd(14) + labels.screen.turnCounter(lastPairTurn);
      if (rank === 0) writer.printAt(16, 7, `► ${text}`, WHITE);
      else writer.printAt(16 + rank, 7, `  ${text}`, GRAY);
      sentences.push(labels.scoreReached(unicodeName, lastPairTurn));
    });
  }

  const controls = [
    writer.drawButton(labels.screen.changePlayers, {
      id: "players",
      label: labels.changePlayers,
      area: { ...FOOTER_AREA, column: 1, width: 20 },
      input: "J",
    }),
    writer.drawButton(labels.screen.rematch, {
      id: "rematch",
      label: labels.rematch,
      area: { ...FOOTER_AREA, column: 21, width: 20 },
      input: "space",
    }),
  ];
  const status = [...sentences, formatScores(state.match, names, messages)].join(" ");
  return { screen: writer.screen, controls, status, stage: "over" };
}
