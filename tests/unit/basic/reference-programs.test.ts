import { describe, expect, test } from "vitest";
import { ERROR_MESSAGES } from "../../../src/basic/errors.ts";
import { KEYWORDS, tokenize } from "../../../src/basic/parser/lexer.ts";
import { UNSUPPORTED_KEYWORDS } from "../../../src/basic/statements/index.ts";
import { captureScreens, CASE_GROUPS, formatGroupHeader } from "../../reference/program-cases.ts";
import { readRecording } from "../../reference/recordings.ts";

/** Ignores the cursor column after a syntax error, where PC-BASIC selects a different character. */
function normalizeCursor(screen) {
  const [cursorRow] = screen.cursor;
  const isAfterSyntaxError = screen.rows[cursorRow - 3]?.startsWith("Syntax error in");
  return isAfterSyntaxError ? { ...screen, cursor: cursorRow } : screen;
}

describe.each(Object.entries(CASE_GROUPS))("%s", (groupName, testCases) => {
  const [header, ...recordedCases] = readRecording(groupName);

  test("the recording was made from the current test cases", () => {
    expect(header).toBe(formatGroupHeader(testCases));
  });

  test.each(testCases.map((testCase, caseIndex) => [testCase.name, testCase, caseIndex]))(
    "every screen matches PC-BASIC: %s",
    (_, testCase, caseIndex) => {
      const expectedScreens = JSON.parse(recordedCases[caseIndex]).map(normalizeCursor);
      expect(captureScreens(testCase).map(normalizeCursor)).toEqual(expectedScreens);
    },
  );
});

test("the test cases use every supported keyword except LOAD and SAVE", () => {
  const sourceTexts = Object.values(CASE_GROUPS)
    .flat()
    .flatMap(({ lines, inputs }) => [...lines.map((line) => line.replace(/^\d+/, "")), ...inputs]);
  const usedTokens = new Set(
    sourceTexts.flatMap(tokenize).map((token) => token.normalizedText.replace(/^REM.*/s, "REM")),
  );
  const unusedKeywords = KEYWORDS.difference(UNSUPPORTED_KEYWORDS).difference(usedTokens);
  expect([...unusedKeywords]).toEqual(["LOAD", "SAVE"]);
});

test("the recordings contain every error message except those that PC-BASIC does not produce", () => {
  const recordedText = Object.keys(CASE_GROUPS).flatMap(readRecording).join();
  const missingKinds = Object.keys(ERROR_MESSAGES).filter(
    (kind) => !recordedText.includes(ERROR_MESSAGES[kind]),
  );
  expect(missingKinds).toEqual(["lineTooLong", "unsupported", "unencodableCharacter"]);
});
