import type { Exhibit } from "../exhibit";
import { drawCover } from "../playback/cover";
import { writeAddress } from "../recording/address/write";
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

  // One at a time, because each has a frame of its own, with its own p5.
  for (const [index, exhibit] of exhibits.entries()) {
    const cover = covers.get(exhibit) ?? (await coverOf(exhibit, signal));
    if (signal.aborted) return;
    covers.set(exhibit, cover);
    frames[index].append(cover);
  }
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
  signal: AbortSignal,
): Promise<HTMLElement> {
  try {
    const src = await drawCover(exhibit, framesIn(byId("studio")), signal);
    return element("img", { src, alt: `A moment from ${exhibit.card.title}` });
  } catch (error) {
    return element(
      "p",
      {},
      `This sketch cannot start. ${(error as Error).message}`,
    );
  }
}
