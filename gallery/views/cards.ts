import type { Exhibit } from "../exhibit";
import { drawCover } from "../playback/cover";
import { Sandbox } from "../playback/sandbox";
import { writeAddress } from "../store/address/write";
import { byId, element, showTemplate } from "./dom";
import { framesIn } from "./frame";
import { keyCaps } from "./key-caps";

const covers = new Map<Exhibit, HTMLElement>();

/** Shows a card for each game, under any messages. */
export async function showCards(
  exhibits: Exhibit[],
  messages: string[],
  signal: AbortSignal,
): Promise<void> {
  showTemplate("home");
  document.title = "Sketch Arcade";
  const frames = exhibits.map(() => element("div", { class: "cover" }));
  byId("cards").append(...exhibits.map((it, i) => cardOf(it, frames[i])));
  byId("problem").append(
    ...messages.map((message) => element("p", {}, message)),
  );

  // One frame draws them all, because most of a frame's time goes in reading p5.
  let sandbox: Sandbox | undefined;
  signal.addEventListener("abort", () => sandbox?.close());
  for (const [index, exhibit] of exhibits.entries()) {
    sandbox ??= new Sandbox(framesIn(byId("studio")), exhibit.code);
    const cover = covers.get(exhibit) ?? (await coverOf(exhibit, sandbox));
    if (signal.aborted) return;
    covers.set(exhibit, cover);
    frames[index].append(cover);
  }
  sandbox?.close();
}

function cardOf(exhibit: Exhibit, cover: HTMLElement): HTMLElement {
  const { title, idea, keys } = exhibit.card;
  const link = element(
    "a",
    { href: writeAddress(exhibit), id: `card-${exhibit.name}` },
    title,
  );
  const keyList = keys.map((key) =>
    element("li", {}, ...keyCaps(key), key.label),
  );
  return element(
    "li",
    { class: "card" },
    cover,
    element("h2", {}, link),
    element("p", {}, idea),
    element("ul", { class: "key-list", "aria-label": "Keys" }, ...keyList),
  );
}

async function coverOf(
  exhibit: Exhibit,
  sandbox: Sandbox,
): Promise<HTMLElement> {
  try {
    const src = await drawCover(exhibit, sandbox);
    return element("img", { src, alt: `A moment from ${exhibit.card.title}` });
  } catch (error) {
    return element(
      "p",
      {},
      `This sketch cannot start. ${(error as Error).message}`,
    );
  }
}
