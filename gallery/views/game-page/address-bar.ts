// Browsers stop listening to a page that changes its address many times a
// second, as dragging a slider would. So wait until the changes stop.
const WAIT_MS = 150;

let timer: number | undefined;

/** This page's address, up to its "#". */
export function pageAddress(): string {
  return location.href.split("#")[0];
}

/** Puts a "#…" in the address bar, unless the view has gone. */
export function showInAddressBar(hash: string, signal: AbortSignal): void {
  window.clearTimeout(timer);
  timer = window.setTimeout(() => {
    try {
      if (!signal.aborted)
        history.replaceState(history.state, "", pageAddress() + hash);
    } catch {
      // A sandboxed frame may refuse. The run does not depend on the address.
    }
  }, WAIT_MS);
}
