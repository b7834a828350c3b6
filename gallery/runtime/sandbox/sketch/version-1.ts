// How a run that began as a link of version 1 is played. Those links must go on
// giving the same game, and a log cannot say these things.
import { controlOf, noteHeld, type Input } from "../../../store/input";
import type { Instance } from "../../private-parts";

export class Version1 {
  private readonly held = new Map<string, Input>();

  constructor(
    private readonly p: Instance,
    private readonly takesTurns: boolean,
  ) {
    p.randomSeed = () => {};
  }

  send(input: Input, dispatch: (input: Input) => void): void {
    if (input.kind === "up" && !this.held.has(controlOf(input))) return;
    noteHeld(this.held, input);
    dispatch(input);
    // In a game of turns, its log has no releases.
    if (input.kind === "down" && this.takesTurns)
      this.send({ ...input, kind: "up" }, dispatch);
    // p5 says that no key is pressed once any one is let go. Version 1 did not.
    if (input.kind === "up") {
      const { key, keyCode } = input;
      Object.assign(this.p, { key, keyCode, keyIsPressed: this.held.size > 0 });
    }
  }
}
