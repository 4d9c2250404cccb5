/** The lexer accepts any text, and the `text` of its tokens concatenates to the input. */
import { normalizeQuotes } from "../encoding.ts";
import type { SourceLine } from "../program.ts";

/** GW-BASIC's reserved words, whether implemented or not. */
export const KEYWORDS: ReadonlySet<string> = new Set(
  `ABS AND ASC ATN AUTO BEEP BLOAD BSAVE CALL CALLS CDBL CHAIN CHDIR CHR$ CINT CIRCLE CLEAR CLOSE
  CLS COLOR COM COMMON CONT COS CSNG CSRLIN CVD CVI CVS DATA DATE$ DEF DEFDBL DEFINT DEFSNG DEFSTR
  DELETE DIM DRAW EDIT ELSE END ENVIRON EOF EQV ERASE ERDEV ERL ERR ERROR EXP EXTERR FIELD FILES FIX
  FN FOR FRE GET GOSUB GOTO HEX$ IF IMP INKEY$ INP INPUT INPUT$ INSTR INT IOCTL KEY KILL LCOPY LEFT$
  LEN LET LINE LIST LLIST LOAD LOC LOCATE LOCK LOF LOG LPOS LPRINT LSET MERGE MID$ MKD$ MKDIR MKI$
  MKS$ MOD MOTOR NAME NEW NEXT NOT OCT$ OFF ON OPEN OPTION OR OUT PAINT PALETTE PCOPY PEEK PEN PLAY
  PMAP POINT POKE POS PRESET PRINT PSET PUT RANDOMIZE READ REM RENUM RESET RESTORE RESUME RETURN
  RIGHT$ RMDIR RND RSET RUN SAVE SCREEN SGN SHELL SIN SOUND SPACE$ SPC SQR STEP STICK STOP STR$
  STRIG STRING$ SWAP SYSTEM TAB TAN THEN TIME$ TIMER TO TROFF TRON UNLOCK USING USR VAL VARPTR VIEW
  WAIT WEND WHILE WIDTH WINDOW WRITE XOR`.split(/\s+/),
);

export interface Token {
  /** A `data` token holds all items of a DATA statement. A `remark` includes its REM or apostrophe. */
  readonly kind: "keyword" | "name" | "number" | "string" | "remark" | "data" | "space" | "symbol";
  readonly text: string;
  /** `text` in uppercase, without spaces, and with aliases resolved. */
  readonly normalizedText: string;
  readonly startOffset: number;
}

/** The first match wins. A number may contain spaces, and does not consume the E of ELSE or EQV. */
const TOKEN_PATTERNS = [
  ["space", /\s+/y],
  ["string", /"[^"]*"?/y],
  ["remark", /(?:'|REM(?![A-Z\d.])).*/isy],
  ["number", /&H[\dA-F]*|&O?[0-7]*/iy],
  ["number", /(?:\d(?: *\d)*(?: *\.)?|\.)(?: *\d)*(?: *(?:E(?![LQ])|D)[+-]?(?: *\d)*| *[!#]|%)?/iy],
  ["keyword", /\?|FN|USR|GO SUB|GO +TO(?![A-Z\d.])|(?:TAB|SPC)(?=\()/iy],
  ["name", /[A-Z][A-Z\d.]*[$%!#]?/iy],
  ["symbol", /< *[=>]|> *[=<]|= *[<>]|./suy],
] as const;

const DATA_PATTERN = /(?:[^":]|"[^"]*"?)*/y;

const ALIASES: Readonly<Record<string, string>> = {
  "?": "PRINT",
  "=<": "<=",
  "=>": ">=",
  "><": "<>",
  "[": "(",
  "]": ")",
};

function matchPattern(pattern: RegExp, line: string, offset: number): string {
  pattern.lastIndex = offset;
  return pattern.exec(line)?.[0] ?? "";
}

/** TAB and SPC are reserved only before a parenthesis, which `TOKEN_PATTERNS` handles. */
const isReserved = (name: string) => KEYWORDS.has(name) && name !== "TAB" && name !== "SPC";

function scanToken(line: string, startOffset: number): Token {
  let [kind, text]: [Token["kind"], string] = ["symbol", ""];
  for (const [patternKind, pattern] of TOKEN_PATTERNS) {
    [kind, text] = [patternKind, matchPattern(pattern, line, startOffset)];
    if (text !== "") break;
  }
  const normalizedText = text.toUpperCase().replaceAll(" ", "");
  const baseName = isReserved(normalizedText)
    ? normalizedText
    : normalizedText.replace(/[$%!#]$/, "");
  if (kind === "name" && isReserved(baseName)) {
    const keywordText = text.slice(0, baseName.length);
    return { kind: "keyword", text: keywordText, normalizedText: baseName, startOffset };
  }
  return { kind, text, normalizedText: ALIASES[normalizedText] ?? normalizedText, startOffset };
}

export function tokenize(line: string): Token[] {
  const tokens: Token[] = [];
  for (let startOffset = 0; startOffset < line.length;) {
    const isAfterData = tokens.at(-1)?.normalizedText === "DATA";
    const dataText = isAfterData ? matchPattern(DATA_PATTERN, line, startOffset) : "";
    const token: Token = dataText
      ? { kind: "data", text: dataText, normalizedText: "", startOffset }
      : scanToken(line, startOffset);
    tokens.push(token);
    startOffset += token.text.length;
  }
  return tokens;
}

/** Returns the stored form of a line: uppercase outside strings, remarks and DATA, and PRINT for `?`. */
function normalizeLineText(typedText: string): string {
  const line = normalizeQuotes(typedText);
  const getPadding = (offset: number) => (/[\w.&]/.test(line.charAt(offset)) ? " " : "");
  const tokenTexts = tokenize(line).map(({ kind, text, normalizedText, startOffset }) => {
    if (kind === "string") return text.replaceAll("\t", "○");
    if (kind === "data") return text.replaceAll("\t", " ");
    if (kind === "remark") return text.replace(/^rem/i, "REM").replaceAll("\t", " ");
    if (kind === "space") return " ".repeat(text.length);
    if (kind === "symbol") return text;
    if (text !== "?") return kind === "keyword" ? normalizedText : text.toUpperCase();
    return getPadding(startOffset - 1) + normalizedText + getPadding(startOffset + 1);
  });
  return tokenTexts.join("").trimEnd();
}

/** Returns tokens for syntax highlighting. Adjacent `other` tokens are merged. */
export function getHighlightTokens(line: string) {
  const tokens: { kind: "keyword" | "string" | "remark" | "other"; text: string }[] = [];
  for (const { kind, text } of tokenize(line)) {
    const previousToken = tokens.at(-1);
    if (kind === "keyword" || kind === "string" || kind === "remark") tokens.push({ kind, text });
    else if (previousToken?.kind === "other") previousToken.text += text;
    else tokens.push({ kind: "other", text });
  }
  return tokens;
}

/** Returns `undefined` if `text` has no line number. Preserves indentation after the number. */
export function parseNumberedLine(text: string): SourceLine | undefined {
  const [prefix, digits] = /^\s*(\d+)\s?/.exec(text) ?? [];
  if (prefix === undefined) return undefined;
  return { number: Number(digits), text: normalizeLineText(text.slice(prefix.length)) };
}
