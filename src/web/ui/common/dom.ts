import { options } from "preact";

export function getElement(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The document has no element with id "${id}"`);
  return element;
}

export const isWithin = (target: EventTarget | null, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null;

/** Resolves after the next frame has been painted. */
export const waitForNextFrame = (): Promise<void> =>
  new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/** Resolves after preact has applied pending updates, which it does in an already queued microtask. */
export const waitForRender = (): Promise<void> => Promise.resolve();

/** Renders the updates of `callback` before returning. preact/compat's version has global side effects. */
export function flushSync(callback: () => void): void {
  let renderQueue = () => {};
  options.debounceRendering = (processQueue) => (renderQueue = processQueue);
  try {
    callback();
  } finally {
    delete options.debounceRendering;
    renderQueue();
  }
}
