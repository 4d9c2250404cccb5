/** Serves assets/rom.toml in development, and copies it to dist/ in a build. */
import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import type { Plugin } from "vite";

export const ROM_PATH = "assets/rom.toml";
/** Editors save in several writes, and the first may leave the file empty. */
const WATCH_DEBOUNCE_MS = 100;

/** IIS responds with 404 for any file extension that has no MIME type mapping. */
const IIS_WEB_CONFIG = `<?xml version="1.0" encoding="utf-8"?>
<configuration>
  <system.webServer>
    <staticContent>
      <remove fileExtension=".toml" />
      <mimeMap fileExtension=".toml" mimeType="text/plain" />
      <remove fileExtension=".webmanifest" />
      <mimeMap fileExtension=".webmanifest" mimeType="application/manifest+json" />
    </staticContent>
  </system.webServer>
</configuration>
`;

/** Treats a missing file as empty, which selects the 1989 values. */
export const readRomAsset = (): Promise<Buffer> =>
  readFile(ROM_PATH).catch((error: NodeJS.ErrnoException) => {
    if (error.code === "ENOENT") return Buffer.alloc(0);
    throw error;
  });

/** Passes the bytes through unparsed, so that the page reports any errors in them. */
export const createRomPlugin = (): Plugin => ({
  name: "rom-asset",
  configureServer(server) {
    server.middlewares.use("/rom.toml", (_, response, next) => {
      readRomAsset().then((bytes) => response.end(bytes), next);
    });
    let debounceTimer: NodeJS.Timeout | undefined;
    server.watcher.add(resolve(ROM_PATH)).on("all", (_, changedPath) => {
      if (resolve(changedPath) !== resolve(ROM_PATH)) return;
      clearTimeout(debounceTimer);
      debounceTimer = setTimeout(() => server.ws.send("rom-saved"), WATCH_DEBOUNCE_MS);
    });
  },
  async generateBundle() {
    this.emitFile({ type: "asset", fileName: "rom.toml", source: await readRomAsset() });
    this.emitFile({ type: "asset", fileName: "web.config", source: IIS_WEB_CONFIG });
  },
});
