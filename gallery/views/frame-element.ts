// The sandboxed frame itself. docs/architecture.md says what it keeps out.
// start.ts and the page's script each have a copy of this file, so all state is in the page.
import { PAGE_WIDTH } from "../runtime/page-box";
import { byId, element, showTemplate } from "./dom";

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; style-src 'unsafe-inline'; img-src data:; connect-src data:";
const STYLE = `
  html { overflow: hidden; visibility: hidden }
  canvas[data-shown] {
    display: block !important; visibility: visible !important; background: white;
  }
  body { width: ${PAGE_WIDTH}px; margin: 0 }
  .has-elements { background: white }
  [data-shown] { visibility: visible }
  html:not(.has-elements) canvas[data-shown] {
    position: fixed !important; inset: 0 !important;
    width: 100% !important; height: 100% !important;
  }`;

/** Adds a frame that nothing uses yet. It gets p5 as soon as both are there, and then has the event "ready". */
export function addSpareFrame(parent: HTMLElement): HTMLIFrameElement {
  // The page takes all input, and tells a screen reader what the canvas shows.
  const frame = element("iframe", {
    sandbox: "allow-scripts",
    srcdoc: `<!doctype html><html lang="en"><title>The game</title>
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<style>${STYLE}</style><body><script>${byId("sandbox-script").textContent}</script>`,
    title: "The game",
    tabindex: "-1",
    "aria-hidden": "true",
    inert: "",
    "data-spare": "",
  });
  const loaded = new Promise((resolve) => (frame.onload = resolve));
  void Promise.all([p5Text(), loaded]).then(([p5]) => {
    frame.contentWindow?.postMessage(p5, "*");
    frame.setAttribute("data-ready", "");
    frame.dispatchEvent(new Event("ready"));
  });
  parent.append(frame);
  return frame;
}

/** It is whole once something follows it in the page. */
function p5Text(): Promise<string> {
  return new Promise((resolve) => {
    const watcher = new MutationObserver(look);
    function look(): void {
      const library = document.getElementById("p5-library");
      if (!library?.nextSibling) return;
      watcher.disconnect();
      resolve(library.textContent);
    }
    watcher.observe(document.body, { childList: true });
    look();
  });
}

/** The spare frame that is in this element, or else a new one. */
export function takeFrame(parent: HTMLElement): HTMLIFrameElement {
  const frame =
    parent.querySelector<HTMLIFrameElement>("iframe[data-spare]") ??
    addSpareFrame(parent);
  frame.removeAttribute("data-spare");
  return frame;
}

/** A frame that is moved starts again, so a view that start.ts has made is kept. */
export function showGameTemplate(id: "game-page" | "play-page"): void {
  const view = byId("view");
  if (view.dataset.early !== id) {
    showTemplate(id);
    showTemplate("game-with-keys", "game");
  }
  delete view.dataset.early;
}
