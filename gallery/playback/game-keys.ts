import type { Key } from "../../sketches/types";
import type { Code } from "../compile/files";
import { isChanged, type Exhibit } from "../exhibit";
import {
  isPress,
  isRelease,
  namedKey,
  type Input,
  type KeyNames,
} from "../recording/input";
import { wantedKeys } from "./wanted-keys";

const MODIFIER = /^(Shift|Control|Alt|AltGraph|Meta|CapsLock)$/;

/** The game that is running, as far as its keys depend on it. */
export interface RunningGame {
  exhibit: Exhibit;
  code: Code;
  /** False once another sketch has taken the place of the card's own. */
  hasCard: boolean;
}

/** Which keys are the game's, and what each does to the timeline. */
export class GameKeys {
  private wanted: { code: Code; has(names: KeyNames): boolean } | undefined;

  constructor(private readonly game: () => RunningGame) {}

  /** The card's keys, while it speaks for the sketch, less any alias that the code wants. */
  get listed(): Key[] {
    const { exhibit, hasCard } = this.game();
    return (hasCard ? exhibit.card.keys : []).map((key) => ({
      ...key,
      aliases: key.aliases?.filter((alias) => !this.wants(namedKey(alias))),
    }));
  }

  /** Whether the sketch may use any key, and so gets those of the shortcuts too. */
  get hasEveryKey(): boolean {
    const { exhibit, code } = this.game();
    return isChanged(code, exhibit) || this.listed.length === 0;
  }

  /** Whether the user's own code listens for this key. */
  wants(names: KeyNames): boolean {
    const { exhibit, code } = this.game();
    if (this.wanted?.code !== code)
      this.wanted = { code, has: wantedKeys(code.files, exhibit.code.files) };
    return this.wanted.has(names);
  }

  /** In a pause a held key waits for Step, but a key such as R cannot. */
  actsInPause(input: Input): boolean {
    if (!("key" in input))
      return isPress(input) || isRelease(input) || input.kind === "click";
    const isHeld = this.listed.some(
      ({ key, hold }) => hold && key === input.key,
    );
    return input.kind === "down" && !isHeld;
  }

  /** Whether a press takes over from the recording. */
  takesOver(press: Input): boolean {
    if (!("key" in press)) return true;
    if (this.hasEveryKey) return !MODIFIER.test(press.key);
    return this.listed.some(({ key }) => key === press.key);
  }
}
