import type { ListingState } from "../../basic/state-machine/line-runtime.ts";
import { createStateMachine } from "../../basic/state-machine/state-machine.ts";
import type { Messages } from "../../i18n/messages.ts";
import type { Rom } from "../../rom/rom.ts";
import { getGridShape } from "../cards/grid.ts";
import type { CardProgram } from "../game.ts";
import { INITIAL_VARIABLES, type Variables } from "./listing/line.ts";
import { createListing } from "./listing/listing.ts";
import { getTableOrigin } from "./listing/setup.ts";
import { createView, getPhase, getTableArea } from "./view.ts";

type MemoriState = ListingState<Variables>;

export function createMemori(rom: Rom, deal: number, messages: Messages): CardProgram<MemoriState> {
  const lines = createListing({ rom, deal, messages: messages.listing });
  const shape = getGridShape(rom.symbols.length);
  const area = getTableArea(shape, getTableOrigin(shape));
  return {
    ...createStateMachine(lines, INITIAL_VARIABLES),
    getView(state) {
      // The view needs LIMIT and PAIRS before the listing has assigned them.
      const variables = { ...state.variables, LIMIT: rom.sessions, PAIRS: rom.symbols.length };
      return createView(state.screen, getPhase(state), { shape, area, variables }, messages);
    },
  };
}

/** Runs the listing to the end of the shuffle and returns TABLE. */
export function dealTable(rom: Rom, deal: number, messages: Messages): readonly number[] {
  const program = createMemori(rom, deal, messages);
  let state = program.initialState;
  while (getPhase(state) === "dealing") state = program.step(state).state;
  return state.variables.TABLE;
}
