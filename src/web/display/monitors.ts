/** The settings store these values, so their spelling is fixed. */
export const MONITORS = ["colour", "green", "amber"] as const;
export type Monitor = (typeof MONITORS)[number];

const CGA_PALETTE = [
  0x000000, 0x0000aa, 0x00aa00, 0x00aaaa, 0xaa0000, 0xaa00aa, 0xaa5500, 0xaaaaaa, 0x555555,
  0x5555ff, 0x55ff55, 0x55ffff, 0xff5555, 0xff55ff, 0xffff55, 0xffffff,
];

/** Scales the phosphor's `red`, `green` and `blue` by the luma of each CGA color. */
const createMonochromePalette = (red: number, green: number, blue: number): number[] =>
  CGA_PALETTE.map((color) => {
    const luma = 0.299 * (color >> 16) + 0.587 * ((color >> 8) & 255) + 0.114 * (color & 255);
    const scaleChannel = (channel: number) => Math.round(channel * (luma / 255));
    return (scaleChannel(red) << 16) | (scaleChannel(green) << 8) | scaleChannel(blue);
  });

export const PALETTES: Record<Monitor, readonly number[]> = {
  colour: CGA_PALETTE,
  green: createMonochromePalette(80, 255, 110),
  amber: createMonochromePalette(255, 190, 40),
};
