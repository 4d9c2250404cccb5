/** A page object over WebDriver. It sends native input and selects elements by role and name. */
import { expect } from "vitest";

/** The code points that the WebDriver specification assigns to these keys. */
const WEBDRIVER_KEYS = {
  Enter: "\ue006",
  ArrowLeft: "\ue012",
  ArrowUp: "\ue013",
  ArrowRight: "\ue014",
  ArrowDown: "\ue015",
};

const CELL_SELECTOR = "[role=gridcell]";
const BUTTON_SELECTOR = "button, summary, [role=button], [role=menuitem]";

// The next three functions are serialized and run in the page, so they cannot use this module's scope.

const getAccessibleNames = (selector) =>
  Array.from(document.querySelectorAll(selector), (element) =>
    element.checkVisibility()
      ? (element.getAttribute("aria-label") ?? element.textContent.trim())
      : null,
  );

function getElementCenter(selector, index) {
  const element = document.querySelectorAll(selector)[index];
  element.scrollIntoView({ block: "nearest", behavior: "instant" });
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
}

function countCanvasColors() {
  const canvas = document.querySelector("canvas");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer)).size;
}

export function createAppPage(browser) {
  const runInPage = (pageFunction, ...args) =>
    browser.evaluateExpression(`(${pageFunction})(...${JSON.stringify(args)})`);
  const getText = (selector) =>
    runInPage((query) => document.querySelector(query)?.textContent ?? "", selector);
  const getButtonNames = () => runInPage(getAccessibleNames, BUTTON_SELECTOR);

  async function clickElement(selector, index) {
    const actions = [
      { type: "pointerMove", ...(await runInPage(getElementCenter, selector, index)) },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    await browser.performActions({ type: "pointer", id: "mouse", actions });
  }

  async function clickButton(name) {
    await expect.poll(getButtonNames).toContain(name);
    await clickElement(BUTTON_SELECTOR, (await getButtonNames()).indexOf(name));
  }

  function pressKeys(...keys) {
    const actions = keys.flatMap((key) =>
      ["keyDown", "keyUp"].map((type) => ({ type, value: WEBDRIVER_KEYS[key] ?? key })),
    );
    return browser.performActions({ type: "key", id: "keyboard", actions });
  }

  return {
    openUrl: browser.openUrl,
    reloadPage: browser.reloadPage,
    getUrl: () => runInPage(() => location.href),
    getStatus: () => getText("[role=status]"),
    getCurrentLine: () => getText("[aria-current=step]"),
    getCellLabels: () => runInPage(getAccessibleNames, CELL_SELECTOR),
    getAlerts: async () => (await runInPage(getAccessibleNames, "[role=alert]")).filter(Boolean),
    countColors: () => runInPage(countCanvasColors),
    async clickBoxes(...boxIndexes) {
      for (const boxIndex of boxIndexes) await clickElement(CELL_SELECTOR, boxIndex);
    },
    /** Clicks the button labeled `name`, opening the menu first if the button is not visible. */
    async activateButton(name) {
      const visibleNames = await getButtonNames();
      if (!visibleNames.includes(name) && visibleNames.includes("Menu")) await clickButton("Menu");
      await clickButton(name);
    },
    pressKeys,
    typeText: (text) => pressKeys(...text.split("").map((key) => (key === "\n" ? "Enter" : key))),
  };
}
