/**
 * The bundler names each chunk after a source file, so a rename changes its URL. Tests refer to
 * chunks only through this module, which fails on a stale name instead of matching nothing.
 */
import { readdirSync } from "node:fs";
import { expect } from "@playwright/test";

/** The base names of the JavaScript files in dist/assets, without the hash. Each must exist. */
const CHUNK_BASE_NAMES = {
  entry: ["index"],
  display: ["display"],
  sound: ["sound"],
  // Each language has one chunk of each of the next two names.
  coreMessages: ["core"],
  featureMessages: ["features"],
  compiler: ["interpreter"],
  basicPrompt: ["install-basic"],
  panels: ["install-dialogs"],
  classroomAndLesson: ["install-debugger", "install-lesson"],
  memorama: ["memorama"],
};

const createFilePattern = (baseName) => new RegExp(`(?:^|/)(?:${baseName})-[\\w-]{8}\\.js$`);

/** Matches the path or URL of `chunkName`. Throws if the build has no such file. */
export function getChunkPattern(chunkName) {
  const baseNames = CHUNK_BASE_NAMES[chunkName];
  const fileNames = readdirSync("dist/assets");
  for (const pattern of baseNames.map(createFilePattern)) {
    if (!fileNames.some((fileName) => pattern.test(fileName)))
      throw new Error(
        `No file in dist/assets matches ${pattern}; update ${chunkName} in chunks.ts`,
      );
  }
  return createFilePattern(baseNames.join("|"));
}

/** Returns the elements of `paths` that belong to any of `chunkNames`. */
export function filterChunkPaths(paths, ...chunkNames) {
  const patterns = chunkNames.map(getChunkPattern);
  return paths.filter((path) => patterns.some((pattern) => pattern.test(path)));
}

/** Intercepts chunk requests. The `chunks` fixture calls `expectRoutesHit` after each test. */
export class ChunkRouter {
  #page;
  #unrequestedChunks = new Set();

  constructor(page) {
    this.#page = page;
  }

  async routeChunk(chunkName, handleRoute, options) {
    this.#unrequestedChunks.add(chunkName);
    await this.#page.route(
      getChunkPattern(chunkName),
      (route) => {
        this.#unrequestedChunks.delete(chunkName);
        return handleRoute(route);
      },
      options,
    );
  }

  abortChunk(chunkName) {
    return this.routeChunk(chunkName, (route) => route.abort());
  }

  /** Blocks the response. The returned function waits for the request and then unblocks it. */
  async holdChunk(chunkName) {
    const release = Promise.withResolvers();
    await this.routeChunk(chunkName, (route) => release.promise.then(() => route.continue()));
    return async () => {
      await this.expectRoutesHit();
      release.resolve();
    };
  }

  expectRoutesHit() {
    const message = "chunks that were routed but never requested";
    return expect.poll(() => [...this.#unrequestedChunks], { message }).toEqual([]);
  }
}
