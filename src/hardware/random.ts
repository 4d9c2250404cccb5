/** GW-BASIC's RND: a linear congruential generator with a 24-bit seed. */
const MODULUS = 2 ** 24;

export const INITIAL_SEED = 5228370;

/** The largest integer argument of RANDOMIZE. */
export const MAX_DEAL = 32767;

export const advanceSeed = (seed: number): number =>
  (Math.imul(214013, seed) + 2531011) & (MODULUS - 1);

export const randomize = (seed: number, deal: number): number =>
  advanceSeed((seed % 256) + 256 * deal);

/** Returns the value of RND for `seed`, in the range [0, 1). */
export const toFraction = (seed: number): number => seed / MODULUS;

/** INT(RND*`limit`). BASIC rounds the product to single precision, which changes some results. */
export const scaleToInteger = (seed: number, limit: number): number =>
  Math.floor(Math.fround(toFraction(seed) * limit));
