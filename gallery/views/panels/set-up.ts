import type { Scenario, Slider } from "../../../sketches/types";
import { LIMITS, Refusal } from "../../recording/address/refusal";
import { readRolls, readSeed } from "../../recording/address/typed";
import { button, byId, element } from "../dom";
import { showChoices } from "../game-page/choices";
import type { Playback } from "../../playback/playback";
import {
  choicesFor,
  type Choices,
  type Opening,
} from "../../recording/opening";
import type { Panel, StartRun } from "./panel";

/** A part of the panel, and how it shows the choices of a new run. */
interface Section {
  root: HTMLElement;
  show?(choices: Choices): void;
}

/** Scenarios, sliders, the seed and chosen rolls. Each starts a new run. */
export function setUpPanel(playback: Playback, start: StartRun): Panel {
  const { scenarios, sliders } = playback.exhibit.card;
  const sections: Section[] = [];
  if (scenarios) sections.push(scenarioSection(scenarios, playback, start));
  if (sliders) sections.push(sliderSection(sliders, playback, start));
  sections.push(chanceSection(playback, start), questionSection(playback));

  let shown: Opening | undefined;
  return {
    root: element(
      "div",
      { class: "set-up" },
      ...sections.map(({ root }) => root),
    ),
    refresh(): void {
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
        question: "",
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
  start: StartRun,
): Section {
  function startWith(settings: Record<string, number>): void {
    const { choices } = playback;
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
      element("code", {}, name),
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
        input.value = value.textContent = String(choices.settings[name]);
      }
    },
  };
}

function chanceSection(playback: Playback, start: StartRun): Section {
  const { card } = playback.exhibit;
  const seed = textField(
    "Seed",
    "Where chance plays a part, the same seed gives everyone the same game.",
  );
  const rolls = textField(
    "Rolls",
    "Totals, such as 7, 5, 8. Chance takes over after them.",
  );
  const fields = card.chosenRolls ? [rolls, seed] : [seed];
  const message = element("p", { class: "problem", role: "alert" });

  /** Keeps what is typed for the next run. If it is refused, says why. */
  function read(): boolean {
    try {
      playback.typed = {
        seed: readSeed(seed.input.value),
        rolls: readRolls(rolls.input.value, card),
      };
      message.textContent = "";
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      message.textContent = error.message;
      return false;
    }
  }

  function apply(): boolean {
    const isRead = read();
    if (isRead) start({ choices: playback.choices });
    return isRead;
  }

  // There is no form element, because a sandboxed frame will not submit one.
  for (const { input } of fields) {
    // Leaving a field starts a new run only if there is no play to lose.
    input.addEventListener("change", () =>
      playback.timeline.recording.length === 0 ? apply() : read(),
    );
    input.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && apply()) byId("stage").focus();
    });
  }

  return {
    root: titled(
      "Chance",
      ...fields.map(({ root }) => root),
      message,
      button("Apply", apply),
    ),
    show(choices: Choices): void {
      message.textContent = "";
      seed.input.value = choices.seed ?? "";
      seed.input.placeholder = `new each run (now ${playback.timeline.recording.seed})`;
      rolls.input.value = choices.rolls.join(", ");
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
  input.addEventListener("input", () => {
    playback.question = input.value;
    showChoices(playback.exhibit.card, playback.opening, playback.question);
  });
  return {
    root: titled("Ask the class", root),
    show: () => void (input.value = playback.question),
  };
}

function textField(
  label: string,
  hint: string,
): { root: HTMLElement; input: HTMLInputElement } {
  const id = label.toLowerCase();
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
