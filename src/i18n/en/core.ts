import type { Language } from "../languages.ts";
import { errorLocation, errors } from "./errors.ts";

const table = {
  label: "Table",
  boxLabel: (row: number, column: number, content: string) =>
    `Row ${row}, column ${column}: ${content}`,
  symbolLabel: (glyph: string, code: number) => `${glyph}, code ${code}`,
  foundLabel: (symbolLabel: string) => `${symbolLabel}, found`,
  down: "face down",
  taken: "taken",
  blankSymbol: "blank",
  match: "A pair!",
  mismatch: "No pair.",
  edgeReached: "Edge of the table.",
};

const page = {
  screenLabel: "The 40-column screen",
  deal: "Deal",
  newGame: "New game",
  watchComputer: "Watch the computer play",
  players: "Players",
  classroom: "Classroom",
  editor: "Edit the ROM",
  mute: "Mute",
  fullScreen: "Full screen",
  language: "Language",
  monitor: "Monitor",
  monitors: { colour: "Colour", green: "Green", amber: "Amber" },
  credits: {
    memori: "A reconstruction of the game by Eustakio Arrojeria and Pili Lizaso, Elhuyar, 1989.",
    memorama: "After Cesar514’s game, on our reconstruction of Memori.",
  },
  navigation: "Places",
  menu: "Menu",
  menuGroups: { play: "Play", teach: "Teach", customize: "Tinker", settings: "Screen and sound" },
  lesson: "Lesson",
  handout: "Save as one file",
  openProgram: "Open a .BAS file",
  break: "Break",
  scanlines: "Scanlines",
  about: "About",
  tapHint: "Tap a box to turn it.",
  targetScore: (sessionCount: number) => `Sessions to beat on this deal: ${sessionCount}.`,
  autoplayNotice: "The computer is playing. Press a key or tap a box to take over.",
  saves: "Saved games",
  undo: "Undo",
  gameReplaced: (deal: number) => `Your game on deal ${deal} was replaced.`,
  programReplaced: "Your program was replaced.",
  useRomFile: "Use rom.toml",
  differsFromRomFile: (keyList: string) => `Differs from rom.toml: ${keyList}.`,
  romFileMissing: (reason: string) =>
    `rom.toml did not arrive (${reason}): the 1989 values stand in.`,
  loading: "Loading…",
  resuming: "Resuming…",
  retry: "Retry",
  dismiss: "Dismiss",
  ignoreErrors: "Ignore it and play",
  deleteSave: "Delete that saved game",
  /** Rendered on the 40-column screen: code page 437 only. */
  startBlocked: "No game started: see the message.",
};

/** Embedded in the BASIC listing: code page 437 only, and no double quotes. */
const listing = {
  reconstructionNotice: "MEMORI: a reconstruction, not the printed listing",
  credit: "After Eustakio Arrojeria and Pili Lizaso, Elhuyar 1989",
  topics: {
    start: "Start",
    fill: "Fill the table",
    draw: "Draw the screen",
    count: "Count the sessions",
    keys: "Key movement",
    reveal: "Show the chosen box and remember it",
    compare: "Compare the two boxes and act",
    results: "Results",
    box: "Subroutine: draw one box",
    cursor: "Subroutine: draw the cursor",
    frame: "Subroutine: draw the frame and the keys",
    counters: "Subroutine: print the counters",
    verdict: "Subroutine: print the result",
    button: "Subroutine: print a key in a frame",
  },
  symbolsComment: "The symbols: one code, 1 to 256, for each pair",
  sessions: "Sessions",
  pairs: "Pairs",
  moveHint: "move",
  revealHint: "turn a box",
  won: (sessionCount: string) => `Solved in ${sessionCount} sessions!`,
  lost: (missingPairCount: string) => `Game over. Pairs missing: ${missingPairCount}`,
  revealAll: "J: whole table",
  playAgain: "SPACE: play again",
};

const memori = {
  computerWon: "The computer has found every pair.",
  counters: (sessionCount: number, sessionLimit: number, foundCount: number, pairCount: number) =>
    `Sessions ${sessionCount} of ${sessionLimit}. Pairs ${foundCount} of ${pairCount}.`,
  won: "You won! Every pair is found.",
  lost: "Game over: no sessions are left.",
  revealAllHint: "J shows the whole table.",
  allRevealed: "The whole table is showing.",
  revealAll: "J: show the whole table",
  playAgain: "Play again",
};

const memorama = {
  defaultPlayerName: (playerNumber: number) => `Player ${playerNumber}`,
  winner: (name: string) => `${name} wins!`,
  currentTurn: (name: string) => `${name}'s turn.`,
  scoreSummary: (scores: string[]) => `Pairs: ${scores.join(", ")}.`,
  scoreReached: (name: string, turnNumber: number) => `${name} got there on turn ${turnNumber}.`,
  setupInstructions: (playerCount: number) =>
    `${playerCount} players. Type their names, then choose Play.`,
  playerCount: (playerCount: number) => `${playerCount} players`,
  nameFieldLabel: (playerNumber: number) => `Name of player ${playerNumber}`,
  playerTypeLabel: (playerNumber: number, playerType: string) =>
    `Player ${playerNumber}: ${playerType}`,
  start: "Start",
  play: "Play",
  showWinner: "See the winner",
  rematch: "Rematch",
  changePlayers: "Change players",
  /** Rendered on the 40-column screen: code page 437 only. */
  screen: {
    rules: ["2 to 6 players take turns.", "Find a pair and you go again.", "Most pairs wins."],
    credit: "After Cesar514's GAMBAS game",
    start: "RETURN: start",
    playersTitle: "PLAYERS",
    playerCountPrompt: "How many?",
    playerTypes: {
      human: "Human",
      forgetful: "Computer: easy",
      average: "Computer: medium",
      perfect: "Computer: perfect",
    },
    play: "RETURN: play",
    turnCounter: (turnNumber: number) => `Turn ${turnNumber}`,
    pairCounter: (pairCount: number) => (pairCount === 1 ? "1 pair" : `${pairCount} pairs`),
    moveHint: "move",
    revealHint: "turn",
    endTitle: "THE END",
    allPairsFound: "Every pair is found.",
    showWinner: "RETURN: the winner",
    winnerTitle: "WINNER",
    tieRule: ["A tie goes to whoever", "reached that score first."],
    rematch: "SPACE: rematch",
    changePlayers: "J: change players",
  },
};

export const coreMessages = {
  language: "en" as Language,
  table,
  page,
  listing,
  memori,
  memorama,
  errorLocation,
  errors,
};
