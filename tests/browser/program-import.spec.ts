/** Loading a BASIC program from a file, the clipboard or a URL. */
import { getBeeps, installAudioSpy } from "./audio-spy.ts";
import { expect, test } from "./fixtures.ts";

const GREETING_PROGRAM = '10 INPUT "NAME";N$\n20 PRINT "KAIXO, ";N$\n';

test("a dropped or selected .BAS file runs, and an invalid one is rejected with the reason", async ({
  app,
  page,
}) => {
  await installAudioSpy(page);
  await app.openPage("game=memorama");
  await app.dropFile("packed.bas", [255, 1, 2]);
  await expect(app.alert).toContainText(/packed.bas: .*SAVE "NAME",A/);
  await app.dropFile("HI.BAS", GREETING_PROGRAM.toLowerCase());
  await expect(app.screenText).toContainText("name?");
  await expect(app.alert).toHaveCount(0);
  const [fileChooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    app.activateButton("Open a .BAS file"),
  ]);
  await fileChooser.setFiles({
    name: "tone",
    mimeType: "text/plain",
    buffer: Buffer.from("10 SOUND 440,9"),
  });
  await expect.poll(async () => Math.round((await getBeeps(page))[0]?.frequencyHz / 10)).toBe(44);
});

test("a downloaded MEMORI.BAS can be imported and played by keyboard and pointer", async ({
  app,
  page,
}) => {
  await app.openPage("deal=1989&loops_per_second=100000&sessions=7");
  await app.getButton("Edit the ROM").click();
  const { name: fileName, bytes } = await app.downloadFile("Download MEMORI.BAS");
  await app.getButton("Close").click();
  await app.openPage("deal=5&loops_per_second=100000&lang=en");
  await app.dropFile(fileName, bytes);
  await expect(page).toHaveTitle("BASIC");
  await expect(app.status).toContainText("Sessions 0 of 7");
  await app.pressKeys("ArrowRight", "ArrowRight", "Enter");
  await app.clickBoxes(28);
  await expect(app.status).toContainText("Sessions 1 of 7. Pairs 1 of 24");
  await app.activateButton("Saved games");
  await expect(page.getByRole("listitem").first()).toContainText("Sessions 1 of 7");
});

test("every line of a pasted 1000-line listing is entered", async ({ app, page }) => {
  await app.openPrompt();
  const lines = Array.from({ length: 1000 }, (_, index) => `${index + 1} N=N+${index + 1}\r\n`);
  await page.evaluate(
    (text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.activeElement.dispatchEvent(
        new ClipboardEvent("paste", { clipboardData, bubbles: true }),
      );
    },
    `NEW\n${lines.join("")}2000 PRINT N\nRUN\n`,
  );
  await expect(app.screenText).toContainText("500500");
});

test("a truncated program parameter shows an error that can be ignored", async ({ app }) => {
  await app.openPage("deal=1989&program=1q1bKyc");
  await expect(app.alert).toContainText("cut short");
  await app.getButton("Ignore it and play").click();
  await expect(app.dealInput).toHaveValue("1989");
});
