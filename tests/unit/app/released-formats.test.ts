/** Records and links that release 2.0.0 wrote must keep their meaning and their stored keys. */
import { globSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { expect, test } from "vitest";
import { getMatchingKeys } from "../../../src/app/lookup-keys.ts";
import {
  parseNavigationState,
  serializeNavigationState,
} from "../../../src/app/navigation-state.ts";
import { parseSave, serializeSave } from "../../../src/app/save-format.ts";
import { parseUrlParams } from "../../../src/app/url-params.ts";
import { decodeProgram } from "../../../src/web/navigation/program-encoding.ts";

const FIXTURES = globSync("tests/fixtures/release-2.0.0/*.json").map((path) => ({
  name: basename(path, ".json"),
  ...JSON.parse(readFileSync(path, "utf8")),
}));
const RECORD_FIXTURES = FIXTURES.filter(({ records }) => records.length > 0);
const STATE_FIXTURES = FIXTURES.filter(({ historyState }) => historyState);
const PROGRAM_FIXTURES = FIXTURES.filter(({ hash }) => hash.includes("program="));

test("the fixtures are found", () => {
  expect([RECORD_FIXTURES.length, PROGRAM_FIXTURES.length]).toEqual([18, 5]);
  expect(STATE_FIXTURES).not.toHaveLength(0);
});

test.each(RECORD_FIXTURES)("$name: each record is serialized again unchanged", ({ records }) => {
  for (const { answers, ...storedRecord } of records) {
    const { id, revision, order, playedAt } = storedRecord;
    const save = parseSave(storedRecord);
    expect(serializeSave(save, { id, revision, order, playedAt })).toEqual(storedRecord);
    expect(
      getMatchingKeys(save.config, save.summary).map((lookupKey) => [lookupKey, order]),
    ).toEqual(answers);
  }
});

test.each(STATE_FIXTURES)(
  "$name: history.state is serialized again unchanged",
  ({ historyState }) => {
    expect(serializeNavigationState(parseNavigationState(historyState))).toEqual(historyState);
  },
);

test.each(PROGRAM_FIXTURES)("$name: the link decodes to the stored lines", async (fixture) => {
  const { config, summary } = parseSave(fixture.records[0]);
  expect(await decodeProgram(parseUrlParams(fixture.hash).value.program)).toEqual({
    value: summary.source ?? config.source,
    errors: [],
  });
});
