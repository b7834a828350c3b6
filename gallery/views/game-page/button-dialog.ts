// The dialog in which an author corrects the touch buttons.
import type { TouchButton } from "../../analysis/files";
import { USUAL_KEYS } from "../../store/input";
import { LONGEST_LABEL, MOST_BUTTONS } from "../../store/saved-sketch";
import type { WorkingCopy } from "../../store/browser/working-copy";
import { ask } from "../ask";
import { button, element } from "../dom";
import { capOf } from "../key-caps";

export function changeButtons(
  workingCopy: WorkingCopy,
  now: TouchButton[],
): void {
  // The code may want a capital, or a key that is not usual.
  const keys = [...USUAL_KEYS, ...now.map(({ key }) => key)];
  const choices = new Map(keys.map((key) => [capOf(key), key]));
  const rows = new Set<() => TouchButton>();
  const list = element("ul", { class: "button-rows" });
  const add = button("Add a button", () => {
    const used = [...rows].map((read) => read().key);
    const key = [...choices.values()].find((it) => !used.includes(it)) ?? " ";
    addRow({ key, label: "" }).focus();
  });

  function addRow({ key, label }: TouchButton): HTMLElement {
    const options = [...choices].map(([cap, value]) =>
      element("option", { value }, cap),
    );
    const select = element("select", { "aria-label": "Key" }, ...options);
    select.value = key;
    const input = element("input", {
      type: "text",
      class: "prose",
      value: label,
      maxlength: String(LONGEST_LABEL),
      placeholder: "Label, if any",
      "aria-label": "Label",
    });
    const read = (): TouchButton => ({
      key: select.value,
      label: input.value.trim().slice(0, LONGEST_LABEL),
    });
    const remove = button("Remove", () => {
      rows.delete(read);
      row.remove();
      add.hidden = false;
      add.focus();
    });
    const row = element("li", {}, select, input, remove);
    rows.add(read);
    list.append(row);
    add.hidden = rows.size >= MOST_BUTTONS;
    return select;
  }
  now.forEach(addRow);

  const actions: Record<string, () => void> = {
    Keep: () => workingCopy.setButtons([...rows].map((read) => read())),
  };
  if (workingCopy.code.buttons)
    actions["Find them in the code"] = () => workingCopy.setButtons(undefined);
  const words =
    "On a phone, each button presses a key for as long as it is held.";
  void ask("Touch buttons", actions, element("p", {}, words), list, add);
}
