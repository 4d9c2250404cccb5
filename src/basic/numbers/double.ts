/**
 * Microsoft Binary Format double precision: a 56-bit mantissa, computed in 64 bits and rounded as in
 * single.ts. A JavaScript number has only 53 bits, too few for the 16 digits that PRINT shows.
 */
import { MIN_POSITIVE_SINGLE } from "./single.ts";

/** A fixed-point value, so that the comparison and negation operators apply directly. */
export type Double = bigint;

const FRACTION_BITS = 256n;

export const toDouble = (value: number): Double => BigInt(value * 2 ** 256);
export const toNumber = (value: Double): number => Number(value) / 2 ** 256;

export const abs = (value: Double): Double => (value < 0n ? -value : value);
export const floor = (value: Double): Double => (value >> FRACTION_BITS) << FRACTION_BITS;
export const trunc = (value: Double): Double => (value < 0n ? -floor(-value) : floor(value));

const OVERFLOW_THRESHOLD = toDouble(2 ** 127);
export const MAX_DOUBLE = OVERFLOW_THRESHOLD - toDouble(2 ** 71);
const MIN_POSITIVE_DOUBLE = toDouble(MIN_POSITIVE_SINGLE);

/** Returns the right shift that leaves the 64 most significant bits of `magnitude`. */
function getMantissaShift(magnitude: Double): bigint {
  const estimatedBitCount = BigInt(Math.round(Math.log2(Number(magnitude) + 1)));
  return estimatedBitCount + (magnitude >> estimatedBitCount) - 64n;
}

/** Adds `bias` to the 8 guard bits, and then truncates to 56 bits. */
function truncateMantissa(magnitude: Double, bias: bigint): Double {
  const shift = getMantissaShift(magnitude);
  return (((magnitude >> shift) + bias) >> 8n) << (shift + 8n);
}

/** Rounds half to even, and flushes an underflow to zero. */
function roundMantissa(magnitude: Double): Double {
  if (magnitude < MIN_POSITIVE_DOUBLE) return 0n;
  const shift = getMantissaShift(magnitude) + 8n;
  return ((magnitude + (1n << (shift - 1n)) - 1n + ((magnitude >> shift) & 1n)) >> shift) << shift;
}

export function add(left: Double, right: Double): Double {
  if (abs(left) < abs(right)) return add(right, left);
  if (left < 0n) return -add(-left, -right);
  if (right >= 0n) return roundMantissa(left + right);
  const shift = getMantissaShift(left);
  if (-right <= 128n << shift) return left;
  const mantissa = (left >> shift) - (-right >> shift);
  const isJustOverHalf = (mantissa & 0x1c0n) === 0x80n && (mantissa & 0x1fn) !== 0n;
  return roundMantissa((isJustOverHalf ? mantissa - 0x80n : mantissa) << shift);
}

const createSignedOperation =
  (calculateMagnitude: (left: Double, right: Double) => Double) =>
  (left: Double, right: Double): Double => {
    const magnitude = roundMantissa(calculateMagnitude(abs(left), abs(right)));
    return left < 0n === right < 0n ? magnitude : -magnitude;
  };

export const multiply = createSignedOperation((left, right) => {
  const product = (left * right) >> FRACTION_BITS;
  const shift = getMantissaShift(product) + 5n;
  return (product >> shift) << shift;
});

/** The 64-bit form of `divideMagnitudes` in single.ts. */
function divideMagnitudes(dividend: Double, divisor: Double): Double {
  if (dividend === 0n) return 0n;
  const [dividendShift, divisorShift] = [getMantissaShift(dividend), getMantissaShift(divisor)];
  const [dividendMantissa, divisorMantissa] = [dividend >> dividendShift, divisor >> divisorShift];
  const oddDivisor = divisorMantissa / (divisorMantissa & -divisorMantissa);
  let quotient = (dividendMantissa - 1n) / oddDivisor;
  let remainder = dividendMantissa - quotient * oddDivisor;
  for (let shiftedDivisor = oddDivisor >> 1n; shiftedDivisor > 0n; shiftedDivisor >>= 1n) {
    quotient <<= 1n;
    if (remainder <= shiftedDivisor) continue;
    remainder -= shiftedDivisor;
    quotient++;
  }
  return quotient << (FRACTION_BITS + dividendShift - divisorShift - 63n);
}

/** The divisor must not be zero. */
export const divide = createSignedOperation(divideMagnitudes);

const divideByTen = (magnitude: Double) => divideMagnitudes(magnitude, 10n << FRACTION_BITS);

function multiplyByTen(magnitude: Double): Double {
  const shift = getMantissaShift(10n * magnitude);
  const stickyBit = (magnitude >> getMantissaShift(magnitude)) & 3n ? 1n : 0n;
  return (((10n * magnitude) >> shift) | stickyBit) << shift;
}

/** Returns `significand * 10 ** exponent`, which may exceed `MAX_DOUBLE`. */
export function fromDecimal(significand: bigint, exponent: number): Double {
  if (significand >= 2n ** 127n) return OVERFLOW_THRESHOLD;
  let value = truncateMantissa(significand << FRACTION_BITS, 0n);
  for (; exponent < 0 && value >= MIN_POSITIVE_DOUBLE; exponent++) value = divideByTen(value);
  for (; exponent > 0 && value < OVERFLOW_THRESHOLD; exponent--) value = multiplyByTen(value);
  return roundMantissa(value);
}

/** Returns the decimal digits of a positive `value`, and the exponent of the first digit. */
export function toDecimal(value: Double): readonly [digits: string, exponent: number] {
  let exponent = 15;
  for (; value > toDouble(1e16) - toDouble(1 / 4); exponent++) value = divideByTen(value);
  value = truncateMantissa(value, 128n);
  for (; value < toDouble(1e15) - toDouble(1 / 64); exponent--) value = multiplyByTen(value);
  return [String((truncateMantissa(value, 128n) + toDouble(0.5)) >> FRACTION_BITS), exponent];
}
