const ARROWS = ["up", "down", "left", "right"] as const;
export type Arrow = (typeof ARROWS)[number];

export const KEYS = [...ARROWS, "return", "space", "j", "J"] as const;
export type Key = (typeof KEYS)[number];

export const isArrow = (key: unknown): key is Arrow => ARROWS.some((arrow) => arrow === key);

/** The value of INKEY$ for each key. */
export const INKEY: Record<Key, string> = {
  up: "\0H",
  down: "\0P",
  left: "\0K",
  right: "\0M",
  return: "\r",
  space: " ",
  j: "j",
  J: "J",
};

export const KEY_BUFFER_SIZE = 15;

/** Ctrl+C, which stops a running program. */
export const BREAK_CHARACTER = "\x03";
