/** The page object for the application. */
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";

export const EDITED_LINE_CLASS = "edited";

/** The classes and ids that more than one spec or benchmark depends on. Prefer a role to these. */
export const SELECTORS = {
  screen: "#screen",
  /** The text of a BASIC program's screen, as exposed to screen readers. */
  screenText: "#screen pre",
  loadingIndicator: "#loading-indicator",
  /** Removed from the document once the application has started. */
  startupError: "#startup-error",
  menuButton: "#menu > button",
  dealInput: ".deal-field input",
  programNotes: "#program-notes",
  listing: ".listing",
  /** Matches once the edited program has been compiled and started. */
  idleListing: '.listing[aria-busy="false"]',
  editedLines: `.${EDITED_LINE_CLASS}`,
  lineEditor: ".line-editor",
  lineInput: ".line-editor textarea",
  explanation: ".explanation",
  inspector: "section.inspector",
  variables: ".variables",
  experiment: ".simulation",
  lesson: ".lesson",
  savedGames: ".saved-games",
  characterChart: ".character-chart",
  glyph: ".glyph",
};

export const getLineSelector = (lineNumber) => `[data-line="${lineNumber}"]`;

/** A point in a line's Edit button that no inline value control covers. */
export const EDIT_BUTTON_POSITION = { x: 2, y: 8 };

export class AppPage {
  /** `page` may also be a frame. `site` is needed only by `openPage`. */
  constructor(page, site) {
    this.page = page;
    this.site = site;
    this.cells = page.getByRole("gridcell");
    this.status = page.getByRole("status");
    this.alert = page.getByRole("alert");
    this.canvas = page.locator("canvas");
    this.currentLine = page.locator('[aria-current="step"]');
    this.screen = page.locator(SELECTORS.screen);
    this.screenText = page.locator(SELECTORS.screenText);
    this.loadingIndicator = page.locator(SELECTORS.loadingIndicator);
    this.dealInput = page.locator(SELECTORS.dealInput);
    this.programNotes = page.locator(SELECTORS.programNotes);
    this.listing = page.locator(SELECTORS.listing);
    this.editedLines = page.locator(SELECTORS.editedLines);
    this.lineInput = page.locator(SELECTORS.lineInput);
    this.explanation = page.locator(SELECTORS.explanation);
  }

  // These are arrow functions so that they can be passed unbound to `expect.poll` and `map`.

  getButton = (name) => this.page.getByRole("button", { name, exact: true });

  getCellLabels = () => this.cells.evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));

  /** Returns the indexes of the boxes that are face up and not yet matched. */
  getFaceUpIndexes = async () =>
    (await this.getCellLabels()).flatMap((label, boxIndex) =>
      /code \d+$/.test(label) ? [boxIndex] : [],
    );

  getCursorIndex = () =>
    this.cells.evaluateAll((cells) => cells.findIndex((cell) => cell.ariaSelected === "true"));

  getLine(lineNumber) {
    return this.page.locator(getLineSelector(lineNumber));
  }

  /** `urlParams` is the URL fragment without its "#". */
  async openPage(urlParams = "") {
    await this.page.goto(urlParams ? `${this.site.url}#${urlParams}` : this.site.url);
    await this.waitUntilStarted();
    return this;
  }

  /** Opens Memori and interrupts it with Break, which leaves it at the BASIC prompt. */
  async openPrompt(urlParams = "deal=1989") {
    await this.openPage(urlParams);
    await this.activateButton("Break");
    await expect(this.screenText).toContainText(/Break in 280\nOk$/);
  }

  async reloadPage() {
    await this.page.reload();
    await this.waitUntilStarted();
  }

  waitUntilStarted() {
    return this.page.locator(SELECTORS.startupError).waitFor({ state: "detached" });
  }

  /** `pointerAction` is "click" or "tap", here and in the methods below. */
  async openMenu(pointerAction = "click") {
    const menuButton = this.page.locator(SELECTORS.menuButton);
    if ((await menuButton.getAttribute("aria-expanded")) === "false")
      await menuButton[pointerAction]();
  }

  /** Activates the button labeled `name`, opening the menu first if the button is not visible. */
  async activateButton(name, pointerAction = "click") {
    const button = this.page.getByRole("button", { name, exact: true, includeHidden: true });
    await button.first().waitFor({ state: "attached" });
    if (!(await this.getButton(name).first().isVisible())) await this.openMenu(pointerAction);
    await this.getButton(name)[pointerAction]();
  }

  async selectMenuOption(label, option) {
    await this.openMenu();
    await this.page.getByLabel(label).selectOption(option);
    await this.pressKeys("Escape");
  }

  async pressKeys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  typeText(text) {
    return this.page.keyboard.type(text);
  }

  async clickBoxes(...boxIndexes) {
    for (const boxIndex of boxIndexes) await this.cells.nth(boxIndex).click();
  }

  /** Reveals the two boxes in `boxIndexes` and waits until they are matched or face down again. */
  async playTurn(boxIndexes, pointerAction = "click") {
    for (const boxIndex of boxIndexes) await this.cells.nth(boxIndex)[pointerAction]();
    await expect(this.status).not.toContainText("code");
  }

  /** Fills in the ROM editor and applies it. Each key of `valuesByLabel` is part of a field's label. */
  async applyRomValues(valuesByLabel) {
    await this.getButton("Edit the ROM").click();
    for (const [label, value] of Object.entries(valuesByLabel))
      await this.page.getByLabel(label).fill(value);
    await this.getButton("Apply").click();
  }

  /** Replaces line `lineNumber` in the classroom with `text` and waits for the program to restart. */
  async editLine(lineNumber, text) {
    await this.getButton(`Edit line ${lineNumber}`).click({ position: EDIT_BUTTON_POSITION });
    await this.lineInput.fill(text);
    await this.pressKeys("Enter");
    await this.page.locator(SELECTORS.idleListing).waitFor();
  }

  /** Types `value` over the ROM value that line `lineNumber` of the listing displays. */
  async changeLineValue(lineNumber, value) {
    await this.page.getByRole("button", { name: `Change line ${lineNumber}` }).click();
    await this.typeText(`${value}\n`);
  }

  dropFile(fileName, content) {
    return this.page.evaluate(
      (file) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.from(file.bytes)], file.name));
        document.body.dispatchEvent(
          new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
        );
      },
      { name: fileName, bytes: [...Buffer.from(content)] },
    );
  }

  /** Calls `startDownload` and returns the file that the page then downloads. */
  async captureDownload(startDownload) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), startDownload()]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }

  downloadFile(buttonName) {
    return this.captureDownload(() => this.activateButton(buttonName));
  }

  /** Simulates moving the tab to the background or back, which headless Chromium never does. */
  setDocumentHidden(isHidden) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, isHidden);
  }
}
