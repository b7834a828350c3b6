// What a game does not need comes last in the page's file, so that the game
// starts before it has arrived. See tools/build/one-file-plugin.ts.
import { byId, element } from "./dom";

const CUT_SHORT =
  "The end of this page did not arrive. Reload it, or download it again.";
/** Chromium tells a page nothing when its connection drops, so a long silence is the only sign. */
const STALLED =
  "The rest of this page has stopped arriving. Check the connection, and reload.";
const SILENCE_MS = 4000;

/** The text of one part, once all of it is there. If it never comes, the page says so. */
export async function readLatePart(name: string): Promise<string> {
  const id = `${name}-part`;
  while (!isWhole(id) && document.readyState === "loading")
    say((await moreOfThePage()) ? "" : STALLED);
  if (isWhole(id)) return byId(id).textContent;
  say(CUT_SHORT);
  throw new Error(CUT_SHORT);
}

/** A line break follows each part. A dialog of ours may have been put between. */
function isWhole(id: string): boolean {
  let next = document.getElementById(id)?.nextSibling;
  while (next instanceof Element) next = next.nextSibling;
  return !!next;
}

/** False after a long silence. */
function moreOfThePage(): Promise<boolean> {
  return new Promise((resolve) => {
    const observer = new MutationObserver((changes) => {
      if (changes.some(isArrival)) done(true);
    });
    function done(hasGrown: boolean): void {
      observer.disconnect();
      resolve(hasGrown);
    }
    const [arriving] = [...document.scripts].slice(-1);
    observer.observe(arriving, {
      childList: true,
      characterData: true,
      subtree: true,
    });
    observer.observe(document.body, { childList: true });
    document.addEventListener("readystatechange", () => done(true), {
      once: true,
    });
    setTimeout(done, SILENCE_MS, false);
  });
}

/** The page's own changes to its body, such as this message, are no sign of life. */
function isArrival({ target, addedNodes }: MutationRecord): boolean {
  const isOfFile = (it: Node): boolean =>
    it instanceof Text || it instanceof HTMLScriptElement;
  return target !== document.body || [...addedNodes].some(isOfFile);
}

function say(message: string): void {
  const shown = document.getElementById("cut-short");
  if (shown?.textContent === message) return;
  shown?.remove();
  const attributes = { id: "cut-short", class: "problem", role: "alert" };
  if (message) byId("view").before(element("p", attributes, message));
}
