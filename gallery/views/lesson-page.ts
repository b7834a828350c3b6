import names from "virtual:lesson-names";
import { quoted, Refusal } from "../store/address/refusal";
import { cleanName } from "../store/address/typed";
import { byId, showTemplate } from "./dom";
import { readLatePart } from "./late-parts";
import { visitName } from "./visits";

/** How far each lesson in the history was scrolled, for Back from a demo. */
const places = new Map<string, number>();

export function hasLesson(name: string): boolean {
  return names.includes(name);
}

/** #lesson=…: a lesson or the teacher's guide, perhaps at one of its headings. */
export function showLesson(
  typedName: string,
  part: string,
  signal: AbortSignal,
): void {
  const name = cleanName(typedName).replace(/-md$/, "");
  if (!hasLesson(name)) {
    throw new Refusal(
      `There is no lesson called ${quoted(typedName)}. The lessons are: ${names.join(", ")}.`,
    );
  }
  showTemplate("lesson-page");
  readLatePart("lessons").then(
    (json) =>
      signal.aborted || fillIn(name, JSON.parse(json)[name], part, signal),
    (error: Error) => signal.aborted || byId("lesson").append(error.message),
  );
}

function fillIn(
  name: string,
  html: string,
  part: string,
  signal: AbortSignal,
): void {
  const article = byId("lesson");
  article.innerHTML = html; // the build made it, from our own docs
  document.title = `${article.querySelector("h1")?.textContent} · Sketch Arcade`;

  for (const code of article.querySelectorAll("code")) code.translate = false;
  // These scroll sideways on a phone, so the keyboard must be able to reach them.
  for (const wide of article.querySelectorAll("pre, table"))
    wide.setAttribute("tabindex", "0");
  byId("lessons")
    .querySelector(`[href="#lesson=${name}"]`)
    ?.setAttribute("aria-current", "page");
  document.getElementById(`part-${cleanName(part)}`)?.scrollIntoView();

  const visit = visitName();
  window.scrollTo(0, places.get(visit) ?? scrollY);
  signal.addEventListener("abort", () => places.set(visit, scrollY));
}
