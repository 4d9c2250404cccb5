/** Vite plugins for the single-file template, which the page fills to export itself. */
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type { Plugin } from "vite";
import { EMPTY_SLOTS } from "../web/export/template.ts";

const MODULE_ID = "virtual:template-url";
const RESOLVED_MODULE_ID = `\0${MODULE_ID}`;
/** The extension is not .html, because some hosts inject scripts into HTML files. */
const TEMPLATE_FILE_NAME = "handout.txt";

const resolveId = (id: string) => (id === MODULE_ID ? RESOLVED_MODULE_ID : undefined);

/** Uses a child process, because Vite would apply a running dev server's NODE_ENV to the build. */
async function buildTemplate(): Promise<string> {
  const args = ["src/build/main.ts", "--print-template"];
  const options = { env: { ...process.env, NODE_ENV: "production" }, maxBuffer: Infinity };
  return (await promisify(execFile)(process.execPath, args, options)).stdout;
}

/** For the site: emits the template as an asset. The dev server builds it on each request. */
export const createTemplateAssetPlugin = (): Plugin => ({
  name: "template-asset",
  resolveId,
  configureServer(server) {
    server.middlewares.use(`/${TEMPLATE_FILE_NAME}`, (_, response, next) => {
      buildTemplate().then((template) => response.end(template), next);
    });
  },
  async load(id) {
    if (id !== RESOLVED_MODULE_ID) return undefined;
    if (this.environment.mode === "dev") return `export default "/${TEMPLATE_FILE_NAME}";`;
    const source = await buildTemplate();
    const assetId = this.emitFile({ type: "asset", name: TEMPLATE_FILE_NAME, source });
    return `export default import.meta.ROLLUP_FILE_URL_${assetId};`;
  },
});

/** For the single file, which recreates the template from its slots instead of fetching it. */
export const createTemplateSlotsPlugin = (): Plugin => ({
  name: "template-slots",
  resolveId,
  load: (id) => (id === RESOLVED_MODULE_ID ? 'export default "";' : undefined),
  transformIndexHtml: (html) => html.replace("<!-- the ROM of the single file -->", EMPTY_SLOTS),
});
