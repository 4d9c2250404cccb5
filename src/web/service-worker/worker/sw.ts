/** The service worker: one cache for each release that a tab may be running, and one for rom.toml. */
import { isTemplate } from "../../export/template.ts";
import { isHtml, isMemoriPage } from "../responses.ts";

declare const self: ServiceWorkerGlobalScope & {
  /** Injected by the build. `revision` is null for a file whose name contains its hash. */
  readonly __WB_MANIFEST: readonly { readonly url: string; readonly revision: string | null }[];
};

const RELEASE_FETCH_TIMEOUT_MS = 240_000;
const ROM_FETCH_TIMEOUT_MS = 20_000;
/** After this delay the page gets the cached rom.toml. A later response still updates the cache. */
const ROM_FALLBACK_DELAY_MS = 2500;

const MANIFEST = self.__WB_MANIFEST;
const FILE_PATHS = MANIFEST.map(({ url }) => url);
const ENTRY_SCRIPT_PATHS = FILE_PATHS.filter((path) => /^assets\/index-.*\.js$/.test(path));

const SCOPE_URL = new URL(".", location.href).href;
const ROM_URL = `${SCOPE_URL}rom.toml`;
const PAGE_URLS = [SCOPE_URL, `${SCOPE_URL}index.html`];
const ASSET_URLS = FILE_PATHS.map((path) => SCOPE_URL + path).filter(
  (url) => !PAGE_URLS.includes(url),
);

// Copies of the site on one origin share `caches`, so each name includes `SCOPE_URL`.
const ROM_CACHE_NAME = `memori ${SCOPE_URL} rom`;
const RELEASE_CACHE_PREFIX = `memori ${SCOPE_URL} release `;
const RELEASE_CACHE_NAME =
  RELEASE_CACHE_PREFIX + MANIFEST.map(({ revision }) => revision ?? "").join("");

/** Copying the response clears `redirected`, which browsers reject in a response to a navigation. */
async function fetchBuffered(url: string, timeoutMs: number): Promise<Response> {
  const response = await fetch(url, { cache: "no-cache", signal: AbortSignal.timeout(timeoutMs) });
  return new Response(await response.blob(), response);
}

async function isValidReleaseFile(url: string, response: Response): Promise<boolean> {
  if (!response.ok) return false;
  const text = await response.clone().text();
  // A page's hash is unreliable, because hosts inject markup and convert line endings.
  if (PAGE_URLS.includes(url)) return ENTRY_SCRIPT_PATHS.some((path) => text.includes(path));
  // The single-file template is the only asset that contains HTML.
  return !isHtml(text) || isTemplate(text);
}

/** Caches every file or none, so a captive portal or a partial upload cannot replace a release. */
async function cacheRelease(): Promise<void> {
  const validResponses = new Map<string, Response>();
  await Promise.all(
    [...PAGE_URLS, ...ASSET_URLS].map(async (url) => {
      const response = await fetchBuffered(url, RELEASE_FETCH_TIMEOUT_MS);
      if (await isValidReleaseFile(url, response)) validResponses.set(url, response);
    }),
  );
  const invalidUrls = ASSET_URLS.filter((url) => !validResponses.has(url));
  // One of `PAGE_URLS` is enough: `SCOPE_URL` may serve an unrelated page, or none.
  if (!PAGE_URLS.some((url) => validResponses.has(url))) invalidUrls.push(...PAGE_URLS);
  if (invalidUrls.length > 0) throw new Error(`Invalid responses for ${invalidUrls.join(", ")}`);
  const cache = await caches.open(RELEASE_CACHE_NAME);
  await Promise.all(Array.from(validResponses, ([url, response]) => cache.put(url, response)));
}

