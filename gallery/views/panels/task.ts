import { element } from "../dom";

const BULLET = /^[-*•]\s+/;
const NUMBER = /^\d+[.)]\s+/;

/** An exercise's task, with each of its lines as a rule in a list. */
export function taskSection(task: string): HTMLElement {
  const lines = task
    .split("\n")
    .map((it) => it.trim())
    .filter(Boolean);
  const isNumbered = lines.every((it) => NUMBER.test(it));
  const rules = lines.map((it) =>
    element("li", {}, it.replace(isNumbered ? NUMBER : BULLET, "")),
  );
  const root = element(
    "section",
    { class: "task scrolls", tabindex: "0", "aria-label": "The task" },
    element("h2", {}, "The task"),
    element(isNumbered ? "ol" : "ul", {}, ...rules),
  );
  root.hidden = lines.length === 0;
  return root;
}
