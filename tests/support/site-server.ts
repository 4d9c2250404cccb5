/** Serves dist/ on a loopback port, gzipped and under a sub-path, as a web host would. */
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { gzipSync } from "node:zlib";

const CONTENT_TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
};
const BASE_PATH = "/class/memori/";
const PACKET_BYTES = 1460;
const WRITE_BYTES = 4 * PACKET_BYTES;

/**
 * Creates a `network.sendBody` that simulates a slow connection. `latency` is in milliseconds, and
 * `downloadThroughput`, in bytes per second, is shared by all responses.
 */
export function createThrottledSender({ latency, downloadThroughput }) {
  let busyUntilMs = 0;
  return async (response, body) => {
    await setTimeout(latency);
    for (let offset = 0; offset < body.length; offset += WRITE_BYTES) {
      const segment = body.subarray(offset, offset + WRITE_BYTES);
      const transferMs = (1000 * segment.length) / downloadThroughput;
      busyUntilMs = Math.max(busyUntilMs, performance.now()) + transferMs;
      await setTimeout(busyUntilMs - performance.now());
      response.write(segment);
    }
    response.end();
  };
}

/**
 * `overrides` maps a path to a body, an HTTP status or a response handler, and takes precedence over
 * dist/. It starts with an empty rom.toml. The site is also served under copy/.
 */
export async function serveSite() {
  const overrides = new Map([["rom.toml", ""]]);
  const headers = {};
  const gzipCache = new Map();
  const network = {
    /** If set, handles every request instead of the server. */
    interceptRequest: undefined,
    /** If set, writes the body of every 200 response. */
    sendBody: undefined,
    requestedPaths: [],
    sentBytes: 0,
  };
  const server = createServer((request, response) => {
    if (network.interceptRequest) return void network.interceptRequest(response);
    const [pathname] = request.url.split("?");
    if (!`${pathname}/`.startsWith(BASE_PATH)) return void response.writeHead(404).end();
    const requestedPath = pathname.slice(BASE_PATH.length);
    network.requestedPaths.push(requestedPath);
    const resourcePath = overrides.has(requestedPath)
      ? requestedPath
      : requestedPath.replace(/(^|\/)$/, "$1index.html");
    const filePath = join("dist", resourcePath.replace(/^copy\//, ""));
    const resource =
      overrides.get(resourcePath) ?? (existsSync(filePath) ? readFileSync(filePath) : 404);
    if (typeof resource === "function") return void resource(response);
    if (typeof resource === "number") return void response.writeHead(resource).end();
    if (overrides.has(resourcePath) || !gzipCache.has(resourcePath))
      gzipCache.set(resourcePath, gzipSync(resource));
    const body = gzipCache.get(resourcePath);
    response.writeHead(200, {
      "Content-Type": CONTENT_TYPES[extname(resourcePath) || ".html"] ?? "text/plain",
      "Content-Encoding": "gzip",
      ...headers,
    });
    network.sentBytes += body.length;
    if (network.sendBody) void network.sendBody(response, body);
    else response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    overrides,
    headers,
    network,
    url: `http://127.0.0.1:${server.address().port}${BASE_PATH}`,
    stopServer() {
      server.closeAllConnections();
      server.close();
    },
  };
}
