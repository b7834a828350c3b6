import type { Scenario, Slider } from "../../../sketches/types";
import { isComposing } from "../../input/keyboard";
import { LIMITS } from "../../store/address/refusal";
import { button, byId, element } from "../dom";
import type { Field, TypedChoices } from "../game-page/typed-choices";
import type { Playback } from "../../playback/playback";
import { choicesFor, type Choices, type Opening } from "../../store/opening";
import type { Panel, StartRun } from "./panel";

/** A part of the panel, and how it shows the choices of a new run. */
interface Section extends Panel {
  show?(choices: Choices): void;
}

interface TextField {
  root: HTMLElement;
  input: HTMLInputElement;
}

/** Scenarios, sliders, the seed and chosen rolls. Each starts a new run. */
export function setUpPanel(
  playback: Playback,
  typed: TypedChoices,
  start: StartRun,
): Panel {
  const { scenarios, sliders } = playback.exhibit.card;
  const sections: Section[] = [];
  if (scenarios) sections.push(scenarioSection(scenarios, playback, start));
  if (sliders) sections.push(sliderSection(sliders, playback, typed, start));
  sections.push(
    chanceSection(playback, typed, start),
    questionSection(playback),
  );

  let shown: Opening | undefined;
  return {
    root: element(
      "div",
      { class: "set-up" },
      ...sections.map(({ root }) => root),
    ),
    refresh(): void {
      for (const section of sections) section.refresh?.();
      if (shown === playback.opening) return; // leave what is being typed alone
      shown = playback.opening;
      for (const section of sections) section.show?.(shown.choices);
    },
  };
}

function titled(title: string, ...children: HTMLElement[]): HTMLElement {
  return element("section", {}, element("h2", {}, title), ...children);
}

function scenarioSection(
  scenarios: Scenario[],
  playback: Playback,
  start: StartRun,
): Section {
  const buttons = scenarios.map((scenario) =>
    button(scenario.title, () =>
      start({
        choices: choicesFor(playback.exhibit.card, scenario),
        scenario,
        question: "", // it has its own
      }),
    ),
  );
  return {
    root: titled("Scenarios", element("div", { class: "chips" }, ...buttons)),
  };
}

function sliderSection(
  sliders: Slider[],
  playback: Playback,
  typed: TypedChoices,
  start: StartRun,
): Section {
  function startWith(settings: Record<string, number>): void {
    const { opening } = playback;
    const choices = typed.take(opening.choices) ?? opening.choices;
    const seed = choices.seed ?? playback.timeline.recording.seed;
    start(
      {
        choices: { ...choices, settings: { ...choices.settings, ...settings } },
      },
      seed,
    );
  }

  const rows = sliders.map(({ name, label, min, max, step }) => {
    const id = `setting-${name}`;
    const input = element("input", {
      id,
      type: "range",
      min: `${min}`,
      max: `${max}`,
      step: `${step}`,
    });
    input.addEventListener("input", () =>
      startWith({ [name]: input.valueAsNumber }),
    );
    const value = element("b");
    const words = element(
      "label",
      { for: id },
      element("code", { translate: "no" }, name),
      " ",
      element("small", {}, label),
    );
    return {
      name,
      input,
      value,
      root: element("div", { class: "slider" }, words, value, input),
    };
  });
  const note = element(
    "small",
    {},
    "A slider that you have not moved leaves its setting to the code.",
  );
  const reset = button("Reset", () =>
    startWith(choicesFor(playback.exhibit.card).settings),
  );

  return {
    root: titled("Settings", ...rows.map(({ root }) => root), note, reset),
    show(choices: Choices): void {
      for (const { name, input, value } of rows) {
        value.textContent = String(choices.settings[name]);
        // A slider that is being moved is ahead of the run.
        if (input !== document.activeElement) input.value = value.textContent;
      }
    },
  };
}

function chanceSection(
  playback: Playback,
  typed: TypedChoices,
  start: StartRun,
): Section {
  function apply(): void {
    const choices = typed.take(playback.opening.choices);
    if (!choices) return;
    start({ choices });
    byId("stage").focus();
  }

  // There is no form element, because a sandboxed frame will not submit one.
  function field(name: Field, label: string, hint: string): TextField {
    const { root, input } = textField(label, hint);
    input.addEventListener("input", () => typed.type(name, input.value));
    input.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && !isComposing(event)) apply();
    });
    return { root, input };
  }
  const seed = field(
    "seed",
    "Seed",
    "Where chance plays a part, the same seed gives everyone the same game.",
  );
  const rolls = field(
    "rolls",
    "Rolls",
    "Totals, such as 7, 5, 8. Chance takes over after them.",
  );
  const fields = playback.exhibit.card.chosenRolls ? [rolls, seed] : [seed];

  return {
    root: titled(
      "Chance",
      ...fields.map(({ root }) => root),
      button("Apply", apply),
      element(
        "small",
        {},
        "These wait for a new run. Apply, Enter, Restart or a slider starts one.",
      ),
    ),
    show(choices: Choices): void {
      seed.input.value = typed.texts.seed ?? choices.seed ?? "";
      seed.input.placeholder = `new each run (now ${playback.timeline.recording.seed})`;
      rolls.input.value = typed.texts.rolls ?? choices.rolls.join(", ");
    },
  };
}

function questionSection(playback: Playback): Section {
  const { root, input } = textField(
    "Question",
    "It is shown above the game, and travels in Copy link.",
  );
  input.maxLength = LIMITS.questionLength;
  input.classList.add("prose");
  input.addEventListener("input", () => playback.setQuestion(input.value));
  return {
    root: titled("Ask the class", root),
    refresh(): void {
      if (input.value !== playback.question) input.value = playback.question;
    },
  };
}

function textField(label: string, hint: string): TextField {
  const id = `${label.toLowerCase()}-field`;
  const input = element("input", {
    id,
    type: "text",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    "aria-describedby": `${id}-hint`,
  });
  const parts = [
    element("label", { for: id }, label),
    input,
    element("small", { id: `${id}-hint` }, hint),
  ];
  return { root: element("div", { class: "field" }, ...parts), input };
}
