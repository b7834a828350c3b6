// Asks a teacher what matters at one moment of the solution.
import { inWords } from "../../exercises/example-checks";
import type { Offer } from "../../exercises/trial";
import { quoted, Refusal } from "../../store/address/refusal";
import {
  ASSIGNMENT_LIMITS,
  type ExampleCheck,
  type ExpectedValue,
} from "../../store/assignment";
import { ask } from "../ask";
import { element } from "../dom";
import { tick } from "./tick";

/** With more than this, the list gets a field to search it. */
const FEW_VALUES = 12;

interface ValueRow {
  root: HTMLElement;
  path: string;
  /** Gives nothing if it is not ticked. Throws a Refusal. */
  read(): ExpectedValue | undefined;
}

/** The form starts from this check. What is ticked takes the value that is on offer. */
export function askForCheck(
  check: ExampleCheck,
  offer: Offer,
): Promise<ExampleCheck | undefined> {
  const title = element("input", {
    type: "text",
    value: check.title,
    class: "prose",
    maxlength: String(ASSIGNMENT_LIMITS.titleLength),
    placeholder: "The ball bounces off the paddle",
    autocomplete: "off",
  });
  const slack = numberField(check.slack);
  const words = offer.words.map((it) => tick(it, isTicked(it, check, offer)));
  const values = offer.values.map(([path, value]) =>
    valueRow(
      path,
      value,
      check.values.find((it) => it.path === path),
    ),
  );

  function read(): ExampleCheck {
    const made = {
      title: title.value.trim(),
      run: check.run,
      values: values.flatMap((row) => row.read() ?? []),
      words: offer.words.filter((_, index) => words[index].box.checked),
      slack: readSlack(slack.value),
    };
    const ticks = made.values.length + made.words.length;
    if (made.title === "") throw new Refusal("Give the check a title.");
    if (ticks === 0)
      throw new Refusal(
        "Tick a variable or some words, for the check to look at.",
      );
    if (ticks > ASSIGNMENT_LIMITS.ticks)
      throw new Refusal(
        `A check can have at most ${ASSIGNMENT_LIMITS.ticks} ticks.`,
      );
    return made;
  }

  return ask(
    `A check at step ${check.run.length}`,
    { [check.title ? "Keep" : "Add"]: read },
    element("label", { class: "field" }, "Title", title),
    element(
      "p",
      {},
      "A student's game gets the keys that you pressed. Tick what it must show by now.",
    ),
    ...(values.length > FEW_VALUES ? [searchField(values)] : []),
    element(
      "div",
      { class: "offer" },
      group("Words on the canvas", words),
      group("Variables", values),
    ),
    element(
      "label",
      { class: "slack" },
      "It may come",
      slack,
      "steps sooner or later",
    ),
  );
}

/** "Score: 10" takes the tick of "Score: 1", if that is no longer drawn. */
function isTicked(words: string, check: ExampleCheck, offer: Offer): boolean {
  const lettersOf = (it: string): string => it.replace(/[\d.-]/g, "");
  return check.words.some((old) =>
    offer.words.includes(old)
      ? old === words
      : lettersOf(old) === lettersOf(words),
  );
}

function group(legend: string, rows: { root: HTMLElement }[]): HTMLElement {
  const made = element(
    "fieldset",
    {},
    element("legend", {}, legend),
    ...rows.map(({ root }) => root),
  );
  made.hidden = rows.length === 0;
  return made;
}

function valueRow(
  path: string,
  value: string | number,
  old?: ExpectedValue,
): ValueRow {
  const { root: label, box } = tick(path, !!old);
  const leeway = numberField(old?.tolerance ?? 0);
  leeway.setAttribute("aria-label", `Tolerance of ${path}`);
  const tolerance = element("span", { class: "tolerance" }, "± ", leeway);
  const root = element(
    "div",
    { class: "value" },
    label,
    element("code", {}, inWords(value)),
    tolerance,
  );
  const show = (): unknown =>
    (tolerance.hidden = typeof value !== "number" || !box.checked);
  box.addEventListener("change", show);
  show();
  return {
    root,
    path,
    read: () =>
      box.checked
        ? {
            path,
            value,
            tolerance: readAmount(leeway.value, `The tolerance of ${path}`),
          }
        : undefined,
  };
}

function searchField(rows: ValueRow[]): HTMLElement {
  const input = element("input", {
    type: "search",
    "aria-label": "Find a variable",
    placeholder: "Find a variable",
  });
  input.addEventListener("input", () => {
    const wanted = input.value.trim().toLowerCase();
    for (const { root, path } of rows)
      root.hidden = !path.toLowerCase().includes(wanted);
  });
  return input;
}

function numberField(value: number): HTMLInputElement {
  return element("input", {
    type: "text",
    inputmode: "decimal",
    value: String(value),
    autocomplete: "off",
  });
}

function readAmount(typed: string, what: string): number {
  const text = typed
    .normalize("NFKC")
    .replace(/^\s*(±|\+\/?-)/, "")
    .trim();
  // 1,000 may be one or a thousand.
  if (!/^(\d+|\d*\.\d+|\d+\.|\d*,\d{1,2}|)$/.test(text) || text.length > 20)
    throw new Refusal(
      `${what} must be a number such as 2 or 0.5, and not ${quoted(typed)}.`,
    );
  return Number(text.replace(",", "."));
}

function readSlack(typed: string): number {
  const steps = readAmount(typed, "The number of steps");
  if (!Number.isInteger(steps) || steps > ASSIGNMENT_LIMITS.slack)
    throw new Refusal(
      `The number of steps must be a whole number from 0 to ${ASSIGNMENT_LIMITS.slack}.`,
    );
  return steps;
}
