import { createGameLoopLines } from "./game-loop.ts";
import type { Line, ListingOptions } from "./line.ts";
import { createSetupLines } from "./setup.ts";
import { createSubroutineLines } from "./subroutines.ts";

export const createListing = (options: ListingOptions): Line[] => [
  ...createSetupLines(options),
  ...createGameLoopLines(options),
  ...createSubroutineLines(options),
];

export const getListingLines = (options: ListingOptions) =>
  createListing(options).map(({ number, basic, romKey }) => ({ number, text: basic, romKey }));
