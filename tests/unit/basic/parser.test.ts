import { expect, test } from "vitest";
import { ERROR_MESSAGES } from "../../../src/basic/errors.ts";
import { explainError } from "../../../src/basic/explain.ts";
import { getHighlightTokens } from "../../../src/basic/parser/lexer.ts";
import { findParseError } from "../../../src/basic/parser/parse-line.ts";
import { MESSAGES } from "../../../src/i18n/catalogs.ts";
import { LANGUAGES } from "../../../src/i18n/languages.ts";

test.each([
  ['IF A THEN PRINT "X" ELSE 20', undefined],
  ["A$=1:GOTO 99999", undefined],
  ["PRINT 1:PRANT 2", { kind: "syntax", token: "2" }],
  ["NAME=5", { kind: "syntax", token: "NAME" }],
  ["A=LEFT$(B$)", { kind: "syntax", token: "LEFT$" }],
  ["A=1+", { kind: "missingOperand" }],
  ["CIRCLE (1,1),5", { kind: "unsupported", token: "CIRCLE" }],
  ["REM Ángel", { kind: "unencodableCharacter", token: "Á" }],
  ["(".repeat(9999), { kind: "lineTooLong" }],
])("findParseError(%j) returns %j", (lineText, expectedError) => {
  expect(findParseError(lineText)).toEqual(expectedError);
});

test("highlighting distinguishes keywords, strings and remarks", () => {
  const tokens = getHighlightTokens('if TOTAL>1 THEN ?"IF" \'END');
  expect(tokens.map(({ kind, text }) => `${kind}(${text})`).join("")).toBe(
    'keyword(if)other( TOTAL>1 )keyword(THEN)other( )keyword(?)string("IF")other( )remark(\'END)',
  );
});

const explainAllErrors = (language) =>
  Object.keys(ERROR_MESSAGES).map((kind) =>
    explainError({ kind, token: "TOKEN" }, MESSAGES[language].basic),
  );

test.each(LANGUAGES)("each error has a distinct explanation in %s", (language) => {
  const explanations = [...new Set([language, "en"])].flatMap(explainAllErrors);
  expect([...new Set(explanations)]).toEqual(explanations);
});

test.each(LANGUAGES)("the same explanations quote the token in %s as in English", (language) => {
  const hasToken = (explanation) => explanation.includes("TOKEN");
  expect(explainAllErrors(language).map(hasToken)).toEqual(explainAllErrors("en").map(hasToken));
});
