/** Draws character `code` from the screen's font sheet, which has 16 columns and 16 rows. */
export const Glyph = ({ code }: { code: number }) => (
  <span class="glyph" style={{ "--sprite-column": code % 16, "--sprite-row": (code >> 4) % 16 }} />
);
