// The editor, the lessons and the compiler come last in the page's file, so that
// a game starts before they have arrived. See tools/build/late-parts-plugin.ts.

/** The text of one of them, once all of it is there. */
export async function readLatePart(
  name: "editor" | "lessons" | "compiler",
): Promise<string> {
  const find = (): HTMLElement | null =>
    document.getElementById(`${name}-part`);
  // The browser starts on what follows an element only when that one is whole.
  while (!find()?.nextSibling && document.readyState === "loading")
    await moreOfThePage();
  const part = find();
  if (!part?.nextSibling)
    throw new Error(
      `The ${name} did not arrive with the rest of this page. Reload it, or download it again.`,
    );
  return part.textContent;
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
