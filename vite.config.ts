import { viteSingleFile } from "vite-plugin-singlefile";
import { defineConfig, type ViteUserConfig } from "vitest/config";
import { createCharacterRomPlugin, createPixiTreeShakingPlugin } from "./src/build/display.ts";
import { createCspPlugin, createStaticTextPlugin } from "./src/build/html.ts";
import { createOfflinePlugins } from "./src/build/offline.ts";
import { createRomPlugin } from "./src/build/rom.ts";
import { createTemplateAssetPlugin, createTemplateSlotsPlugin } from "./src/build/template.ts";

/** Schools run old Chromebooks. `lib` in tsconfig.json limits the page to these browsers' APIs. */
const BROWSER_TARGETS = ["chrome111", "firefox125", "safari16.4"];

const sharedPlugins = [
  createCharacterRomPlugin(),
  createPixiTreeShakingPlugin(),
  createStaticTextPlugin(),
];

const siteConfig: ViteUserConfig = {
  base: "./",
  publicDir: false,
  // The default, "spa", would respond to a request for a missing file with index.html.
  appType: "mpa",
  server: { host: "127.0.0.1" },
  optimizeDeps: { entries: ["index.html"] },
  plugins: [
    sharedPlugins,
    createRomPlugin(),
    createTemplateAssetPlugin(),
    createOfflinePlugins(),
    createCspPlugin(),
  ],
  build: {
    target: BROWSER_TARGETS,
    // A host's content security policy may block data: URLs.
    assetsInlineLimit: 0,
    license: { fileName: "LICENSES.md" },
    // `createTemplateAssetPlugin` runs a second build, which would always trigger the slow plugin warning.
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
  test: {
    projects: [
      { test: { name: "unit", include: ["tests/unit/**/*.test.ts"], testTimeout: 30_000 } },
      { test: { name: "record", include: ["tests/reference/record.ts"], testTimeout: 900_000 } },
      {
        test: {
          name: "cross-browser",
          include: ["tests/cross-browser/*.test.ts"],
          testTimeout: 120_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 20_000 } },
        },
      },
      { test: { name: "package", include: ["tests/package/*.test.ts"], testTimeout: 300_000 } },
    ],
  },
};

const singleFileConfig: ViteUserConfig = {
  ...siteConfig,
  plugins: [sharedPlugins, createTemplateSlotsPlugin(), viteSingleFile(), createCspPlugin()],
  build: { target: BROWSER_TARGETS, modulePreload: false },
};

const cliConfig: ViteUserConfig = {
  publicDir: false,
  // Bundles the libraries, so that the installed package has no dependencies.
  ssr: { noExternal: true },
  build: {
    target: "node26",
    ssr: "src/cli/main.ts",
    outDir: "dist/cli",
    license: { fileName: "LICENSES.md" },
    rolldownOptions: { output: { entryFileNames: "memori.js" } },
  },
};

const CONFIGS_BY_MODE: Record<string, ViteUserConfig> = {
  "single-file": singleFileConfig,
  cli: cliConfig,
};

export default defineConfig(({ mode }) => CONFIGS_BY_MODE[mode] ?? siteConfig);
