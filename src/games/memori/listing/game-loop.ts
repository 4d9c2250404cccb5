/** Lines 200 to 690: play the sessions and show the result. */
import { getAt } from "../../../arrays.ts";
import { type Rom, ROM_1989 } from "../../../rom/rom.ts";
import { defineDrawBox, defineLine, defineRemark, type Line, type ListingOptions } from "./line.ts";

const TICKS_PER_MS = 0.0182;

function formatBeepStatement({ edge_beep, beep_hz, beep_ms }: Rom): string {
  const isDefaultBeep = beep_hz === ROM_1989.beep_hz && beep_ms === ROM_1989.beep_ms;
  const durationTicks = Number((beep_ms * TICKS_PER_MS).toFixed(4));
  const statement = isDefaultBeep ? "BEEP" : `SOUND ${beep_hz},${durationTicks}`;
  return edge_beep ? statement : `REM ${statement}`;
}

/** Returns BASIC for `template` applied to `expression`. STR$ supplies the leading space. */
const formatStringExpression = (template: (count: string) => string, expression: string) =>
  `"${template("#")}"`.replace(" #", () => `"+STR$(${expression})+"`).replace('+""', "");

const defineKeyWait = (number: number): Line => ({
  ...defineLine(number, `PRESS$=INKEY$:IF PRESS$="" THEN ${number}`, (_, runtime) => {
    runtime.let({ PRESS$: runtime.inkey$ });
    if (runtime.inkey$ === "") runtime.goto(number);
  }),
  waitReason: { kind: "input" },
});

