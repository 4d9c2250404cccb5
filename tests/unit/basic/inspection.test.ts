import { expect, test } from "vitest";
import { previewExpressions } from "../../../src/basic/preview.ts";
import { runProgram } from "../../support/basic-driver.ts";

const { inspection } = runProgram(
  '10 DEFINT A-T:DIM TABLE(1,2),W$(1):TABLE(1,0)=3:TABLE(0,2)=14:W$(1)="Ñ":FIRST=1:N=-2:DELAY!=.5:K$=CHR$(0)+"H":GOSUB 20\n20 STOP',
);

test("an inspection omits the default type suffix from variable names", () => {
  expect(inspection).toEqual({
    callStack: [10],
    variables: { "DELAY!": 0.5, FIRST: 1, K$: "\0H", N: -2 },
    arrays: {
      TABLE: { bounds: [1, 2], values: Float64Array.of(0, 0, 14, 3, 0, 0) },
      W$: { bounds: [1], values: ["", "Ñ"] },
    },
    isAtPrompt: true,
    canContinue: true,
  });
});

test("a double is inspected as the nearest number, and previewed with its original digits", () => {
  const doubleInspection = runProgram("10 A#=9.3#:B#(0)=1#/4:STOP").inspection;
  const { variables, arrays } = doubleInspection;
  expect([variables["A#"], arrays["B#"].values[0]]).toEqual([9.3, 0.25]);
  expect(previewExpressions("C#=A#", doubleInspection)[0].substitutedText).toBe("9.3");
});

test.each([
  ["IF TABLE(FIRST,0)<>TABLE(0,2) THEN 510", [["3<>14", true]]],
  [
    'IF K$="" THEN A=N ELSE A=5-N',
    [
      ['CHR$(0)+"H"=""', false],
      ["5-(-2)", "7"],
    ],
  ],
  [
    "N=N+1:PRINT N:B=(N+FIRST)*DELAY!:C=1",
    [
      ["(-2)+1", "-1"],
      ["((-1)+1)*.5", "0"],
    ],
  ],
  ["A=INT(RND*N):IF A THEN B=N", [["INT(RND*(-2))", undefined]]],
  ["A=FIRST/0+TABLE(N,0)", [["1/0+TABLE(-2,0)", undefined]]],
  ["GOSUB 700:A=N", []],
])("the preview of %s substitutes the known values", (lineText, expectedPreviews) => {
  const previews = previewExpressions(lineText, inspection);
  expect(previews.map(({ substitutedText, result }) => [substitutedText, result])).toEqual(
    expectedPreviews,
  );
});
