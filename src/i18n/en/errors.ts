/** Prefixes for a formatted error `message`. */
export const errorLocation = {
  inLine: (lineNumber: number, message: string) => `Line ${lineNumber}: ${message}`,
  inFile: (fileName: string, message: string) => `${fileName}: ${message}`,
  inLink: (message: string) => `In the link: ${message}`,
};

/** Indexed by `ValidationError.code`; each function receives `ValidationError.params`. */
export const errors = {
  tooManyErrors: "There are more faults. Mend these first.",

  romFileTooLarge:
    "The file is over 1 MB. A ROM is a few lines of text: check that it is the right file.",
  invalidUtf8: (text: string) =>
    `“${text}” has bytes that are not UTF-8. Save the file again with the encoding UTF-8, or write the symbols as codes.`,
  invalidSyntax: (text: string) =>
    `Cannot read “${text}”. Write one key, = and its value on each line, as in sessions = 100. Start a comment with #.`,
  invalidListSyntax: (text: string) =>
    `Cannot read “${text}”. Write symbols in square brackets, with commas between and characters in quotes, as in symbols = [3, 4, "A"].`,
  escapeHint: String.raw`Write a backslash as "\\" or as its code, 92, and a double quote as "\"" or 34.`,
  unknownKeyWithSuggestion: (key: string, suggestion: string) =>
    `There is no key “${key}”. Did you mean ${suggestion}?`,
  unknownKey: (key: string, validKeys: readonly string[]) =>
    `There is no key “${key}”. Remove it, or use one of these: ${validKeys.join(", ")}.`,
  duplicateKey: (key: string) => `${key} is given twice. Keep only one.`,
  valueTooLong: (key: string, maxLength: number) =>
    `The value of ${key} is over ${maxLength} characters long. Check that it is the right text, and shorten it.`,
  outOfRange: (key: string, value: string, min: number, max: number) =>
    `${key} cannot be “${value}”. Write a whole number from ${min} to ${max}.`,
  thousandsSeparator: (key: string, value: string, digits: string) =>
    `${key} is “${value}”, with what looks like a thousands separator. Write digits only: ${digits}.`,
  invalidChoice: (key: string, value: string, choices: readonly string[]) =>
    `${key} cannot be “${value}”. Write one of these: ${choices.join(", ")}.`,

  invalidSymbolCount: (count: number, min: number, max: number) =>
    `symbols needs ${min} to ${max} items, one for each pair, and has ${count}. Add or remove some.`,
  invalidSymbol: (value: string) =>
    `symbols cannot hold “${value}”. Write a code from 1 to 256 or one character in quotes, with commas between.`,
  unencodableSymbol: (value: string) =>
    `symbols holds “${value}”, which is not in code page 437. Pick another from the ROM editor’s chart, or write a code from 1 to 256.`,
  duplicateSymbol: (code: number, glyph: string) =>
    `symbols holds code ${code} (${glyph}) twice. Give each symbol once: the game makes the pairs.`,
  duplicateBlankSymbol: (firstCode: number, secondCode: number) =>
    `symbols holds codes ${firstCode} and ${secondCode}, which both draw a blank. Keep only one.`,
  ambiguousDigit: (digit: string, code: number) =>
    `In symbols, "${digit}" could be a code or a digit. Write codes without quotes: ${digit} for that code, or ${code} for the digit.`,

  invalidPlayerCount: (count: number, min: number, max: number) =>
    `players needs ${min} to ${max} names with commas between, and has ${count}.`,
  nameTooLong: (name: string, maxLength: number) =>
    `The name “${name}” is too long. Use at most ${maxLength} characters.`,
  invalidNameCharacter: (name: string) =>
    `The name “${name}” has an unreadable character. Type it again.`,
  seatCountMismatch: (seatCount: number, playerCount: number) =>
    `seats needs one item for each name in players: it has ${seatCount}, and players has ${playerCount}.`,
  keyInQueryString: (key: string) =>
    `${key} stands after a ?, where the game does not read it. Write # instead of ?.`,
  keyRequiresGame: (key: string, game: string) =>
    `${key} works only with game=${game}. Write that, or remove ${key}.`,

  programTooLarge: (maxKilobytes: number) =>
    `A program can have ${maxKilobytes} kB at most, and this one has more.`,
  tokenizedProgram:
    'This file is in BASIC\'s own packed form. Load it in GW-BASIC or PC-BASIC, and save it as text with SAVE "NAME",A.',
  binaryProgram: "This file is not text, so it cannot be a BASIC program.",
  emptyProgram: "This file has no lines. Check that it is the right one, and that it was saved.",
  missingLineNumber: (rowNumber: number, text: string) =>
    `Row ${rowNumber} of the file has no line number: “${text}”. Every line of a program starts with one.`,
  lineNumberTooLarge: (rowNumber: number, maxLineNumber: number) =>
    `Row ${rowNumber} of the file has a line number above ${maxLineNumber}, which is the highest.`,
  unencodableCharacter: (lineNumber: number, character: string) =>
    `Line ${lineNumber} has “${character}”, which the 1989 PC's character set (code page 437) lacks.`,
  programLineTooLong: (lineNumber: number, maxLength: number) =>
    `Line ${lineNumber} has more than ${maxLength} characters. Split it into two lines.`,
  tooManyProgramErrors: "There are more faults after these.",
  corruptProgramLink: "The program is cut short or damaged. Ask for the whole link again.",

  chunkLoadFailed: "Part of the page did not load. Check the connection.",
  fetchFailed: (reason: string) =>
    `The server did not deliver this file (${reason}). Check the connection and reload the page.`,
  fileReadFailed: (reason: string) => `The file could not be opened (${reason}). Choose it again.`,
  saveFailed:
    "The game cannot be saved, because the browser’s storage is blocked or full. You can play on, but a reload will lose it.",
  corruptSave: "A saved game is damaged and cannot be opened. It has been left as it is.",
  unsupportedSaveVersion:
    "A saved game comes from a newer version of Memori, which you need to open it. It has been left as it is.",
  startupFailed: (reason: string) =>
    `Memori cannot start: ${reason}. Reload the page, or try an up-to-date browser.`,
  javaScriptRequired: "Memori needs JavaScript. Turn it on and reload the page.",
};
