import type { CardFacts } from "../../exhibit";
import { Refusal } from "../../store/address/refusal";
import { readRolls, readSeed } from "../../store/address/typed";
import type { Choices } from "../../store/opening";
import { byId, setText } from "../dom";

export type Field = "seed" | "rolls";
export type TypedTexts = Partial<Record<Field, string>>;

/**
 * A seed or rolls that were typed in Set up. They wait for the next new run,
 * and are kept until one has used them.
 */
export class TypedChoices {
  constructor(
    private readonly card: CardFacts,
    public texts: TypedTexts = {},
  ) {
    this.say("");
  }

  get isWaiting(): boolean {
    return Object.keys(this.texts).length > 0;
  }

  type(field: Field, text: string): void {
    this.texts[field] = text;
    this.say("");
  }

  /** These choices, with what was typed. If that cannot be used, it says why. */
  take(choices: Choices): Choices | undefined {
    const { seed, rolls } = this.texts;
    try {
      const taken = { ...choices };
      if (seed !== undefined) taken.seed = readSeed(seed);
      if (rolls !== undefined) taken.rolls = readRolls(rolls, this.card);
      this.texts = {};
      this.say("");
      return taken;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.say(`${error.message} What you typed is still in Set up.`);
      return undefined;
    }
  }

  private say(refusal: string): void {
    const waits =
      "What you typed in Set up waits for a new run: Apply, or Restart.";
    setText(byId("refused"), refusal);
    setText(byId("waiting"), this.isWaiting && !refusal ? waits : "");
  }
}
