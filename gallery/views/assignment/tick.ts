import { element } from "../dom";

/** A checkbox, in a label that is code. */
export function tick(
  label: string,
  isTicked: boolean,
): { root: HTMLElement; box: HTMLInputElement } {
  const box = element("input", { type: "checkbox" });
  box.checked = isTicked;
  return {
    box,
    root: element(
      "label",
      { class: "tick" },
      box,
      element("code", { translate: "no" }, label),
    ),
  };
}
