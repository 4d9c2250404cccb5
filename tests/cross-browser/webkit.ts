/** Drives WebKitGTK through classic WebDriver. It has no headless mode, so it runs under Xvfb. */
import { findExecutable } from "../support/executables.ts";
import { createHomeDirectory, startDriverServer } from "./browser-process.ts";

async function postJson(url, body) {
  const response = await fetch(url, { method: "POST", body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`POST ${url} failed with ${value.error}: ${value.message}`);
  return value;
}

export async function launchWebKit() {
  const driverPath = findExecutable({
    commandNames: ["WebKitWebDriver"],
    environmentVariable: "WEBKIT_DRIVER",
    debianPackage: "webkit2gtk-driver",
  });
  const xvfbPath = findExecutable({
    commandNames: ["xvfb-run"],
    environmentVariable: "XVFB_RUN",
    debianPackage: "xvfb and xauth",
  });
  const host = await startDriverServer(
    (port) => [xvfbPath, "--auto-servernum", driverPath, `--port=${port}`],
    createHomeDirectory(),
  );

  const { sessionId } = await postJson(`http://${host}/session`, { capabilities: {} });
  const sendCommand = (command, body) =>
    postJson(`http://${host}/session/${sessionId}/${command}`, body);
  return {
    openUrl: (url) => sendCommand("url", { url }),
    reloadPage: () => sendCommand("refresh", {}),
    performActions: (inputSource) => sendCommand("actions", { actions: [inputSource] }),
    evaluateExpression: (expression) =>
      sendCommand("execute/sync", { script: `return ${expression}`, args: [] }),
  };
}
