/** A variable, because Vite would treat `new URL(path, import.meta.url)` as an asset import. */
const scriptUrl = import.meta.url;

async function installWorker(): Promise<void> {
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register(new URL("../sw.js", scriptUrl));
  // The worker identifies this tab's release by `scriptUrl`; see `deleteOldCaches`.
  serviceWorker.controller?.postMessage(scriptUrl);
  await registration.update();
}

/** Only the built site has a worker. Failures are ignored, because the page also works without it. */
export function registerServiceWorker(): void {
  if (import.meta.env.MODE === "production") installWorker().catch(() => {});
}
