/** Vite plugins that add static content to index.html, in both the site and the single file. */
import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { MESSAGES } from "../i18n/catalogs.ts";
import { LANGUAGES } from "../i18n/languages.ts";
import type { Messages } from "../i18n/messages.ts";

const formatInAllLanguages = (getText: (messages: Messages["errors"]) => string): string =>
  LANGUAGES.map(
    (language) => `<p lang="${language}">${getText(MESSAGES[language].errors)}</p>`,
  ).join("");

const STARTUP_ERRORS_HTML =
  `<noscript><div class="alert">${formatInAllLanguages((messages) => messages.javaScriptRequired)}</div></noscript>` +
  `<div id="startup-error" class="alert" role="alert" hidden>` +
  `${formatInAllLanguages((messages) => messages.startupFailed("<i></i>"))}</div>`;

/** Adds the text that cannot depend on the script: the startup errors and the font's license notice. */
export const createStaticTextPlugin = (): Plugin => ({
  name: "static-text",
  transformIndexHtml: (html) =>
    html.replace("<!-- messages for a page that cannot start -->", STARTUP_ERRORS_HTML) +
    `<!--\n${readFileSync("assets/font/NOTICE", "utf8")}-->\n`,
});

/** Allows only same-origin files and the inline scripts and styles in `html`. */
function createPolicy(html: string): string {
  const getInlineHashes = (tagName: string) =>
    Array.from(html.matchAll(new RegExp(`<${tagName}[^>]*>(.*?)</${tagName}>`, "gs")))
      // Browsers normalize line endings to LF before hashing.
      .flatMap(([, inlineCode]) => (inlineCode ? inlineCode.replaceAll("\r\n", "\n") : []))
      .map((inlineCode) => `'sha256-${hash("sha256", inlineCode, "base64")}'`);
  return [
    "default-src 'none'",
    ["script-src 'self'", ...getInlineHashes("script")].join(" "),
    ["style-src 'self'", ...getInlineHashes("style")].join(" "),
    "connect-src 'self'",
    "manifest-src 'self'",
    "img-src 'self' data:",
    "media-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

/** Must be the last plugin, because it hashes the final inline code. */
export const createCspPlugin = (): Plugin => ({
  name: "content-security-policy",
  enforce: "post",
  generateBundle: {
    order: "post",
    handler(_, { "index.html": htmlAsset }) {
      if (htmlAsset?.type !== "asset") throw new Error("Expected index.html in the bundle");
      const html = String(htmlAsset.source);
      const metaTag = `<meta http-equiv="Content-Security-Policy" content="${createPolicy(html)}" />`;
      htmlAsset.source = html.replace("<!-- content security policy -->", metaTag);
    },
  },
});
