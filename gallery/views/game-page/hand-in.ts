import { Refusal } from "../../store/address/refusal";
import { LONGEST_NAME } from "../../store/saved-sketch";
import type { WorkingCopy } from "../../store/browser/working-copy";
import { ask } from "../ask";
import { byId, element } from "../dom";

/** The ways to hand work in, and the button that does each. */
const WAYS = { Save: "save", "Copy link": "copy-link", Download: "download" };

/** Puts the student's name on the work, and then sends it in the way that they choose. */
export async function handIn(workingCopy: WorkingCopy): Promise<void> {
  const name = element("input", {
    type: "text",
    value: workingCopy.student,
    maxlength: String(LONGEST_NAME),
    autocomplete: "name",
  });
  const actions = Object.entries(WAYS).map(([verb, id]) => [
    verb,
    (): string => {
      if (name.value.trim() === "")
        throw new Refusal(
          "Type your name, so that your teacher knows whose this is.",
        );
      workingCopy.setStudent(name.value);
      return id;
    },
  ]);
  const id = await ask<string>(
    "Hand in",
    Object.fromEntries(actions),
    element("label", { class: "field" }, "Your name", name),
    element(
      "p",
      {},
      "Click Save, and give your teacher that file, unless they asked for a link or a Download. Each has your name and your code in it.",
    ),
  );
  if (id) byId(id).click();
}
