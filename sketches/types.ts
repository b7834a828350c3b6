import type p5 from "p5";
import type { Random } from "../lib/random";

// These types say what the gallery can use. A ? after a name means that it can
// be left out.

/**
 * What a sketch may return. p5 ignores it, and all of it is optional. With it,
 * the gallery can show the game before its first step, and rewind sooner.
 */
export interface Hooks {
  /** Resets the whole game. */
  restart(): void;
  /** One sixtieth of a second. A game that only answers keys has none. */
  update?(): void;
  /** Draws the game, and changes nothing. */
  display(): void;
  /** Everything that the game remembers, under its names in the source. */
  variables(): object;
}

/** What a folder's card.ts adds to its sketch. Any part can be left out. */
export interface Card {
  sketch?(p: p5, settings?: object): Hooks | void;
  title?: string;
  /** The idea that the game teaches. */
  idea?: string;
  /** The aim and the rules, for a player: a paragraph each. */
  rules?: string[];
  /** Each of these gets a touch button. The sketch hears other keys too. */
  keys?: Key[];
  /** What the canvas shows, in words. Without it, the text that was drawn. */
  status?(variables: object): string;

  /** The card's place in the gallery. Cards without one come last. */
  order?: number;
  /** The moment to show on the card. Without one, it shows the first second. */
  cover?: Situation;
  /** True when nothing will change until a key is pressed: the gallery rests. */
  isStill?(variables: object): boolean;
  scenarios?: Scenario[];
  /** The sketch's usual settings, and a slider for each that may change. */
  settings?: { [name: string]: number };
  sliders?: Slider[];
  chosenRolls?: ChosenRolls;
  overlay?: Overlay;
  plot?: Plot;
  experiment?: Experiment;
}

export interface Key {
  /** As in event.key, with letters in lower case: "ArrowLeft", "r", " ". */
  key: string;
  /** What it does. This is also the name of its touch button. */
  label: string;
  /** Other keys that do the same. */
  aliases?: string[];
  /** Whether it acts for as long as it is held, rather than once. */
  hold?: boolean;
  /** The name of a variable. The button is offered only while that is true. */
  shownWhen?: string;
}

/** A moment that is reached by playing the real rules from the start. */
export interface Situation {
  seed?: string;
  rolls?: number[];
  settings?: { [name: string]: number };
  /** Each move holds a key, or none. With no update, a step is a key press. */
  moves?: { key?: string; steps: number }[];
  /** The step to open at. Without it, the end of the moves. */
  openAt?: number;
}

export interface Scenario extends Situation {
  /** Its name in an address: lower case, with hyphens. */
  name: string;
  title: string;
  /** What to ask the class. */
  question: string;
}

export interface Slider {
  /** The name of the setting, in the source and in an address. */
  name: string;
  label: string;
  min: number;
  max: number;
  /** If this is a whole number, the setting must be one too. */
  step: number;
}

export interface ChosenRolls {
  min: number;
  max: number;
  /** What p.random() must give, call by call, for this roll to come up. */
  draws(roll: number): number[];
}

/** Extra drawing on top of the game, which a teacher can switch on. */
export interface Overlay {
  label: string;
  caption: string;
  draw(p: p5, variables: object): void;
}

/** One number, plotted over time. */
export interface Plot {
  label: string;
  caption: string;
  value(variables: object): number;
}

/** Many games played at once, set against the exact chance of each result. */
export interface Experiment {
  /** What a result is, such as "final score". */
  label: string;
  games: number;
  /** The chart has a bar for 0, one for each range this wide, and the rest. */
  barWidth: number;
  bars: number;
  play(random: Random): number;
  /** The chance of the result 0, of 1, and so on. */
  exact(): number[];
}
