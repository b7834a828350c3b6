import type { Exhibit } from "../../exhibit";
import { element } from "../dom";
import { exerciseAddress, lessonAddress } from "../game-page/more-menu";
import type { Panel } from "./panel";

/** The aim and the rules, for someone who has never seen the game. */
export function rulesPanel(exhibit: Exhibit): Panel {
  const links = [
    ["How the code works", lessonAddress(exhibit)],
    ["Write it yourself", exerciseAddress(exhibit)],
  ].flatMap(([words, href]) =>
    href ? element("a", { href, class: "button" }, words) : [],
  );
  const root = element(
    "div",
    { class: "rules" },
    element("h2", {}, "How to play"),
    ...(exhibit.card.rules ?? []).map((rule) => element("p", {}, rule)),
    element("div", { class: "chips" }, ...links),
  );
  return { root };
}
