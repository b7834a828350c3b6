// What a game does not need comes last in the page's file, so that the game
// starts before it has arrived. See tools/build/one-file-plugin.ts.
import { byId } from "./by-id";

const CUT_SHORT =
  "The end of this page did not arrive. Reload it, or download it again.";
/** Chromium tells a page nothing when its connection drops, so a long silence is the only sign. */
const STALLED =
  "The rest of this page has stopped arriving. Check the connection, and reload.";
const SILENCE_MS = 4000;

export function readLatePart(name: string): Promise<string> {
  return whenWhole(`${name}-part`);
}

/** The text of an element, once all of it is there. If it never comes, the page says so. */
export async function whenWhole(id: string): Promise<string> {
  while (!isWhole(id) && document.readyState === "loading")
    say((await moreOfThePage()) ? "" : STALLED);
  if (isWhole(id)) return byId(id).textContent;
  say(CUT_SHORT);
  throw new Error(CUT_SHORT);
}

/** A line break follows each part. */
function isWhole(id: string): boolean {
  return !!document.getElementById(id)?.nextSibling;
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
  if (message)
    byId("view").insertAdjacentHTML(
      "beforebegin",
      `<p id="cut-short" class="problem" role="alert">${message}</p>`,
    );
}
