/** The inputs, events and views that both card games share. */
import type { BasicEvent } from "../../basic/program.ts";
import type { Machine, TextInput, View } from "../../engine/machine.ts";
import type { Key } from "../../hardware/keyboard.ts";
import type { ValidationError } from "../../i18n/errors.ts";
import type { GridShape } from "./grid.ts";
import type { Difficulty, Player } from "./players.ts";

export interface CardMachine<State> extends Machine<State, GameInput, GameEvent> {
  getView(state: State): GameView;
}

/** `players` is the current content of Memorama's Player screen. */
export type GameInput = Key | TextInput | { readonly players: readonly Player[] };

export interface RevealedCard {
  readonly boxIndex: number;
  readonly code: number;
}

export type CardEvent =
  | { readonly kind: "edge"; readonly shouldBeep: boolean }
  | ({ readonly kind: "reveal" } & RevealedCard)
  | { readonly kind: "newGame" }
  | { readonly kind: "changePlayers" };

export type GameEvent = CardEvent | BasicEvent;

export interface GameView extends View {
  readonly controls: readonly Control[];
  readonly table?: TableView;
  /** Lines for the page to show, because code page 437 cannot encode them. */
  readonly legend?: readonly string[];
  readonly turnLabel?: string;
  /** Set during a computer player's turn. */
  readonly computerDifficulty?: Difficulty;
}

export type Face = "down" | "up" | "found" | "taken";

/** A hidden box has no `code`, so a view cannot leak it. */
export type Box =
  | { readonly face: "down" | "taken" }
  | { readonly face: "up" | "found"; readonly code: number };

export interface TableView {
  readonly shape: GridShape;
  readonly area: ScreenArea;
  readonly boxes: readonly Box[];
  readonly cursorIndex: number;
}

/** A rectangle in cells. The top left cell is row 1, column 1. */
export interface ScreenArea {
  readonly row: number;
  readonly column: number;
  readonly width: number;
  readonly height: number;
}

/** Drawn on the screen. The page overlays a DOM element for touch, focus and screen readers. */
export type Control = ButtonControl | FieldControl;

interface ControlBase {
  readonly id: string;
  readonly label: string;
  readonly area: ScreenArea;
}

export interface ButtonControl extends ControlBase {
  readonly kind: "button";
  readonly input: GameInput;
  readonly isSelected?: boolean;
}

/** `text` is drawn on the middle row of `area`. */
export interface FieldControl extends ControlBase {
  readonly kind: "field";
  readonly text: string;
  /** If false, the screen cannot draw `text` and the page must show it. */
  readonly isDrawn: boolean;
  /** Returns the accepted part of `text`, the input that enters it, and why any was rejected. */
  editText(text: string): { text: string; input: GameInput; error?: ValidationError };
}
