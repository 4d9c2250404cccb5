import { expect, test } from "vitest";
import {
  add,
  addWithFastPath,
  divide,
  divideMagnitudes,
  roundToSingle,
} from "../../../src/basic/numbers/single.ts";
import { runProgram } from "../../support/basic-driver.ts";

test("a literal with 240 digits overflows to the largest double", () => {
  expect(runProgram(`10 A#=${"9".repeat(240)}:PRINT A#`).screenText).toBe(
    "Overflow\n 1.701411834604692D+38\nOk",
  );
});

test("MOD of a negative number follows GW-BASIC, from which PC-BASIC differs", () => {
  expect(runProgram("10 PRINT -6 MOD 3;-7 MOD -3").screenText).toBe(" 0 -1\nOk");
});

test("addWithFastPath returns the same sums as add", () => {
  const mismatches = [];
  for (let index = 1; index < 200_000; index++) {
    const left = Math.fround(Math.sin(index) * 2 ** (index % 7));
    const right = Math.fround(Math.tan(index * index));
    if (addWithFastPath(left, right) !== add(left, right)) mismatches.push(`${left}+${right}`);
  }
  expect(mismatches).toEqual([]);
});

test("divide returns the rounded result of long division, down to an underflow", () => {
  const mismatches = [];
  for (let index = 1; index < 200_000; index++) {
    const dividend = Math.fround(Math.abs(Math.sin(index)) * 2 ** -(index % 110));
    const divisor = Math.fround(Math.abs(Math.tan(index * index)) * 2 ** (index % 29));
    const expectedQuotient = roundToSingle(divideMagnitudes(dividend, divisor));
    if (divide(dividend, divisor) !== expectedQuotient) mismatches.push(`${dividend}/${divisor}`);
  }
  expect(mismatches).toEqual([]);
});
