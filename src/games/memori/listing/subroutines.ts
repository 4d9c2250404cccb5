/** Lines 700 to 1250: the subroutines that draw the screen. */
import { getAt } from "../../../arrays.ts";
import {
  defineDrawBox,
  defineLine,
  defineRemark,
  defineReturn,
  type Line,
  type ListingOptions,
} from "./line.ts";

/** The first screen column of a result button. A single button is centered. */
export const BUTTON_COLUMNS = { center: 11, left: 1, right: 21 };

const defineFaceStyle = (number: number, face: number, INK: number, CARD: number, TEXT$: string) =>
  defineLine(
    number,
    `IF FACE(BOX)=${face} THEN INK=${INK}:CARD=${CARD}:TEXT$="${TEXT$}"`,
    ({ FACE, BOX }, runtime) => {
      if (FACE[BOX] === face) runtime.let({ INK, CARD, TEXT$ });
    },
  );

export function createSubroutineLines({ rom, messages }: ListingOptions): Line[] {
  const { topics, moveHint, revealHint, revealAll, playAgain } = messages;
  const hintColumn = Math.floor((29 - moveHint.length - revealHint.length) / 2);
  const leftArrowAddress = 80 * 23 + 2 * (hintColumn - 1);
  const sessionsColumn = rom.sessions < 1000 ? 3 : 2;
  const pairsColumn = 30 - messages.pairs.length;
  const { center: centerColumn, left: leftColumn, right: rightColumn } = BUTTON_COLUMNS;
  return [
    defineRemark(700, topics.box),
    defineLine(
      710,
      "Y=TOP+3*(BOX\\WIDE):X=SIDE+4*(BOX MOD WIDE)",
      ({ TOP, SIDE, BOX, WIDE }, runtime) =>
        runtime.let({ Y: TOP + 3 * Math.floor(BOX / WIDE), X: SIDE + 4 * (BOX % WIDE) }),
    ),
    defineFaceStyle(720, 0, 11, 3, "░░░"),
    defineFaceStyle(730, 1, 0, 7, "   "),
    defineFaceStyle(740, 2, 10, 1, "[ ]"),
    defineLine(750, 'COLOR CARD,1:LOCATE Y,X-1:PRINT " ▄▄▄ ";', ({ X, Y, CARD }, runtime) => {
      runtime.color(CARD, 1);
      runtime.locate(Y, X - 1).print(" ▄▄▄ ");
    }),
    defineLine(
      760,
      'LOCATE Y+1,X-1:PRINT " ███ ";:LOCATE Y+2,X-1:PRINT " ▀▀▀ ";',
      ({ X, Y }, runtime) => {
        runtime.locate(Y + 1, X - 1).print(" ███ ");
        runtime.locate(Y + 2, X - 1).print(" ▀▀▀ ");
      },
    ),
    defineLine(770, "COLOR INK,CARD:LOCATE Y+1,X:PRINT TEXT$;", (variables, runtime) => {
      runtime.color(variables.INK, variables.CARD);
      runtime.locate(variables.Y + 1, variables.X).print(variables.TEXT$);
    }),
    defineLine(
      780,
      "IF FACE(BOX)>0 THEN POKE 80*Y+2*X,TABLE(BOX) MOD 256",
      ({ FACE, TABLE, BOX, X, Y }, runtime) => {
        if (getAt(FACE, BOX) > 0) runtime.poke(80 * Y + 2 * X, getAt(TABLE, BOX) % 256);
      },
    ),
    defineReturn(790),

    defineRemark(800, topics.cursor),
    defineDrawBox(810, "CURSOR"),
    defineLine(820, 'COLOR 14,1:LOCATE Y,X-1:PRINT "▐   ▌";', ({ X, Y }, runtime) => {
      runtime.color(14, 1);
      runtime.locate(Y, X - 1).print("▐   ▌");
    }),
    defineLine(830, 'LOCATE Y+2,X-1:PRINT "▐   ▌";', ({ X, Y }, runtime) =>
      runtime.locate(Y + 2, X - 1).print("▐   ▌"),
    ),
    defineLine(840, 'COLOR 14,CARD:LOCATE Y,X:PRINT "▀▀▀";', ({ X, Y, CARD }, runtime) =>
      runtime.color(14, CARD).locate(Y, X).print("▀▀▀"),
    ),
    defineLine(850, 'LOCATE Y+2,X:PRINT "▄▄▄";', ({ X, Y }, runtime) =>
      runtime.locate(Y + 2, X).print("▄▄▄"),
    ),
    defineLine(860, "COLOR 30,1:LOCATE Y+1,X-1:PRINT CHR$(16);", ({ X, Y }, runtime) => {
      runtime.color(30, 1);
      runtime.locate(Y + 1, X - 1).print("►");
    }),
    defineLine(870, "LOCATE Y+1,X+3:PRINT CHR$(17);", ({ X, Y }, runtime) =>
      runtime.locate(Y + 1, X + 3).print("◄"),
    ),
    defineReturn(880),

    defineRemark(900, topics.frame),
    defineLine(910, 'COLOR 11,1:LOCATE 1,1:PRINT "╔";STRING$(38,"═");"╗";', (_, runtime) =>
      runtime.color(11, 1).locate(1, 1).print("╔", "═".repeat(38), "╗"),
    ),
    defineLine(920, 'FOR Y=2 TO 21:LOCATE Y,1:PRINT "║";SPACE$(38);"║";:NEXT Y', (_, runtime) => {
      for (let y = 2; y <= 21; y++) runtime.locate(y, 1).print("║", " ".repeat(38), "║");
      runtime.let({ Y: 22 });
    }),
    defineLine(930, 'LOCATE 3,1:PRINT "╟";STRING$(38,"─");"╢";', (_, runtime) =>
      runtime.locate(3, 1).print("╟", "─".repeat(38), "╢"),
    ),
    defineLine(940, 'LOCATE 22,1:PRINT "╚";STRING$(38,"═");"╝";', (_, runtime) =>
      runtime.locate(22, 1).print("╚", "═".repeat(38), "╝"),
    ),
    defineLine(950, 'COLOR 14,1:LOCATE 2,14:PRINT " M E M O R I ";', (_, runtime) =>
      runtime.color(14, 1).locate(2, 14).print(" M E M O R I "),
    ),
    // GW-BASIC's PRINT outputs nothing for code 27, the left arrow, so it needs a POKE.
    defineLine(
      960,
      `LOCATE 24,${hintColumn}:PRINT " ";CHR$(24);CHR$(25);CHR$(26);:POKE ${leftArrowAddress},27`,
      (_, runtime) => runtime.locate(24, hintColumn).print(" ↑↓→").poke(leftArrowAddress, 27),
    ),
    defineLine(970, `COLOR 7,1:PRINT " ${moveHint}  ";`, (_, runtime) =>
      runtime.color(7, 1).print(` ${moveHint}  `),
    ),
    defineLine(980, `COLOR 14,1:PRINT "RETURN";:COLOR 7,1:PRINT " ${revealHint}";`, (_, runtime) =>
      runtime.color(14, 1).print("RETURN").color(7, 1).print(` ${revealHint}`),
    ),
    defineReturn(990),

    defineRemark(1000, topics.counters),
    defineLine(
      1010,
      `COLOR 15,1:LOCATE 22,${sessionsColumn}:PRINT " ${messages.sessions}";SESSIONS;"/";LIMIT;`,
      ({ SESSIONS, LIMIT }, runtime) => {
        runtime.color(15, 1);
        runtime.locate(22, sessionsColumn).print(` ${messages.sessions}`, SESSIONS, "/", LIMIT);
      },
    ),
    defineLine(
      1020,
      `LOCATE 22,${pairsColumn}:PRINT " ${messages.pairs}";FOUND;"/";PAIRS;`,
      ({ FOUND, PAIRS }, runtime) =>
        runtime.locate(22, pairsColumn).print(` ${messages.pairs}`, FOUND, "/", PAIRS),
    ),
    defineReturn(1030),

    defineRemark(1100, topics.printResult),
    defineLine(1110, "COLOR 7,1:LOCATE 24,1:PRINT SPACE$(39);", (_, runtime) =>
      runtime.color(7, 1).locate(24, 1).print(" ".repeat(39)),
    ),
    defineLine(1120, "COLOR 15,4:IF FOUND=PAIRS THEN COLOR 10,0", ({ FOUND, PAIRS }, runtime) =>
      FOUND === PAIRS ? runtime.color(10, 0) : runtime.color(15, 4),
    ),
    defineLine(1130, 'LOCATE 2,20-LEN(TEXT$)\\2:PRINT " ";TEXT$;" ";', ({ TEXT$ }, runtime) =>
      runtime.locate(2, 20 - Math.floor(TEXT$.length / 2)).print(` ${TEXT$} `),
    ),
    defineLine(1140, `IF FOUND=PAIRS THEN X=${centerColumn}:GOTO 1170`, (variables, runtime) => {
      if (variables.FOUND === variables.PAIRS) runtime.let({ X: centerColumn }).goto(1170);
    }),
    defineLine(1150, `X=${leftColumn}:TEXT$="${revealAll}":GOSUB 1200`, (_, runtime) =>
      runtime.let({ X: leftColumn, TEXT$: revealAll }).gosub(1200),
    ),
    defineLine(1160, `X=${rightColumn}`, (_, runtime) => runtime.let({ X: rightColumn })),
    defineLine(1170, `TEXT$="${playAgain}":GOSUB 1200`, (_, runtime) =>
      runtime.let({ TEXT$: playAgain }).gosub(1200),
    ),
    defineReturn(1180),

    defineRemark(1200, topics.button),
    defineLine(1210, 'COLOR 11,1:LOCATE 23,X:PRINT "┌";STRING$(17,"─");"┐";', ({ X }, runtime) =>
      runtime.color(11, 1).locate(23, X).print("┌", "─".repeat(17), "┐"),
    ),
    defineLine(1220, 'LOCATE 24,X:PRINT "│";SPACE$(17);"│";', ({ X }, runtime) =>
      runtime.locate(24, X).print("│", " ".repeat(17), "│"),
    ),
    defineLine(1230, 'LOCATE 25,X:PRINT "└";STRING$(17,"─");"┘";', ({ X }, runtime) =>
      runtime.locate(25, X).print("└", "─".repeat(17), "┘"),
    ),
    defineLine(
      1240,
      "COLOR 14,1:LOCATE 24,X+9-LEN(TEXT$)\\2:PRINT TEXT$;",
      ({ X, TEXT$ }, runtime) => {
        runtime.color(14, 1);
        runtime.locate(24, X + 9 - Math.floor(TEXT$.length / 2)).print(TEXT$);
      },
    ),
    defineReturn(1250),
  ];
}
