/**
 * The template is the single file with empty `rom` and `link` slots. The build, the page and the
 * service worker share this module, so it must not use the DOM.
 */
import { toBase64 } from "@exodus/bytes/base64.js";

const SCRIPT_START_TAG = '<script type="module" id="program">';

type SlotName = "rom" | "link" | "shell";

const formatSlot = (name: SlotName, content = ""): string =>
  `<meta name="${name}" content="${content.replace(/[&"<>]/g, (character) => `&#${character.charCodeAt(0)};`)}" />`;

/** Must precede the script, whose text could also match a slot. */
export const EMPTY_SLOTS = formatSlot("rom") + formatSlot("link") + formatSlot("shell");

/** The replacer is a function, so that `$&` in `content` is not expanded. */
const fillSlot = (html: string, name: SlotName, content: string): string =>
  html.replace(formatSlot(name), () => formatSlot(name, content));

/**
 * `shellHtml` is the page without `scriptText`. The `shell` slot stores a copy, so that the single
 * file can export itself without serializing a DOM that has been modified.
 */
export const createTemplate = (shellHtml: string, scriptText: string): string =>
  fillSlot(shellHtml, "shell", shellHtml).replace(
    SCRIPT_START_TAG,
    () => SCRIPT_START_TAG + scriptText,
  );

export function convertPageToTemplate(html: string): string {
  const [scriptElement, scriptText] =
    /<script type="module"[^>]*>(.*?)<\/script>/s.exec(html) ?? [];
  if (!scriptElement || !scriptText) throw new Error("Expected an inline module script in html");
  return createTemplate(html.replace(scriptElement, `${SCRIPT_START_TAG}</script>`), scriptText);
}

export const isTemplate = (html: string): boolean =>
  html.includes(formatSlot("rom") + formatSlot("link"));

export const fillTemplate = (template: string, romBytes: Uint8Array, hash = ""): string =>
  fillSlot(fillSlot(template, "rom", toBase64(romBytes)), "link", hash);
