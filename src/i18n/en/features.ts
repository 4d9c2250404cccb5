import { classroom, experiment, lineExplanations } from "./classroom.ts";
import { lesson } from "./lesson.ts";

export const featureMessages = {
  close: "Close",
  classroom,
  experiment,
  lineExplanations,
  lesson,
  basic: {
    /** Indexed by `ErrorKind`. Displayed beside GW-BASIC's own error message. */
    errors: {
      nextWithoutFor:
        "This NEXT has no FOR under way. Check that its variable is the FOR's, and that no GOTO jumps into the loop.",
      syntax:
        "BASIC cannot read this line. Check the spelling, the brackets and quotes, and that words have spaces between them. A BASIC word cannot be a variable's name.",
      returnWithoutGosub:
        "RETURN was reached without a GOSUB. Put END or a GOTO before the subroutine, so that the program does not run into it.",
      outOfData:
        "READ wants more items than the DATA lines have. Add items, read fewer, or use RESTORE to start again.",
      illegalCall:
        "A number is outside what this statement or function allows, such as LOCATE 30,1 or SQR(-1). Look at the values of the line's variables.",
      overflow:
        "A number is too big. Whole-number variables go from -32768 to 32767: for more, use a name that ends in !.",
      outOfMemory:
        "There is no room for more. Look for a huge DIM, a GOSUB that never returns, a function that calls itself, or a program over 64 kB.",
      undefinedLine: (lineNumber: string) =>
        `There is no line ${lineNumber}. Use the number of a line that exists, or add that line.`,
      subscript:
        "The array has no item with this number. Make it bigger with DIM, or check the value in the brackets. Without DIM, an array goes up to 10.",
      duplicateDefinition:
        "This array already exists. Let its DIM run just once, before the array is first used.",
      divisionByZero: "Nothing can be divided by zero. Check the divisor with IF first.",
      illegalDirect: "This only works inside a program. Put a line number before it, and type RUN.",
      typeMismatch:
        "Text and a number are mixed up. Text goes in quotes, and its variables end in $. STR$ and VAL turn one into the other.",
      stringTooLong: "A string can hold 255 characters. Keep the text in several variables.",
      cannotContinue:
        "There is nothing to continue: the program has ended, failed or been changed. Type RUN to start it again.",
      undefinedFunction:
        "This FN has not been defined yet. Put its DEF FN on a line that runs earlier. No variable's name may start with FN.",
      missingOperand: "A value is missing at the end. Add it, or remove the last sign.",
      lineTooLong:
        "A line can hold 255 characters. Split it into two lines. If you were pasting, the rest was not entered.",
      forWithoutNext: "This FOR has no NEXT. Add one where the loop should end.",
      whileWithoutWend: "This WHILE has no WEND. Add one where the loop should end.",
      wendWithoutWhile:
        "This WEND has no WHILE under way. Add the WHILE, and check that no GOTO jumps into the loop.",
      unsupported: (keyword: string) =>
        `This BASIC cannot do ${keyword} here: it has only the 40-column text screen, the keys and the beeper. Remove that part, or run the program in PC-BASIC.`,
      unencodableCharacter: (character: string) =>
        `The 1989 PC has no character “${character}”. Use another in its place. If you were pasting, the rest was not entered.`,
    },
    keyboardLabel: "BASIC’s keyboard",
    tapToType: "Tap the screen to type.",
    promptHint: "BASIC waits for a command. Try LIST, PRINT 2+2, RUN or CONT.",
    backToGame: "Back to the game",
    backToOriginal: "Back to the original game",
    changedLineCount: (lineCount: number) =>
      `A changed program: ${lineCount} ${lineCount === 1 ? "line differs" : "lines differ"}.`,
    revertAll: "Put all back",
    syntaxErrorToken: (token: string) => `It got as far as “${token}”.`,
  },
  editor: {
    title: "The ROM",
    fieldLabels: {
      sessions: "Sessions (line 220)",
      pause: "Pause, in loops (line 510)",
      symbols: "Symbols, one for each pair (line 630)",
      edge_beep: "Beep at the edge (line 400)",
      beep_hz: "Pitch, in Hz",
      beep_ms: "Length, in ms",
      loops_per_second: "Loops a second",
    },
    pauseDuration: (seconds: string) => `The pause lasts ${seconds} s.`,
    machine: "Machine",
    speeds: { pc477: "4.77 MHz PC (estimate)", pc8: "8 MHz PC (estimate)" },
    customSpeed: "Another speed",
    testBeep: "Try the beep",
    unwinnableWarning: (pairCount: number) =>
      `Nobody can win: ${pairCount} pairs take at least ${pairCount} sessions.`,
    lowLimitWarning: (sessionCount: number) =>
      `Even a perfect memory needs luck: it is sure to win only with ${sessionCount} sessions.`,
    presetsLabel: "Start from",
    symbolSets: {
      pictures: "Pictures",
      alphabet: "Alphabet",
      digits: "Digits",
      small: "Small table",
    },
    symbolChart: "All 256 symbols and their codes",
    selectedCount: (count: number) => `Chosen: ${count}`,
    restoreDefaults: "Restore 1989",
    defaultSymbolsNotice: "The symbols are our choice: the article gives none.",
    openFile: "Open a ROM file",
    downloadRom: "Download rom.toml",
    downloadBas: "Download MEMORI.BAS",
    copyLink: "Copy link",
    linkLabel: "Link to this deal and ROM",
    linkCopied: "The link is copied.",
    clipboardDenied: "The browser did not let the page copy. Copy the link from here.",
    noPageUrl: "This copy of the game has no address. Add this to the address of any other.",
    restartsGame: "Applying this starts the deal again.",
    preservesGame: "Applying this keeps the game in progress.",
    pendingChanges: "Not applied yet.",
    apply: "Apply",
  },
  /** The comments in a serialized rom.toml. */
  romFile: {
    heading:
      "Memori's ROM. Change a value and save. A key that you leave out keeps its 1989 value.",
    sessions: "Line 220: how many sessions (tries) a game allows, 1 to 9999.",
    pause: "Line 510: how far the pause counts, 0 to 1000000. Digits only: 2500, not 2.500.",
    symbols: 'Line 630: 2 to 27 symbols, one for each pair. Codes 1 to 256, or "A" in quotes.',
    edge_beep: "Line 400: whether the edge of the table beeps, true or false.",
    beep_hz: "Line 400: the beep's pitch in hertz, 37 to 10000.",
    beep_ms: "Line 400: the beep's length in milliseconds, 10 to 2000.",
    loops_per_second: "No line: the machine's speed in pause loops a second, 100 to 1000000.",
  },
  results: {
    title: "The result",
    won: "You won",
    lost: "Game over",
    computerGame: "The computer’s game",
    playerScore: "Your sessions",
    perfectScore: "Perfect memory, on this deal",
    dealHighScore: "Your best on this deal",
    overallHighScore: "Your best on any deal",
    missedMatches: "Tries that missed a twin already seen",
    highScoreExcluded:
      "A game that was rewound, peeked at, changed or played by the computer sets no best.",
    challengeExcluded: (targetScore: number) =>
      `This game does not count against your friend’s ${targetScore}.`,
    challengeLost: (targetScore: number) => `Your friend did better, with ${targetScore}.`,
    challengeWon: (targetScore: number) => `You did better than your friend’s ${targetScore}!`,
    challengeTied: (targetScore: number) => `A draw: your friend also took ${targetScore}.`,
    shareChallenge: "Challenge a friend",
    challengeText: (sessionCount: number) =>
      `I found every pair in ${sessionCount} sessions. Can you beat that?`,
    retryDeal: "Try the same deal",
    watchReplay: "Watch it again",
    replayNotice: "This is a replay.",
    skipReplay: "Skip to the end",
  },
  savedGames: {
    emptyList: "None yet. A game is saved from its first move.",
    storageNotice: "They are kept in this browser.",
    currentGame: "on screen",
    won: "Won.",
    lost: "Lost.",
    notStarted: (playerNames: string) => `Not begun. ${playerNames}`,
    programLength: (lineCount: number) => `${lineCount} ${lineCount === 1 ? "line" : "lines"}.`,
    changedLines: (lineNumbers: string) => `Changed lines: ${lineNumbers}.`,
    interrupted: "Stopped with Break.",
    resume: "Resume",
    delete: "Delete",
    deleted: "Deleted.",
    showMore: "Show more",
  },
  htmlExport: {
    saving: "Making the file…",
    saved: (fileName: string, language: string) =>
      `Saved ${fileName}, with this ROM and program. Language: ${language}.`,
    fixedDeal: (deal: number) => `It starts with deal ${deal}.`,
    randomDeal: "It deals at random.",
    fixedView: "It opens in this view.",
    description:
      "It opens by double-click and needs no internet. It holds none of your saved games.",
    options: { deal: "Start with this deal", view: "Open in this view" },
    saveAgain: "Save again",
    failed: (reason: string) =>
      `The file could not be made (${reason}). Check the connection, and save again.`,
  },
  /** Displayed when an embedding frame blocks downloads or printing. */
  exportFallback: {
    downloadBlocked:
      "The page around this game does not allow downloads. Copy this text into Notepad, and save it under the name above.",
    downloadPossiblyBlocked:
      "If no file arrived, the page around this game does not allow downloads. Copy this text into Notepad, and save it under the name above.",
    printBlocked:
      "The page around this game does not allow printing. Copy this text, and print it from Notepad.",
    openInNewTab: (url: string) => `Or open the game in a tab of its own: ${url}`,
    copy: "Copy",
    copied: "Copied.",
    clipboardDenied: "The browser did not let the page copy. Select the text and copy it.",
  },
  about: {
    article:
      "In January 1989 the Basque science magazine Elhuyar printed “Memori Game (I)”, by Eustakio Arrojeria and Pili Lizaso: a BASIC program for readers to type in.",
    reconstruction:
      "The article’s text survives, but we do not have its listing. This one is a reconstruction, written to fit what the article says.",
    documentedHeading: "What the article says",
    documentedFacts: [
      "24 pairs lie face down. The arrows move the cursor, RETURN turns a box, and the edge of the table makes a sound.",
      "A pair stays in view. Two different boxes hide again after a loop to 2500, in line 510.",
      "The game ends with the last pair or after 100 sessions, set in line 220. J then shows the whole table.",
      "Line 630 holds the symbols, as codes from 1 to 256. The article also gives the line numbers of each part.",
    ],
    additionsHeading: "What is ours",
    additions: [
      "The text of every line, and the choice of GW-BASIC on an IBM PC: the article names no computer.",
      "The 24 symbols, the colours and the table of 8 by 6.",
      "That a session is one try of two boxes, and that a deal has a number.",
      "Taps, the computer player, saved games and the classroom.",
    ],
    memorama:
      "After “Memorama the Game”, a GAMBAS class project by Cesar514. Its turns, screens and rule for a tie are from there; playing it on this machine is ours.",
    font: "The font is from VileR’s Ultimate Oldschool PC Font Pack (int10h.org), under CC BY-SA 4.0.",
    translationNotice:
      "The Basque and Spanish texts were written by a language model, and no native speaker has checked them.",
  },
  cli: {
    help: `Memori: a reconstruction of the BASIC memory game that Elhuyar printed in 1989.

  memori [--rom FILE] [--port N]
      Serves the game on 127.0.0.1. The port is 1989; 0 takes any free one.
  memori check FILE
      Prints the ROM in force as JSON, or says what is wrong with the file.
  memori listing [--rom FILE] [--deal N]
      Writes the GW-BASIC program, in code page 437 with CRLF.
      With no deal (0 to 32767) it uses RANDOMIZE TIMER.

  --lang eu|es|en   the language of the listing and of these messages
  --help, --version

With no --rom, the values are those of 1989.`,
    serving: (url: string) => `Memori is at ${url} (Ctrl+C stops it)`,
  },
  /** Indexed by `CliError.code`. */
  cliErrors: {
    unexpectedArgument: (argument: string) =>
      `Did not expect “${argument}” here. See memori --help.`,
    missingOptionValue: (option: string) => `${option} needs a value. See memori --help.`,
    missingFileArgument: "Name the file to check, as in: memori check rom.toml",
    fileNotFound: "There is no such file. Check its name and folder.",
    fileUnreadable: (reason: string) =>
      `Cannot read it as a file (${reason}). Check its name and permissions.`,
    portInUse: (port: number) =>
      `Port ${port} is already in use. Stop the program that has it, or choose another with --port.`,
    listenFailed: (port: number, reason: string) =>
      `Cannot use port ${port} (${reason}). Choose another with --port.`,
  },
};
