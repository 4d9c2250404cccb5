import { once } from "node:events";
import { readFile } from "node:fs/promises";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { lookup } from "mrmime";
import { readRomBytes } from "./rom-file.ts";

// An import evaluates every lazy export of node:http, which makes `memori check` 66% slower.
const { createServer } = process.getBuiltinModule("node:http");

const HOST = "127.0.0.1";
/** The CLI is built into dist/cli, a subdirectory of the site. */
const SITE_DIRECTORY = join(import.meta.dirname, "..");
/** Files in the root and in assets/. A name cannot start with a dot, which prevents path traversal. */
const SITE_PATH_PATTERN = /^\/(assets\/)?[\w-][\w.-]*$/;

/**
 * Returns the body, or an HTTP error status. Each request rereads the file, so a reload gets the
 * latest edit, and buffers it, so an aborted download leaves no file descriptor open.
 */
async function readResource(path: string, romPath: string | undefined): Promise<Buffer | number> {
  // Not 404, which would make the page fall back to the 1989 values.
  if (path === "/rom.toml")
    return romPath ? readRomBytes(romPath).catch(() => 500) : Buffer.alloc(0);
  return SITE_PATH_PATTERN.test(path) ? readFile(join(SITE_DIRECTORY, path)).catch(() => 404) : 404;
}

/** Resolves to the site's URL once the server is listening. */
export async function startServer(romPath: string | undefined, port: number): Promise<string> {
  const server = createServer((request, response) => {
    const [requestPath = ""] = (request.url ?? "").split("?");
    const path = requestPath === "/" ? "/index.html" : requestPath;
    const headers = { "Content-Type": lookup(path) ?? "text/plain", "Cache-Control": "no-cache" };
    void readResource(path, romPath).then((resource) => {
      if (typeof resource === "number") response.writeHead(resource, headers).end();
      else response.writeHead(200, headers).end(resource);
    });
  });
  await once(server.listen(port, HOST), "listening");
  return `http://${HOST}:${(server.address() as AddressInfo).port}/`;
}
