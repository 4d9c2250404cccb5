/** Runs a browser or its WebDriver server for the duration of one test. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";

const STARTUP_TIMEOUT_MS = 60_000;

/** A temporary HOME isolates the browser from the user's profile and from other tests' storage. */
export function createHomeDirectory() {
  const homeDirectory = mkdtempSync(join(tmpdir(), "memori-browser-"));
  onTestFinished(() => rmSync(homeDirectory, { recursive: true, force: true, maxRetries: 10 }));
  return homeDirectory;
}

async function findFreePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Spawns `createCommand(port)` and returns its "host:port" once it responds to HTTP requests. */
export async function startDriverServer(createCommand, homeDirectory, extraEnv) {
  const port = await findFreePort();
  const [executable, ...args] = createCommand(port);
  const env = {
    PATH: process.env.PATH,
    HOME: homeDirectory,
    TMPDIR: homeDirectory,
    LANG: "C.UTF-8",
    ...extraEnv,
  };
  // `detached` creates a process group, so that one signal also stops the descendants.
  const child = spawn(executable, args, {
    env,
    stdio: ["ignore", "ignore", "pipe"],
    detached: true,
  });
  let stderr = "";
  child.stderr.on("data", (chunk) => (stderr += chunk));
  await once(child, "spawn");
  const exitPromise = once(child, "exit");
  onTestFinished(async () => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-Number(child.pid));
    await exitPromise;
  });

  const host = `127.0.0.1:${port}`;
  const statusResponse = vi.waitFor(() => fetch(`http://${host}/status`), {
    timeout: STARTUP_TIMEOUT_MS,
  });
  if ((await Promise.race([statusResponse, exitPromise])) instanceof Response) return host;
  throw new Error(`${executable} exited before listening on ${host}.\n${stderr}`);
}
