// What the page asks of the browser about its storage.
import { isMarkKey } from "./running-mark";

let hasAsked = false;

/** Asks, once, that storage is not cleared to make room. The page never counts on a yes. */
export function askForLastingStorage(): void {
  if (hasAsked) return;
  hasAsked = true;
  // A page on plain http: has no navigator.storage, and a sandboxed one is refused.
  navigator.storage?.persist?.().catch(() => false);
}

/** Calls back whenever another tab may have changed the stored work. */
export function onStorageChange(act: () => void, signal?: AbortSignal): void {
  window.addEventListener("storage", ({ key }) => isMarkKey(key) || act(), {
    signal,
  });
  // A tab that the browser has put to sleep hears nothing until it is shown again.
  for (const type of ["pageshow", "visibilitychange"])
    window.addEventListener(type, () => act(), { capture: true, signal });
}
