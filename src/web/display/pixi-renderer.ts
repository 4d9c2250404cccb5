// Lets pixi start under a content security policy that forbids eval, as the page's does.
import "pixi.js/unsafe-eval";
import {
  BrowserAdapter,
  CanvasRenderer,
  Container,
  DOMAdapter,
  ImageSource,
  Rectangle,
  Sprite,
  Texture,
  Ticker,
} from "pixi.js";
import { type DirtyRect, HEIGHT_PX, WIDTH_PX } from "./framebuffer.ts";

export interface PixiRenderer {
  /** Sets the number of canvas pixels per framebuffer pixel on each axis, and clears the canvas. */
  setScale(scaleX: number, scaleY: number): void;
  /** Copies `dirtyRect` of `imageData` to the canvas, and leaves all other pixels unchanged. */
  renderRect(imageData: ImageData, dirtyRect: DirtyRect): void;
}

function getContext2d(canvas: HTMLCanvasElement, settings: CanvasRenderingContext2DSettings) {
  const context = canvas.getContext("2d", settings);
  if (!context) throw new Error('no 2D canvas: getContext("2d") returned null');
  return context;
}

/** `willReadFrequently` keeps the canvas off the GPU, so it survives a GPU process restart. */
function createSoftwareContext(width = 0, height = 0): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return getContext2d(canvas, { willReadFrequently: true });
}

/** `CanvasRenderer` needs no WebGL and preserves the canvas, so only changed cells are redrawn. */
export async function createPixiRenderer(canvas: HTMLCanvasElement): Promise<PixiRenderer> {
  getContext2d(canvas, { alpha: false });
  // On a canvas without a context, pixi would initialize WebGL only to query its shader precision.
  DOMAdapter.set({
    ...BrowserAdapter,
    createCanvas: (...size) => createSoftwareContext(...size).canvas,
  });
  const renderer = new CanvasRenderer();
  await renderer.init({ canvas, skipExtensionImports: true });
  // By default the system ticker runs on every animation frame, even when the page is idle.
  Ticker.system.autoStart = false;
  Ticker.system.stop();

  const sourceContext = createSoftwareContext(WIDTH_PX, HEIGHT_PX);
  const source = new ImageSource({ resource: sourceContext.canvas, scaleMode: "nearest" });
  const texture = new Texture({ source, frame: new Rectangle(0, 0, 1, 1), dynamic: true });
  const sprite = new Sprite(texture);
  const stage = new Container({ children: [sprite] });

  return {
    setScale(scaleX, scaleY) {
      renderer.resize(WIDTH_PX * scaleX, HEIGHT_PX * scaleY);
      stage.scale.set(scaleX, scaleY);
    },
    renderRect(imageData, { x, y, width, height }) {
      sourceContext.putImageData(imageData, 0, 0, x, y, width, height);
      texture.frame.set(x, y, width, height);
      texture.update();
      sprite.position.set(x, y);
      renderer.render({ container: stage, clear: false });
    },
  };
}
