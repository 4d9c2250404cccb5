import * as fc from "fast-check";
import { expect, test } from "vitest";
import { getGridShape, getKeysToReveal, getNeighborIndex } from "../../../src/games/cards/grid.ts";
import { SEEDED_RUN_OPTIONS } from "../../support/arbitraries.ts";

test("every table fits 9 by 6 with no empty row, and 24 pairs make 8 by 6", () => {
  expect(getGridShape(24)).toEqual({ boxCount: 48, columnCount: 8, rowCount: 6 });
  for (let pairCount = 2; pairCount <= 27; pairCount++) {
    const { boxCount, rowCount, columnCount } = getGridShape(pairCount);
    expect(columnCount).toBeLessThanOrEqual(9);
    expect(rowCount).toBeLessThanOrEqual(Math.min(6, columnCount));
    expect(Math.ceil(boxCount / columnCount)).toBe(rowCount);
  }
});

test("getKeysToReveal reaches the target box without hitting an edge", async () => {
  const property = fc.property(
    fc.integer({ min: 2, max: 27 }),
    fc.nat(),
    fc.nat(),
    (pairCount, startOffset, endOffset) => {
      const shape = getGridShape(pairCount);
      const [startIndex, endIndex] = [startOffset % shape.boxCount, endOffset % shape.boxCount];
      const arrows = getKeysToReveal(shape, startIndex, endIndex).slice(0, -1);
      expect(
        arrows.reduce((boxIndex, arrow) => getNeighborIndex(shape, boxIndex, arrow), startIndex),
      ).toBe(endIndex);
    },
  );
  await fc.assert(property, { ...SEEDED_RUN_OPTIONS, numRuns: 2000 });
});
