// Ties the store to the life of the page, and to the other tabs.
import { isMarkKey } from "./running-mark";
import type { WorkStore } from "./work-store";

export function connectStore(store: WorkStore): void {
  const tabs = new BroadcastChannel("sketch-arcade");
  let hasAsked = false;
  store.onStored = () => {
    tabs.postMessage("stored");
    // It asks once that work is not cleared to make room, and never counts on a yes.
    // A page on plain http: has no navigator.storage, and a sandboxed one is refused.
    if (!hasAsked) navigator.storage?.persist?.().catch(() => false);
    hasAsked = true;
  };

  const refresh = (): void => void store.refresh();
  tabs.onmessage = refresh;
  // A tab that closes writes to localStorage, and so does one of an older release.
  window.addEventListener("storage", ({ key }) => isMarkKey(key) || refresh());
  // A tab that the browser has put to sleep hears nothing until it is shown again.
  window.addEventListener(
    "pageshow",
    ({ persisted }) => persisted && refresh(),
  );
  window.addEventListener("visibilitychange", refresh, { capture: true });
  window.addEventListener("pagehide", () => store.leave());
  refresh();
}
