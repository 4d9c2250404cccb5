import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parseUrlParams, serializeUrlParams } from "../../../src/app/url-params.ts";
import { MESSAGES } from "../../../src/i18n/catalogs.ts";
import { formatError } from "../../../src/i18n/errors.ts";
import { decodeProgram, encodeProgram } from "../../../src/web/navigation/program-encoding.ts";
import { SEEDED_RUN_OPTIONS } from "../../support/arbitraries.ts";

test("any program survives a round trip through a URL", async () => {
  const textArbitrary = fc
    .string({ unit: "grapheme", maxLength: 40 })
    .filter((line) => !/\p{Cc}/u.test(line));
  const lines = fc.array(fc.record({ number: fc.nat(65529), text: textArbitrary }));
  const property = fc.asyncProperty(
    fc.record({ isStandalone: fc.boolean(), lines }),
    async (source) => {
      const { program } = parseUrlParams(
        serializeUrlParams({ program: await encodeProgram(source), rom: {} }),
      ).value;
      expect(await decodeProgram(program)).toEqual({ value: source, errors: [] });
    },
  );
  await fc.assert(property, { ...SEEDED_RUN_OPTIONS, numRuns: 30 });
});

test("a program encoded by release 2.0.0 decodes to the same lines", async () => {
  const { value: source } = await decodeProgram(
    "1q1bKLA7PyM9JVbIqKSpN1VHKycxLLVayio42NNBRCgjy9AtRiFE6PDFGSSk2thYA",
  );
  expect(source).toEqual({ isStandalone: true, lines: [{ number: 10, text: 'PRINT "Ñ"' }] });
});

test.each([
  [
    "truncated",
    async () => (await encodeProgram({ lines: [{ number: 1, text: "REM one two" }] })).slice(0, -9),
    /cut short/,
  ],
  ["in an unknown format", () => "9abc", /damaged/],
  [
    "larger than 64 kB",
    () =>
      encodeProgram({
        lines: Array.from({ length: 9000 }, (_, number) => ({ number, text: "A".repeat(250) })),
      }),
    /64 kB/,
  ],
])("a program that is %s is rejected with the cause", async (_, createEncodedProgram, message) => {
  const { value: source, errors } = await decodeProgram(await createEncodedProgram());
  expect([source, formatError(errors[0], MESSAGES.en)]).toEqual([
    undefined,
    expect.stringMatching(message),
  ]);
});
