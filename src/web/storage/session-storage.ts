/** Values that survive a reload of this tab. If storage is blocked, they are silently dropped. */

/** Released names, which must not change. */
type SessionKey = "address" | "debugger" | "dialog" | "lesson";

/** Removes the item if `text` is undefined. */
export function writeSessionItem(key: SessionKey, text?: string): void {
  try {
    if (text === undefined) sessionStorage.removeItem(`memori.${key}`);
    else sessionStorage.setItem(`memori.${key}`, text);
  } catch {
    // `SaveRepository` reports blocked storage.
  }
}

export function readSessionItem(key: SessionKey): string | undefined {
  try {
    return sessionStorage.getItem(`memori.${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}
