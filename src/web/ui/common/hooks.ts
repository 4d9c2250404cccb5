import { effect, useComputed, computed } from "@preact/signals";
import { createContext } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";
import type { Catalog } from "../../../i18n/messages.ts";
import type { App } from "../../bootstrap/app.ts";

export const AppContext = createContext<App | undefined>(undefined);

export function useApp(): App {
  const app = useContext(AppContext);
  if (!app) throw new Error("useApp() was called outside an AppContext provider");
  return app;
}

/**
 * Re-renders the component only when the result of `selectValue` changes. It is called again when
 * a signal that it reads changes, but not when props change.
 */
export function useSelector<Value>(selectValue: (app: App) => Value): Value {
  const app = useApp();
  return useComputed(() => selectValue(app)).value;
}

/** Runs `callback` synchronously on each change. `useSignalEffect` would wait for the next frame. */
export function useSyncEffect(callback: () => void): void {
  useLayoutEffect(() => effect(callback), []);
}

/** Subscribes `listener` on mount, so it must not depend on props or state that change. */
export function useEventListener(target: EventTarget, type: string, listener: EventListener): void {
  useLayoutEffect(() => {
    target.addEventListener(type, listener);
    return () => target.removeEventListener(type, listener);
  }, [target, type]);
}

/** For layout rules. A `body:has(…)` selector would restyle the whole page on every DOM change. */
export function useBodyClass(className: string, isActive: boolean): void {
  useLayoutEffect(() => {
    document.body.classList.toggle(className, isActive);
    return () => document.body.classList.remove(className);
  }, [className, isActive]);
}

const createCatalog = ({ messages, featureMessages }: App) =>
  computed(() => ({ ...messages.value, ...featureMessages.value }));

/** Returns the core and feature messages as one object. Only lazy features may call it. */
export const useCatalog = (): Catalog => useApp().installOnce(createCatalog).value;
