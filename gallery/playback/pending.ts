import {
  controlOf,
  isMove,
  isPress,
  isRelease,
  noteHeld,
  releaseOf,
  type Input,
} from "../store/input";
import type { Entry } from "../store/recording";

/** What the user has done, and is holding, that the log does not have yet. */
export class Pending {
  private inputs: Input[] = [];
  private readonly held = new Map<string, Input>();
  /** What is held at the end of the log that was last looked at. */
  private logged = {
    log: [] as readonly Entry[],
    held: new Map<string, Input>(),
  };

  /** With isQuiet, it counts only for as long as it is held. */
  add(input: Input, isQuiet: boolean, keepsEveryMove = false): void {
    noteHeld(this.held, input);
    if (isQuiet) return;
    // With no handler for moves, a step sees only the last of a row of them.
    const last = this.inputs.at(-1);
    const goesOn =
      last &&
      isMove(input) &&
      isMove(last) &&
      controlOf(last) === controlOf(input);
    if (goesOn && !keepsEveryMove) this.inputs.pop();
    this.inputs.push(input);
  }

  /** Whether a press that passes the test is waiting, or is held. */
  hasPress(test: (press: Input) => boolean): boolean {
    return [...this.inputs.filter(isPress), ...this.held.values()].some(test);
  }

  forget(): void {
    this.inputs = [];
  }

  /**
   * The inputs that follow this log, at this step. When time passes, a key
   * stays down for a whole step however soon it was let go, and a key that was
   * held all along goes down.
   */
  take(log: readonly Entry[], step: number, timePasses: boolean): Input[] {
    const down = new Map(this.heldAfter(log));
    const fresh = new Set<string>();
    for (let i = log.length - 1; log[i]?.step === step; i--) {
      if (log[i].kind === "down") fresh.add(controlOf(log[i]));
    }
    const taken: Input[] = [];
    function put(input: Input): void {
      taken.push(input);
      noteHeld(down, input);
      if (input.kind === "down") fresh.add(controlOf(input));
    }
    const mustStay = (control: string): boolean =>
      timePasses && fresh.has(control);

    for (const input of this.inputs.splice(0)) {
      const control = controlOf(input);
      if (isRelease(input) && (!down.has(control) || mustStay(control)))
        continue;
      if (isPress(input) && down.has(control)) put(releaseOf(input));
      put(input);
    }
    for (const [control, press] of down) {
      if (!this.held.has(control) && !mustStay(control)) put(releaseOf(press));
    }
    for (const [control, press] of this.held) {
      if (timePasses && !down.has(control)) put(press);
    }
    return taken;
  }

  /** Goes on from the last log if this one only adds to it, as in play. */
  private heldAfter(log: readonly Entry[]): Map<string, Input> {
    const count = this.logged.log.length;
    const goesOn = log[count - 1] === this.logged.log[count - 1];
    const held = goesOn ? this.logged.held : new Map<string, Input>();
    for (const entry of log.slice(goesOn ? count : 0)) noteHeld(held, entry);
    this.logged = { log, held };
    return held;
  }
}
