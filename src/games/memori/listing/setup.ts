/** Lines 10 to 190: deal the table and draw it. */
import { getAt } from "../../../arrays.ts";
import { getGridShape, type GridShape } from "../../cards/grid.ts";
import { defineLine, defineRemark, type Line, type ListingOptions } from "./line.ts";

/** Returns the screen row and column of box 0 that center the table in its frame. */
export const getTableOrigin = ({ rowCount, columnCount }: GridShape) => ({
  TOP: 4 + Math.floor((3 * (6 - rowCount)) / 2),
  SIDE: 21 - 2 * columnCount,
});

export function createSetupLines({ rom, deal, messages }: ListingOptions): Line[] {
  const pairCount = rom.symbols.length;
  const shape = getGridShape(pairCount);
  const origin = getTableOrigin(shape);
  return [
    defineRemark(10, messages.reconstructionNotice),
    defineRemark(20, messages.credit),
    // No transition: the initial state is already in this mode.
    defineLine(30, "DEFINT A-Z:SCREEN 0,1:WIDTH 40:KEY OFF:DEF SEG=&HB800"),
    defineLine(
      40,
      `PAIRS=${pairCount}:WIDE=${shape.columnCount}:RANDOMIZE ${deal ?? "TIMER"}`,
      (_, runtime) => {
        runtime.let({ PAIRS: pairCount, WIDE: shape.columnCount });
        if (deal !== undefined) runtime.randomize(deal);
      },
    ),

    // Links and saves store only the deal number, so the result of lines 60 to 130 must not change.
    defineRemark(50, messages.topics.fill),
    defineLine(60, "LAST=2*PAIRS-1:DIM TABLE(LAST),FACE(LAST)", ({ PAIRS }, runtime) => {
      const zeros = Array<number>(2 * PAIRS).fill(0);
      runtime.let({ LAST: 2 * PAIRS - 1, TABLE: zeros, FACE: zeros });
    }),
    defineLine(70, "FOR BOX=0 TO LAST STEP 2", (_, runtime) => runtime.let({ BOX: 0 })),
    defineLine(80, "  READ CODE:TABLE(BOX)=CODE:TABLE(BOX+1)=CODE", ({ TABLE, BOX }, runtime) => {
      const CODE = runtime.read(rom.symbols);
      runtime.let({ CODE, TABLE: TABLE.with(BOX, CODE).with(BOX + 1, CODE) });
    }),
    defineLine(90, "NEXT BOX", ({ BOX, LAST }, runtime) => {
      runtime.let({ BOX: BOX + 2 });
      if (BOX + 2 <= LAST) runtime.goto(80);
    }),
    defineLine(100, "FOR BOX=LAST TO 1 STEP -1", ({ LAST }, runtime) => runtime.let({ BOX: LAST })),
    defineLine(110, "  OTHER=INT(RND*(BOX+1))", ({ BOX }, runtime) =>
      runtime.let({ OTHER: runtime.generateRandomInt(BOX + 1) }),
    ),
    defineLine(120, "  SWAP TABLE(BOX),TABLE(OTHER)", ({ TABLE, BOX, OTHER }, runtime) =>
      runtime.let({ TABLE: TABLE.with(BOX, getAt(TABLE, OTHER)).with(OTHER, getAt(TABLE, BOX)) }),
    ),
    defineLine(130, "NEXT BOX", ({ BOX }, runtime) => {
      runtime.let({ BOX: BOX - 1 });
      if (BOX - 1 >= 1) runtime.goto(110);
    }),

    defineRemark(140, messages.topics.draw),
    defineLine(150, "COLOR 7,1:CLS:LOCATE ,,0:GOSUB 900", (_, runtime) =>
      runtime.color(7, 1).cls().hideCursor().gosub(900),
    ),
    defineLine(160, `TOP=${origin.TOP}:SIDE=${origin.SIDE}`, (_, runtime) => runtime.let(origin)),
    defineLine(170, "FOR BOX=0 TO LAST", (_, runtime) => runtime.let({ BOX: 0 })),
    defineLine(180, "  GOSUB 700", (_, runtime) => runtime.gosub(700)),
    defineLine(190, "NEXT BOX", ({ BOX, LAST }, runtime) => {
      runtime.let({ BOX: BOX + 1 });
      if (BOX + 1 <= LAST) runtime.goto(180);
    }),
  ];
}
