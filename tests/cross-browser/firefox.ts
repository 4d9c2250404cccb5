/** Drives Firefox through its built-in WebDriver BiDi server, which needs no separate driver. */
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { findExecutable } from "../support/executables.ts";
import { createHomeDirectory, startDriverServer } from "./browser-process.ts";

/** Disables background networking. With DNS disabled, any remaining request cannot resolve its host. */
const PREFERENCES = {
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
};

/** Returns a function that sends a BiDi command to `host` and resolves with its result. */
async function connectToBidiServer(host) {
  const socket = new WebSocket(`ws://${host}/session`);
  await once(socket, "open");
  const resolversById = [];
  socket.addEventListener("message", ({ data }) => {
    const { id, type, result, message } = JSON.parse(data);
    if (type === "success") resolversById[id].resolve(result);
    if (type === "error") resolversById[id].reject(new Error(message));
  });
  return (method, params) => {
    const id = resolversById.push(Promise.withResolvers()) - 1;
    socket.send(JSON.stringify({ id, method, params }));
    return resolversById[id].promise;
  };
}

export async function launchFirefox() {
  const firefoxPath = findExecutable({
    commandNames: ["firefox-esr", "firefox"],
    environmentVariable: "FIREFOX",
    debianPackage: "firefox-esr",
  });
  const homeDirectory = createHomeDirectory();
  const preferenceLines = Object.entries(PREFERENCES).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`,
  );
  writeFileSync(join(homeDirectory, "user.js"), preferenceLines.join(""));
  const host = await startDriverServer(
    (port) => [
      firefoxPath,
      "--headless",
      "--profile",
      homeDirectory,
      `--remote-debugging-port=${port}`,
    ],
    homeDirectory,
    // Release builds of Firefox ignore services.settings.server unless this variable is set.
    { MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
  );

  const sendCommand = await connectToBidiServer(host);
  await sendCommand("session.new", { capabilities: {} });
  const { context } = await sendCommand("browsingContext.create", { type: "tab" });
  return {
    openUrl: (url) => sendCommand("browsingContext.navigate", { context, url, wait: "complete" }),
    reloadPage: () => sendCommand("browsingContext.reload", { context, wait: "complete" }),
    performActions: (inputSource) =>
      sendCommand("input.performActions", { context, actions: [inputSource] }),
    async evaluateExpression(expression) {
      const { result, exceptionDetails } = await sendCommand("script.evaluate", {
        expression: `JSON.stringify(${expression})`,
        target: { context },
        awaitPromise: false,
      });
      if (exceptionDetails) throw new Error(exceptionDetails.text);
      return JSON.parse(result.value);
    },
  };
}
