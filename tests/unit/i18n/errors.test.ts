import { expect, test } from "vitest";
import { MESSAGES } from "../../../src/i18n/catalogs.ts";
import { attachSource, createError, formatError } from "../../../src/i18n/errors.ts";

test("an error formats in any language after a JSON round trip", () => {
  const errors = attachSource([{ ...createError("duplicateKey", "pause"), line: 2 }], {
    kind: "file",
    name: "rom.toml",
  });
  const [error] = JSON.parse(JSON.stringify(errors));
  expect(formatError(error, MESSAGES.en)).toBe(
    "rom.toml: Line 2: pause is given twice. Keep only one.",
  );
  expect(formatError(error, MESSAGES.eu)).toMatch(/^rom\.toml: 2\. lerroa: .*pause/);
});

test("an error from a link has the link prefix", () => {
  const [error] = attachSource([createError("tooManyErrors")], { kind: "link" });
  expect(formatError(error, MESSAGES.en)).toBe(`In the link: ${MESSAGES.en.errors.tooManyErrors}`);
});

test("no error code is in both the core and the CLI catalog", () => {
  const { errors, cliErrors } = MESSAGES.en;
  expect(Object.keys(cliErrors).filter((code) => code in errors)).toEqual([]);
});
