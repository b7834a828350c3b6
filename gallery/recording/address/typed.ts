// Reads what people type, in an address and in the Set up panel alike.
import type { Slider } from "../../../sketches/types.ts";
import type { CardFacts } from "../../exhibit.ts";
import { withCommas } from "../with-commas.ts";
import { LIMITS, quoted, Refusal } from "./refusal.ts";

/** Text in lower case, with single spaces and none of the invisible kind. */
function cleanText(text: string): string {
  return text
    .replace(/[\u200b\ufeff]/g, "")
    .replace(/\s+/g, " ")
    .trim()
    .toLowerCase()
    .normalize();
}

/** A name as it is compared: "Mr. T " is "mr-t". */
export function cleanName(text: string): string {
  return cleanText(text).replace(/[ _.-]+/g, "-");
}

/** A seed in its clean form, or undefined if there is none. */
export function readSeed(text: string): string | undefined {
  const seed = cleanText(text);
  const { length } = [...seed];
  if (length > LIMITS.seedLength) {
    throw new Refusal(
      `The seed is too long: it has ${withCommas(length)} characters, and the limit is ${LIMITS.seedLength}.`,
    );
  }
  return seed === "" ? undefined : seed;
}

/** A teacher's question, as it was typed but for the spaces around it. */
export function readQuestion(text: string): string | undefined {
  const question = text.trim();
  if (question.length > LIMITS.questionLength)
    throw new Refusal(
      `The question is too long: the limit is ${LIMITS.questionLength} characters.`,
    );
  return question === "" ? undefined : question;
}

/** Rolls with commas, semicolons or spaces between them. */
export function readRolls(text: string, card: CardFacts): number[] {
  // NFKC turns the wide digits and commas of East Asian keyboards into ours.
  const words = text.normalize("NFKC").match(/[^\s,;]+/g) ?? [];
  if (words.length === 0) return [];
  if (!card.chosenRolls)
    throw new Refusal(`${card.title} takes no chosen rolls.`);
  if (words.length > LIMITS.rolls) {
    throw new Refusal(
      `There are too many rolls: ${withCommas(words.length)}, and the limit is ${withCommas(LIMITS.rolls)}.`,
    );
  }

  const { min, max } = card.chosenRolls;
  return words.map((word, index) => {
    const roll = Number(word);
    if (/^\d+$/.test(word) && roll >= min && roll <= max) return roll;
    throw new Refusal(
      `Roll ${index + 1} is ${quoted(word)}, but a roll is a whole number from ${min} to ${max}.`,
    );
  });
}

export function readSetting(
  text: string,
  { name, min, max, step }: Slider,
): number {
  const isWhole = Number.isInteger(step);
  const value = /^-?(\d+(\.\d*)?|\.\d+)(e-\d+)?$/.test(text.trim())
    ? Number(text)
    : NaN;
  if (value >= min && value <= max && (!isWhole || Number.isInteger(value))) {
    return value;
  }
  const kind = isWhole ? "a whole number" : "a number";
  throw new Refusal(
    `The setting ${name} is ${quoted(text)}, but it must be ${kind} from ${min} to ${max}.`,
  );
}
