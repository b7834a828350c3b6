import type { Exhibit } from "../../exhibit";
import { element } from "../dom";
import { hasLesson } from "../lesson-page";
import type { Panel } from "./panel";

/** The aim and the rules, for someone who has never seen the game. */
export function rulesPanel({ name, card }: Exhibit): Panel {
  const paragraphs = (card.rules ?? []).map((rule) => element("p", {}, rule));
  if (hasLesson(name)) {
    const link = element(
      "a",
      { href: `#lesson=${name}` },
      "How the code works",
    );
    paragraphs.push(element("p", {}, link));
  }
  const title = element("h2", {}, "How to play");
  return { root: element("div", { class: "rules" }, title, ...paragraphs) };
}
