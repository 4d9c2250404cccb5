/**
 * Microsoft Binary Format single precision: a 24-bit mantissa, computed in 32 bits and rounded as in
 * PC-BASIC. IEEE rounding sometimes differs in the last bit, which can change an INT or a comparison.
 * The caller must report a result that exceeds `MAX_SINGLE`.
 */
import { throwError } from "../errors.ts";

const { abs, floor, fround } = Math;

export const MAX_SINGLE = (2 ** 24 - 1) * 2 ** 103;
export const MIN_POSITIVE_SINGLE = 2 ** -128;
export const MAX_EXACT_INTEGER = 2 ** 24 - 1;
export const MIN_INT16 = -32768;
export const MAX_INT16 = 32767;

const FLOAT_VIEW = new DataView(new ArrayBuffer(8));
const POWERS_OF_TWO = Float64Array.from({ length: 2048 }, (_, exponent) => 2 ** (exponent - 1023));

/** Returns the largest power of two that does not exceed the magnitude of `value`. */
export function getLeadingBitValue(value: number): number {
  FLOAT_VIEW.setFloat64(0, value, true);
  return POWERS_OF_TWO[(FLOAT_VIEW.getUint16(6, true) >> 4) & 0x7ff] ?? 0;
}

/** `bitCount` must be from 22 to 52. */
export function truncateMantissa(value: number, bitCount: number): number {
  FLOAT_VIEW.setFloat64(0, value, true);
  FLOAT_VIEW.setInt32(0, FLOAT_VIEW.getInt32(0, true) & (-1 << (53 - bitCount)), true);
  return FLOAT_VIEW.getFloat64(0, true);
}

/** IEEE singles are subnormal below `4 * MIN_POSITIVE_SINGLE`, so such values are scaled first. */
export function roundToSingle(value: number): number {
  if (abs(value) >= 4 * MIN_POSITIVE_SINGLE) return fround(value);
  return abs(value) < MIN_POSITIVE_SINGLE ? 0 : fround(4 * value) / 4;
}

export const narrowToSingle = (value: number): number => roundToSingle(truncateMantissa(value, 32));

/** The results of SQR, SIN and similar functions are truncated instead of rounded. */
export const truncateFunctionResult = (value: number): number =>
  roundToSingle(truncateMantissa(value, abs(value) < 2 ** 23 ? 23 : 24));

export function add(left: number, right: number): number {
  if (left < 0 === right < 0) return roundToSingle(left + right);
  return abs(left) > abs(right)
    ? reduceMagnitude(left, abs(right))
    : reduceMagnitude(right, abs(left));
}

/** Moves `value` toward zero by a smaller `amount`, using only 8 guard bits. */
function reduceMagnitude(value: number, amount: number): number {
  const guardUnit = getLeadingBitValue(value) / 2 ** 31;
  if (amount <= 128 * guardUnit) return value;
  const mantissa = abs(value) / guardUnit - floor(amount / guardUnit);
  const isJustOverHalf = (mantissa & 0x1c0) === 0x80 && (mantissa & 0x1f) !== 0;
  const signedUnit = value < 0 ? -guardUnit : guardUnit;
  return roundToSingle((isJustOverHalf ? mantissa - 0x80 : mantissa) * signedUnit);
}

/**
 * Uses IEEE addition where it rounds like `add`, which replays the floating-point benchmarks 8%
 * faster. Unlike `add`, it does not flush a sum below `MIN_POSITIVE_SINGLE` to zero.
 */
export function addWithFastPath(left: number, right: number): number {
  const sum = left + right;
  const hasIeeeRounding =
    fround(sum) === sum ||
    left * right > 0 ||
    (8 * abs(left) > abs(right) && 8 * abs(right) > abs(left));
  return hasIeeeRounding && abs(sum) < MAX_EXACT_INTEGER ? fround(sum) : add(left, right);
}

