/** Number parsing and formatting. Scaling by one power of ten at a time reproduces GW-BASIC's rounding. */
import { abs, type Double, fromDecimal, toDecimal, toNumber } from "./double.ts";
import {
  divideMagnitudes,
  getLeadingBitValue,
  MAX_INT16,
  MIN_POSITIVE_SINGLE,
  roundToSingle,
  toUint16,
  truncateMantissa,
} from "./single.ts";

/** The type suffixes of integers, singles and doubles. */
export type NumberType = "%" | "!" | "#";

export interface TypedNumber {
  readonly type: NumberType;
  readonly value: number;
  /** The exact value of a double, which `value` only approximates. */
  readonly double?: Double;
}

const SINGLE_DIGIT_COUNT = 7;
const DOUBLE_DIGIT_COUNT = 16;

/** Computes `8 * value + 2 * value` in 32 bits, and sets the last bit if `2 * value` lost bits. */
function multiplyByTen(value: number): number {
  const guardUnit = getLeadingBitValue(value) / 2 ** 28;
  const doubledMantissa = (2 * value) / guardUnit;
  const sum = 4 * doubledMantissa + Math.floor(doubledMantissa);
  const carryFactor = sum < 2 ** 32 ? 1 : 2;
  const stickyBit = doubledMantissa % 1 === 0 ? 0 : 1;
  return ((Math.floor(sum / carryFactor) | stickyBit) >>> 0) * carryFactor * guardUnit;
}

const roundHalfUp = (value: number) =>
  truncateMantissa(value + getLeadingBitValue(value) / 2 ** 24, 24);

/** The single-precision form of `toDecimal`. */
function getSingleDigits(value: number): readonly [digits: string, exponent: number] {
  let exponent = SINGLE_DIGIT_COUNT - 1;
  for (; value > 9999999; exponent++) value = divideMagnitudes(value, 10);
  value = roundHalfUp(value);
  for (; value < 999999.9375; exponent--) value = multiplyByTen(value);
  return [String(Math.round(roundHalfUp(value))), exponent];
}

/** Without `double`, uses the shortest decimal form of `magnitude`, so that 9.3 prints as 9.3. */
function getDoubleDigits(magnitude: number, double?: Double) {
  double ??= parseNumber(magnitude.toExponential().replace("e", "D")).double;
  return toDecimal(abs(double ?? 0n));
}

function insertDecimalPoint(digits: string, integerDigitCount: number): string {
  if (integerDigitCount >= digits.length) return digits.padEnd(integerDigitCount, "0");
  if (integerDigitCount <= 0) return `.${"0".repeat(-integerDigitCount)}${digits}`;
  return `${digits.slice(0, integerDigitCount)}.${digits.slice(integerDigitCount)}`;
}

/** Formats like STR$: the first character is a space or a minus sign. */
export function formatNumber({ type, value, double }: TypedNumber): string {
  const sign = value < 0 ? "-" : " ";
  const magnitude = Math.abs(value);
  if (magnitude < 1e7 && Number.isInteger(magnitude) && !double) return sign + magnitude;
  const [paddedDigits, exponent] =
    type === "#" ? getDoubleDigits(magnitude, double) : getSingleDigits(magnitude);
  const digits = paddedDigits.replace(/0+$/, "");
  const maxDigitCount = type === "#" ? DOUBLE_DIGIT_COUNT : SINGLE_DIGIT_COUNT;
  if (exponent < maxDigitCount && digits.length - exponent <= maxDigitCount + 1) {
    return sign + insertDecimalPoint(digits, exponent + 1);
  }
  const exponentText = (exponent < 0 ? "-" : "+") + String(Math.abs(exponent)).padStart(2, "0");
  return sign + insertDecimalPoint(digits, 1) + (type === "#" ? "D" : "E") + exponentText;
}

/** The single-precision form of `fromDecimal`. */
function scaleSingle(significand: number, exponent: number): number {
  let value = truncateMantissa(significand, 24);
  for (; exponent < 0 && value >= MIN_POSITIVE_SINGLE; exponent++) {
    value = divideMagnitudes(value, 10);
  }
  for (; exponent > 0 && value > 0 && value < 1e39; exponent--) value = multiplyByTen(value);
  return roundToSingle(value);
}

const RADIX_PATTERN = /^&(?:H([\dA-F]*)|O?([0-7]*))/;
const DECIMAL_PATTERN = /^([+-]?)(\d*)\.?([\d.]*)(?:([!#]).*|([ED])([+-]?\d*))?/;

/** Parses the longest numeric prefix of `source`; an empty prefix is 0. The value may overflow. */
export function parseNumber(source: string): TypedNumber & { readonly isFullMatch: boolean } {
  const text = source.replace(/[ \t\n]/g, "").toUpperCase();
  if (/^\d*$/.test(text) && Number(text) <= MAX_INT16) {
    return { type: "%", value: Number(text), isFullMatch: true };
  }
  const [radixText, hexDigits, octalDigits] = RADIX_PATTERN.exec(text) ?? [];
  if (radixText) {
    const bits = toUint16(
      Number(hexDigits === undefined ? `0o0${octalDigits}` : `0x0${hexDigits}`),
    );
    return { type: "%", value: (bits << 16) >> 16, isFullMatch: radixText === text };
  }
  const [matchedText, sign, integerPart = "", fractionPart = "", suffix, marker, exponentText] =
    DECIMAL_PATTERN.exec(text) ?? [];
  const fractionDigits = fractionPart.replaceAll(".", "");
  const digits = `0${integerPart}${fractionDigits}`;
  const explicitExponent = Math.max(-999, Math.min(999, Number(exponentText) || 0));
  const exponent = explicitExponent - fractionDigits.length;
  const significantDigits = (integerPart + fractionDigits.replace(/0+$/, "")).replace(/^0+/, "");
  const isDouble = suffix
    ? suffix === "#"
    : marker === "D" || significantDigits.length > SINGLE_DIGIT_COUNT;
  const isFullMatch = matchedText === text;
  if (isDouble) {
    const double = fromDecimal(BigInt(digits), exponent) * (sign === "-" ? -1n : 1n);
    return { type: "#", value: toNumber(double), double, isFullMatch };
  }
  const magnitude = scaleSingle(Number(digits), exponent);
  return { type: "!", value: sign === "-" ? 0 - magnitude : magnitude, isFullMatch };
}