/** Deletes earlier releases if the only open tab, which loaded `scriptUrl`, runs this release. */
async function deleteOldCaches(scriptUrl: string): Promise<void> {
  const cacheNames = (await caches.keys()).filter((name) => name.startsWith(RELEASE_CACHE_PREFIX));
  // Another application on this origin may have deleted every cache.
  if (!cacheNames.includes(RELEASE_CACHE_NAME)) return cacheRelease();
  if (!ASSET_URLS.includes(scriptUrl) || (await self.clients.matchAll()).length > 1) return;
  // `cacheNames` is in creation order, and a later cache belongs to a release that is installing.
  const oldCacheNames = cacheNames.slice(0, cacheNames.indexOf(RELEASE_CACHE_NAME));
  await Promise.all(oldCacheNames.map((name) => caches.delete(name)));
}

/** Matches the assets of any release. The hash in each name prevents collisions between releases. */
const isHashedAsset = (url: string): boolean =>
  url.startsWith(SCOPE_URL) && /^assets\/[^/]+-[\w-]{8}\.\w+$/.test(url.slice(SCOPE_URL.length));

/** Cache first. A hashed asset may come from any cache, because an open tab may run an old release. */
async function getFileResponse(request: Request, url: string): Promise<Response> {
  const cacheName = isHashedAsset(url) ? undefined : RELEASE_CACHE_NAME;
  const options = { cacheName, ignoreVary: true };
  return (await caches.match(url, options).catch(() => undefined)) ?? fetch(request);
}

/** True for rom.toml, or for "not found", which S3 sends as 403 and some hosts as index.html. */
async function isCacheableRom(response: Response): Promise<boolean> {
  if ([404, 410].includes(response.status)) return true;
  const text = await response.clone().text();
  return (response.ok || response.status === 403) && (!isHtml(text) || isMemoriPage(text));
}

/** Fetches and caches rom.toml. `isAuthoritative` is true if `response` overrides the cached copy. */
async function fetchRom(): Promise<{ response: Response; isAuthoritative: boolean }> {
  const response = await fetchBuffered(ROM_URL, ROM_FETCH_TIMEOUT_MS);
  // Status 500 means that the host cannot read the file, which the page must report.
  if (!(await isCacheableRom(response)))
    return { response, isAuthoritative: response.status === 500 };
  const cacheResponse = (cache: Cache) => cache.put(ROM_URL, response.clone());
  // A quota error must not fail the page's request.
  await caches
    .open(ROM_CACHE_NAME)
    .then(cacheResponse)
    .catch(() => {});
  return { response, isAuthoritative: true };
}

/** Network first; then the cached copy; then the network's response or error, whatever it is. */
async function getRomResponse(event: FetchEvent): Promise<Response> {
  const fetchPromise = fetchRom();
  const authoritativeResponse = fetchPromise.then(
    ({ response, isAuthoritative }) => (isAuthoritative ? response : undefined),
    () => undefined,
  );
  event.waitUntil(authoritativeResponse);
  const timeout = new Promise<undefined>((resolve) => setTimeout(resolve, ROM_FALLBACK_DELAY_MS));
  return (
    (await Promise.race([authoritativeResponse, timeout])) ??
    (await caches.match(ROM_URL, { cacheName: ROM_CACHE_NAME, ignoreVary: true })) ??
    (await fetchPromise).response
  );
}

/**
 * Over plain HTTP, only localhost has service workers. A local server such as the memori command
 * has no latency, and its port may later serve another version or application, so pages are network first.
 */
const IS_LOCAL_SERVER = /^http:\/\/[^/]+\/$/.test(SCOPE_URL);

// `skipWaiting` is safe, because an open tab still finds its own release's assets in the old cache.
self.addEventListener("install", (event) => {
  event.waitUntil(Promise.all([cacheRelease(), fetchRom()]));
  void self.skipWaiting();
});
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => event.waitUntil(deleteOldCaches(String(event.data))));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const url = request.url.replace(/[?#].*/, "");
  const isPage = PAGE_URLS.includes(url);
  const readCache = () => getFileResponse(request, url);
  if (url === ROM_URL && request.mode !== "navigate") event.respondWith(getRomResponse(event));
  else if (isPage && IS_LOCAL_SERVER) event.respondWith(fetch(request).catch(readCache));
  else if (isPage || ASSET_URLS.includes(url) || isHashedAsset(url)) event.respondWith(readCache());
});