/** Uses only 3 guard bits. */
export const multiply = (left: number, right: number): number =>
  roundToSingle(truncateMantissa(left * right, 27));

/**
 * Returns a 32-bit quotient of positive numbers by binary long division. As in GW-BASIC, each
 * iteration shifts one bit out of the divisor, which makes the result inexact.
 */
export function divideMagnitudes(dividend: number, divisor: number): number {
  const dividendScale = getLeadingBitValue(dividend);
  const divisorScale = getLeadingBitValue(divisor);
  const dividendMantissa = (dividend / dividendScale) * 2 ** 31;
  const divisorMantissa = ((divisor / divisorScale) * 2 ** 31) >>> 0;
  // Iterations that shift out trailing zeros are exact, so one division replaces them.
  const oddDivisor = divisorMantissa >>> (31 - Math.clz32(divisorMantissa & -divisorMantissa));
  let quotient = floor((dividendMantissa - 1) / oddDivisor);
  let remainder = (dividendMantissa - quotient * oddDivisor) | 0;
  for (let shiftedDivisor = oddDivisor >> 1; shiftedDivisor !== 0; shiftedDivisor >>= 1) {
    // All ones if `remainder` exceeds `shiftedDivisor`. A branch here is often mispredicted.
    const subtractMask = (shiftedDivisor - remainder) >> 31;
    remainder = (remainder - (shiftedDivisor & subtractMask)) | 0;
    quotient = (quotient << 1) | (subtractMask & 1);
  }
  return ((quotient >>> 0) / 2 ** 31) * (dividendScale / divisorScale);
}

/** `divisor` must not be zero. */
export function divide(dividend: number, divisor: number): number {
  // Skips the long division if both error bounds round to one value: fractions replay 12% faster.
  const quotient = dividend / divisor;
  const lowerBound = roundToSingle(quotient * (1 - 2 ** -29));
  if (lowerBound === roundToSingle(quotient * (1 + 26 * 2 ** -31))) return lowerBound;
  return roundToSingle(Math.sign(quotient) * divideMagnitudes(abs(dividend), abs(divisor)));
}

/** Exponentiation by squaring. `exponent` must be a nonnegative integer. */
export function raiseToPower(base: number, exponent: number): number {
  if (exponent < 2) return exponent === 0 ? 1 : base;
  const root = raiseToPower(base, exponent >> 1);
  if (abs(root) > MAX_SINGLE) return root;
  const square = multiply(root, root);
  return exponent % 2 === 0 || square > MAX_SINGLE ? square : multiply(square, base);
}

export const isInt16 = (value: number): boolean => (value << 16) >> 16 === value;

/** Rounds halves away from zero. A result outside `MIN_INT16` to `max` is an overflow. */
function roundToInteger(value: number, max: number): number {
  const rounded = value < 0 ? 0 - floor(0.5 - value) : floor(value + 0.5);
  return rounded >= MIN_INT16 && rounded <= max ? rounded | 0 : throwError("overflow");
}

export const toInt16 = (value: number): number =>
  isInt16(value) ? value | 0 : roundToInteger(value, MAX_INT16);

/** Accepts an address or a bit pattern in signed or unsigned form. */
export const toUint16 = (value: number): number => roundToInteger(value, 0xffff) & 0xffff;

/** Returns the 24-bit mantissa of a nonzero `value` as an integer. */
export const getMantissa = (value: number): number =>
  floor((abs(value) / getLeadingBitValue(value)) * 2 ** 23);

/** RANDOMIZE reduces a floating-point `value` to the XOR of the two 16-bit words of its encoding. */
export function toRandomizeSeed(value: number): number {
  if (value === 0) return 0;
  const exponent = Math.round(Math.log2(getLeadingBitValue(value))) + 129;
  const encodedBits = (exponent << 24) | (getMantissa(value) ^ (value < 0 ? 0 : 2 ** 23));
  return (encodedBits ^ (encodedBits << 16)) >> 16;
}
