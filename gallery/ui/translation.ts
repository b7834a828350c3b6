// A browser that translates the page puts a <font> in place of each piece of text. Preact
// would then go on changing text that is no longer there. So the text is put back beside
// its translation, empty, and the translation goes when that text is changed or removed.

export function allowTranslation(root: HTMLElement): void {
  const translations = new WeakMap<Node, Element>();
  const taken = new WeakSet<Node>();

  function follow(change: MutationRecord): void {
    const { target, addedNodes, removedNodes, previousSibling, nextSibling } =
      change;
    for (const node of [target, ...removedNodes]) {
      translations.get(node)?.remove();
      translations.delete(node);
    }
    // In the editor, which is never translated, typing makes a <font> too.
    if (!(target instanceof HTMLElement && target.translate)) return;
    const [text] = removedNodes;
    const font = [addedNodes[0], previousSibling, nextSibling].find(
      (it) => it?.nodeName === "FONT" && !taken.has(it),
    );
    if (!(text instanceof Text && font instanceof Element)) return;
    text.data = "";
    font.before(text);
    translations.set(text, font);
    taken.add(font);
  }

  const observer = new MutationObserver((changes) => {
    changes.forEach(follow);
    observer.takeRecords(); // those are of our own making
  });
  observer.observe(root, {
    subtree: true,
    childList: true,
    characterData: true,
  });
}
