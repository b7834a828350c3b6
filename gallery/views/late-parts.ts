// What a game does not need comes last in the page's file, so that the game
// starts before it has arrived. See tools/build/one-file-plugin.ts.
import { byId, element } from "./dom";

const CUT_SHORT =
  "The end of this page did not arrive. Reload it, or download it again.";

/** The text of one part, once all of it is there. If it never comes, the page says so. */
export async function readLatePart(name: string): Promise<string> {
  const find = (): HTMLElement | null =>
    document.getElementById(`${name}-part`);
  // The browser starts on what follows an element only when that one is whole.
  while (!find()?.nextSibling && document.readyState === "loading")
    await moreOfThePage();
  const part = find();
  if (part?.nextSibling) return part.textContent;
  if (!document.getElementById("cut-short"))
    byId("view").before(
      element(
        "p",
        { id: "cut-short", class: "problem", role: "alert" },
        CUT_SHORT,
      ),
    );
  throw new Error(CUT_SHORT);
}

function moreOfThePage(): Promise<void> {
  return new Promise((resolve) => {
    const observer = new MutationObserver(done);
    function done(): void {
      observer.disconnect();
      resolve();
    }
    observer.observe(document.body, { childList: true });
    document.addEventListener("readystatechange", done, { once: true });
  });
}
