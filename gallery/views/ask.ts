// Questions in a dialog. The browser's own are refused in a sandboxed page.
import { isComposing } from "../input/keyboard";
import { Refusal } from "../store/address/refusal";
import { button, element } from "./dom";

/**
 * Has a button for each action, and Enter in a field takes the first. Resolves
 * with what the action returns, or undefined if it is cancelled.
 */
export function ask<Result>(
  title: string,
  actions: Record<string, () => Result>,
  ...parts: HTMLElement[]
): Promise<Result | undefined> {
  let result: Result | undefined;
  const problem = element("p", { class: "problem", role: "alert" });
  function agree(act: () => Result): void {
    try {
      result = act();
      dialog.close();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problem.textContent = error.message;
    }
  }
  const verbs = Object.entries(actions).map(([verb, act]) =>
    button(verb, () => agree(act)),
  );
  verbs[0]?.classList.add("primary");
  const buttons = element(
    "div",
    { class: "chips" },
    button(verbs.length > 0 ? "Cancel" : "Close", () => dialog.close()),
    ...verbs,
  );
  const dialog = element(
    "dialog",
    { "aria-label": title },
    element("h2", {}, title),
    ...parts,
    problem,
    buttons,
  );
  dialog.addEventListener("keydown", (event) => {
    const isInField =
      event.target instanceof HTMLInputElement && event.target.type === "text";
    if (event.key !== "Enter" || !isInField || isComposing(event)) return;
    event.preventDefault();
    agree(Object.values(actions)[0]);
  });
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(result);
    }),
  );
}

/** If use throws a Refusal, the dialog stays open and says why. */
export function askForText<Result>(
  title: string,
  label: string,
  value: string,
  verb: string,
  use: (text: string) => Result,
  ...more: HTMLElement[]
): Promise<Result | undefined> {
  const input = element("input", {
    type: "text",
    value,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });
  const field = element("label", { class: "field" }, label, input);
  const answer = ask(title, { [verb]: () => use(input.value) }, field, ...more);
  input.select();
  return answer;
}

/** Offers each of the actions, by its name, beside Cancel. */
export function askToChoose(
  title: string,
  words: string,
  actions: Record<string, () => void>,
): Promise<void> {
  return ask(title, actions, element("p", {}, words));
}

export async function confirmAction(
  question: string,
  verb: string,
  warnings = ["This cannot be undone."],
): Promise<boolean> {
  const parts = warnings.map((it) => element("p", {}, it));
  return (await ask(question, { [verb]: () => true }, ...parts)) ?? false;
}
