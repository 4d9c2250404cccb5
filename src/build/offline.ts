/** Vite plugins for the service worker, the web app manifest and its icons. */
import type { Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const ICON_SIZES_PX = [192, 512];
const getIconName = (sizePx: number): string => `heart-${sizePx}.png`;

const iconsPlugin: Plugin = {
  name: "icons",
  config: () => ({ publicDir: "assets/icons" }),
  apply: "build",
  transformIndexHtml: () => [
    { tag: "link", attrs: { rel: "apple-touch-icon", href: getIconName(192) }, injectTo: "head" },
  ],
};

export const createOfflinePlugins = (): Plugin[] => [
  iconsPlugin,
  ...VitePWA({
    // Workbox's generated worker deletes the previous release's files while a tab may need them.
    strategies: "injectManifest",
    srcDir: "src/web/service-worker/worker",
    filename: "sw.ts",
    injectManifest: { globPatterns: ["index.html", "assets/*", "*.png"], rollupFormat: "iife" },
    integration: { configureCustomSWViteBuild: (config) => void (config.logLevel = "warn") },
    injectRegister: false,
    // Sends credentials with the manifest request, for a site that requires authentication.
    useCredentials: true,
    includeManifestIcons: false,
    manifest: {
      name: "Memori",
      short_name: "Memori",
      background_color: "#0000aa",
      theme_color: "#000000",
      icons: ICON_SIZES_PX.flatMap((sizePx) =>
        ["any", "maskable"].map((purpose) => ({
          src: getIconName(sizePx),
          sizes: `${sizePx}x${sizePx}`,
          type: "image/png",
          purpose,
        })),
      ),
    },
  }),
];