export const createGameLoopLines = ({ rom, messages }: ListingOptions): Line[] => [
  defineRemark(200, messages.topics.count),
  defineLine(210, "SESSIONS=0:FOUND=0:CURSOR=0", (_, runtime) =>
    runtime.let({ SESSIONS: 0, FOUND: 0, CURSOR: 0 }),
  ),
  {
    ...defineLine(220, `LIMIT=${rom.sessions}`, (_, runtime) =>
      runtime.let({ LIMIT: rom.sessions }),
    ),
    romKey: "sessions",
  },
  defineLine(230, "FIRST=-1:GOSUB 1000", (_, runtime) => runtime.let({ FIRST: -1 }).gosub(1000)),
  defineLine(240, "IF FOUND=PAIRS THEN 580", ({ FOUND, PAIRS }, runtime) => {
    if (FOUND === PAIRS) runtime.goto(580);
  }),
  defineLine(250, "IF SESSIONS=LIMIT THEN 580", ({ SESSIONS, LIMIT }, runtime) => {
    if (SESSIONS === LIMIT) runtime.goto(580);
  }),

  defineRemark(260, messages.topics.keys),
  defineLine(270, "GOSUB 800", (_, runtime) => runtime.gosub(800)),
  defineKeyWait(280),
  defineLine(290, "IF PRESS$=CHR$(13) THEN 420", ({ PRESS$ }, runtime) => {
    if (PRESS$ === "\r") runtime.goto(420);
  }),
  defineLine(300, "ROW=CURSOR\\WIDE:COLUMN=CURSOR MOD WIDE", ({ CURSOR, WIDE }, runtime) =>
    runtime.let({ ROW: Math.floor(CURSOR / WIDE), COLUMN: CURSOR % WIDE }),
  ),
  defineLine(310, 'IF PRESS$=CHR$(0)+"H" THEN ROW=ROW-1', ({ PRESS$, ROW }, runtime) => {
    if (PRESS$ === "\0H") runtime.let({ ROW: ROW - 1 });
  }),
  defineLine(320, 'IF PRESS$=CHR$(0)+"P" THEN ROW=ROW+1', ({ PRESS$, ROW }, runtime) => {
    if (PRESS$ === "\0P") runtime.let({ ROW: ROW + 1 });
  }),
  defineLine(330, 'IF PRESS$=CHR$(0)+"K" THEN COLUMN=COLUMN-1', ({ PRESS$, COLUMN }, runtime) => {
    if (PRESS$ === "\0K") runtime.let({ COLUMN: COLUMN - 1 });
  }),
  defineLine(340, 'IF PRESS$=CHR$(0)+"M" THEN COLUMN=COLUMN+1', ({ PRESS$, COLUMN }, runtime) => {
    if (PRESS$ === "\0M") runtime.let({ COLUMN: COLUMN + 1 });
  }),
  defineLine(350, "TARGET=ROW*WIDE+COLUMN", ({ ROW, WIDE, COLUMN }, runtime) =>
    runtime.let({ TARGET: ROW * WIDE + COLUMN }),
  ),
  defineLine(360, "IF COLUMN<0 OR COLUMN=WIDE THEN 400", ({ COLUMN, WIDE }, runtime) => {
    if (COLUMN < 0 || COLUMN === WIDE) runtime.goto(400);
  }),
  defineLine(370, "IF ROW<0 OR TARGET>LAST THEN 400", ({ ROW, TARGET, LAST }, runtime) => {
    if (ROW < 0 || TARGET > LAST) runtime.goto(400);
  }),
  defineDrawBox(380, "CURSOR"),
  defineLine(390, "CURSOR=TARGET:GOTO 270", ({ TARGET }, runtime) =>
    runtime.let({ CURSOR: TARGET }).goto(270),
  ),
  defineLine(400, formatBeepStatement(rom), (_, runtime) =>
    runtime.emitEvent({ kind: "edge", shouldBeep: rom.edge_beep }),
  ),
  defineLine(410, "GOTO 280", (_, runtime) => runtime.goto(280)),
  defineLine(420, "IF FACE(CURSOR)>0 THEN 280", ({ FACE, CURSOR }, runtime) => {
    if (getAt(FACE, CURSOR) > 0) runtime.goto(280);
  }),

  defineRemark(430, messages.topics.reveal),
  defineLine(440, "BOX=CURSOR:FACE(BOX)=1:GOSUB 700", ({ CURSOR, FACE, TABLE }, runtime) => {
    runtime.emitEvent({ kind: "reveal", boxIndex: CURSOR, code: getAt(TABLE, CURSOR) });
    runtime.let({ BOX: CURSOR, FACE: FACE.with(CURSOR, 1) }).gosub(700);
  }),
  defineLine(450, "IF FIRST=-1 THEN FIRST=CURSOR:GOTO 270", ({ FIRST, CURSOR }, runtime) => {
    if (FIRST === -1) runtime.let({ FIRST: CURSOR }).goto(270);
  }),
  defineLine(460, "SECOND=CURSOR", ({ CURSOR }, runtime) => runtime.let({ SECOND: CURSOR })),

  defineRemark(470, messages.topics.compare),
  defineLine(
    480,
    "IF TABLE(FIRST)<>TABLE(SECOND) THEN 510",
    ({ TABLE, FIRST, SECOND }, runtime) => {
      if (TABLE[FIRST] !== TABLE[SECOND]) runtime.goto(510);
    },
  ),
  defineLine(490, "FACE(FIRST)=2:FACE(SECOND)=2", ({ FACE, FIRST, SECOND }, runtime) =>
    runtime.let({ FACE: FACE.with(FIRST, 2).with(SECOND, 2) }),
  ),
  defineLine(500, "FOUND=FOUND+1:GOTO 530", ({ FOUND }, runtime) =>
    runtime.let({ FOUND: FOUND + 1 }).goto(530),
  ),
  {
    // PC-BASIC runs NEXT once even if the loop has no iterations.
    ...defineLine(510, `FOR DELAY!=1 TO ${rom.pause}:NEXT DELAY!`, (_, runtime) =>
      runtime.let({ "DELAY!": Math.max(rom.pause, 1) + 1 }),
    ),
    romKey: "pause",
    waitReason: { kind: "pause", loopCount: rom.pause, buffersInput: true },
  },
  defineLine(520, "FACE(FIRST)=0:FACE(SECOND)=0", ({ FACE, FIRST, SECOND }, runtime) =>
    runtime.let({ FACE: FACE.with(FIRST, 0).with(SECOND, 0) }),
  ),
  defineDrawBox(530, "FIRST"),
  defineDrawBox(540, "SECOND"),
  defineLine(550, "SESSIONS=SESSIONS+1:GOTO 230", ({ SESSIONS }, runtime) =>
    runtime.let({ SESSIONS: SESSIONS + 1 }).goto(230),
  ),

  defineRemark(580, messages.topics.results),
  defineLine(
    590,
    `TEXT$=${formatStringExpression(messages.lost, "PAIRS-FOUND")}`,
    ({ PAIRS, FOUND }, runtime) => runtime.let({ TEXT$: messages.lost(String(PAIRS - FOUND)) }),
  ),
  defineLine(
    600,
    `IF FOUND=PAIRS THEN TEXT$=${formatStringExpression(messages.won, "SESSIONS")}`,
    ({ FOUND, PAIRS, SESSIONS }, runtime) => {
      if (FOUND === PAIRS) runtime.let({ TEXT$: messages.won(String(SESSIONS)) });
    },
  ),
  defineLine(610, "GOSUB 1100", (_, runtime) => runtime.gosub(1100)),
  defineRemark(620, messages.symbolsComment),
  { ...defineLine(630, `DATA ${rom.symbols.join(",")}`), romKey: "symbols" },
  defineKeyWait(640),
  defineLine(650, 'IF PRESS$=" " THEN RUN', ({ PRESS$ }, runtime) => {
    if (PRESS$ === " ") runtime.emitEvent({ kind: "newGame" }).run();
  }),
  defineLine(660, 'IF PRESS$<>"J" AND PRESS$<>"j" THEN 640', ({ PRESS$ }, runtime) => {
    if (PRESS$ !== "J" && PRESS$ !== "j") runtime.goto(640);
  }),
  defineLine(670, "FOR BOX=0 TO LAST", (_, runtime) => runtime.let({ BOX: 0 })),
  defineLine(680, "  IF FACE(BOX)=0 THEN FACE(BOX)=1:GOSUB 700", ({ FACE, BOX }, runtime) => {
    if (FACE[BOX] === 0) runtime.let({ FACE: FACE.with(BOX, 1) }).gosub(700);
  }),
  defineLine(690, "NEXT BOX:GOTO 640", ({ BOX, LAST }, runtime) =>
    runtime.let({ BOX: BOX + 1 }).goto(BOX + 1 <= LAST ? 680 : 640),
  ),
];
