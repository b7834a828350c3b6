import { element } from "../dom";

/** The sign beside a check, with words for a screen reader. */
export function mark(sign: string, words: string): HTMLElement {
  return element(
    "span",
    { class: "sign", role: "img", "aria-label": words },
    sign,
  );
}
