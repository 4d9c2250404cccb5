/** Random input from a fixed seed. */
import { parseNavigationState } from "../../src/app/navigation-state.ts";
import { parseSave } from "../../src/app/save-format.ts";
import { createGameDriver, createSeededRandom } from "../support/game-driver.ts";
import { SELECTORS } from "./app-page.ts";
import { expect, test } from "./fixtures.ts";
import { readStoredGames } from "./stored-games.ts";

const ACTION_COUNT = 10_000;
const BATCH_SIZE = 50;
const KEYS = [
  "ArrowUp",
  "ArrowDown",
  "ArrowLeft",
  "ArrowRight",
  "Enter",
  "Enter",
  " ",
  "j",
  "s",
  "b",
  "r",
  "r",
  "n",
  "m",
  "l",
];

/** Runs in the page to avoid a round trip per action. Each action is three random integers. */
async function performActions([actions, keys, selectors]) {
  const pickItem = (items, randomIndex) => items[randomIndex % items.length];
  const findUsableElements = (selector) =>
    Array.from(
      (document.querySelector("dialog[open]") ?? document).querySelectorAll(selector),
    ).filter(
      (element) =>
        element.checkVisibility() &&
        !/Full screen|Print|sheet|Save as|Challenge|Download|Open a|Copy/.test(element.textContent),
    );
  const buttonContainers = [
    "#toolbar",
    "#results-panel",
    ".execution-toolbar",
    "dialog .row",
    selectors.lesson,
    selectors.programNotes,
    selectors.savedGames,
    selectors.inspector,
  ];
  for (const [actionPercentile, targetIndex, randomValue] of actions) {
    if (actionPercentile < 55) {
      const eventInit = {
        key: pickItem(keys, targetIndex),
        repeat: randomValue % 10 === 0,
        bubbles: true,
        cancelable: true,
      };
      document.activeElement.dispatchEvent(new KeyboardEvent("keydown", eventInit));
    } else if (actionPercentile < 88)
      pickItem(
        findUsableElements(
          `${selectors.screen} :is([role=gridcell], button), .dialog-footer button`,
        ),
        targetIndex,
      )?.click();
    else if (actionPercentile < 94)
      pickItem(
        findUsableElements(`nav > *, :is(${buttonContainers.join()}) button`),
        targetIndex,
      )?.click();
    else if (actionPercentile < 96) {
      const input = pickItem(
        findUsableElements(`[type=range], ${selectors.screen} input`),
        targetIndex,
      );
      if (input)
        input.value =
          input.type === "range"
            ? randomValue % (Number(input.max) + 1)
            : "Ñ<é>".repeat(randomValue % 4);
      input?.dispatchEvent(new Event("input", { bubbles: true }));
    } else await new Promise((resolve) => setTimeout(resolve, 2));
  }
}

test(`${ACTION_COUNT} random keys, clicks and resizes cause no error and leave a consistent save`, async ({
  app,
  page,
}) => {
  test.setTimeout(600_000);
  const getRandomInt = createSeededRandom(1989);
  await page.addInitScript(() => {
    let seed = 1989;
    Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  });
  await app.openPage("symbols=3,4,5,6,7&sessions=9&pause=10");

  const visitedViews = new Set();
  for (let actionIndex = 0; actionIndex < ACTION_COUNT; actionIndex += BATCH_SIZE) {
    await page.setViewportSize({
      width: 320 + getRandomInt(1200),
      height: 320 + getRandomInt(600),
    });
    await page.evaluate(performActions, [
      Array.from({ length: BATCH_SIZE - 1 }, () => [
        getRandomInt(100),
        getRandomInt(1e6),
        getRandomInt(1e6),
      ]),
      KEYS,
      SELECTORS,
    ]);
    const [title, statusText, classroomName, dialogName] = await page.evaluate(
      (selectors) => [
        document.title,
        document.querySelector("[role=status]").textContent,
        document.querySelector(selectors.listing) && "classroom",
        document.querySelector("dialog[open]")?.ariaLabel,
      ],
      SELECTORS,
    );
    for (const viewName of [title, classroomName, dialogName]) visitedViews.add(viewName);
    if (!/whole table/.test(statusText))
      expect((statusText.match(/code/g) ?? []).length).toBeLessThanOrEqual(2);
  }
  expect([...visitedViews]).toEqual(
    expect.arrayContaining(["Memori", "Memorama", "classroom", "The ROM"]),
  );

  // Replaying the stored record in Node must produce the status that the page displays.
  await page.evaluate(() => (location.hash = location.hash.replace(/view=\w+/, "")));
  await expect(async () => {
    const statusText = await app.status.textContent();
    const navigationState = await page.evaluate(() => history.state);
    const record = (await readStoredGames(page)).find(({ id }) => id === navigationState.id);
    const { game, rom, ...otherConfig } = parseNavigationState(navigationState).config;
    const replayDriver = createGameDriver(game, {
      ...rom,
      ...otherConfig,
      inputLog: record && parseSave(record).inputLog,
    });
    expect(statusText.replace("Edge of the table. ", "")).toBe(replayDriver.view.status);
  }).toPass({ timeout: 120_000 });
});
