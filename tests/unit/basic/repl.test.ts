import { expect, test } from "vitest";
import { runProgram, startAtPrompt } from "../../support/basic-driver.ts";

test("a paste takes one step per line and no emulated time", () => {
  const lines = Array.from(
    { length: 900 },
    (_, index) => `${index + 1} PRINT "A LINE THAT IS LONGER THAN ONE ROW";${index}`,
  );
  const driver = startAtPrompt().typeText(`${lines.join("\r\n")}\n`);
  expect([driver.listing, driver.stepCount, driver.loopCount]).toEqual([lines, 900, 0]);
});

test("a pasted line replaces the previous content of its row", () => {
  const driver = startAtPrompt("10 PRINT 123456").enterLines("LIST");
  driver.typeText("\0H\0H", "20 ?“ñ”\n");
  expect(driver.listing).toEqual(["10 PRINT 123456", '20 PRINT"ñ"']);
});

test("a line with a character outside code page 437 is rejected until it is corrected", () => {
  const driver = startAtPrompt().typeText('10 REM\n20 PRINT "5€"\n30 REM\n');
  expect(driver.inspection.error).toEqual({ kind: "unencodableCharacter", token: "€" });
  expect(driver.listing).toEqual(["10 REM"]);
  expect(driver.enterLines('20 PRINT "5€\b$"').listing).toEqual(["10 REM", '20 PRINT "5$"']);
  expect(driver.inspection.error).toBeUndefined();
});

test("a line of more than 255 characters is rejected", () => {
  const driver = startAtPrompt().enterLines(`10 REM ${"X".repeat(249)}`);
  expect(driver.inspection.error.kind).toBe("lineTooLong");
});

test("a line that makes the program exceed 64 kB is rejected", () => {
  const lines = Array.from(
    { length: 300 },
    (_, index) => `${index + 100} REM ${"X".repeat(246)}\n`,
  );
  const driver = startAtPrompt().typeText(lines.join(""));
  expect([driver.inspection.error.kind, driver.listing.length]).toEqual(["outOfMemory", 256]);
});

test("LOAD and SAVE emit events for the host", () => {
  expect(startAtPrompt("10 END").enterLines("LOAD", 'SAVE "Ñ",A').events).toEqual([
    { kind: "load" },
    { kind: "save", name: "Ñ" },
  ]);
});

test("getListing returns the same array until the program changes", () => {
  const driver = startAtPrompt("10 PRINT 1");
  const getListing = () => driver.program.getListing(driver.state);
  const initialListing = getListing();
  driver.enterLines("RUN", "10 print 1");
  expect(getListing()).toBe(initialListing);
  driver.enterLines("10");
  expect([getListing(), initialListing.length]).toEqual([[], 1]);
});

test("the status is the latest output, and does not change during typing", () => {
  const driver = runProgram('10 PRINT "HELLO":INPUT "AGE";A:PRINT A*2:GOTO 99');
  expect(driver.typeText("2").view.status).toBe("HELLO AGE?");
  expect(driver.enterLines("1").view.status).toBe("42 Undefined line number in 10 Ok");
  expect(driver.inspection.error).toEqual({ kind: "undefinedLine", line: 10, token: "99" });
  expect(driver.enterLines("PRINT A").inspection.error).toBeUndefined();
});
