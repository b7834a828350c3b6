import type { Code } from "../compile/files";
import { isSameCode } from "../compile/imports";
import type { Exhibit } from "../exhibit";
import type { Comparison, Moment } from "../sandbox/messages";

/** Chooses what an edit is measured against: the gallery's game, while this still is that. */
export class Baseline {
  /** For a sketch of the user's own, the first of its versions that ran here. */
  private ownFirst: Code | undefined;

  constructor(private readonly exhibit: Exhibit) {}

  /** Call whenever the running code, its moment or the last comparison has changed. */
  choose(running: Code, moment?: Moment, last?: Comparison): Code | undefined {
    const { code: built, isExercise } = this.exhibit;
    // An exercise is meant to differ, and its checks say how it is getting on.
    if (isExercise) return undefined;
    const isOwn =
      !(built.sketchPath in built.files) ||
      (!!built.cardPath && moment?.hasCard === false);
    if (moment && moment.failure?.step !== 0) {
      if (!isOwn) this.ownFirst = undefined;
      else if (last?.outcome === "unrelated" || !this.ownFirst)
        this.ownFirst = running;
    }
    const original = this.ownFirst ?? (isOwn ? undefined : built);
    return original && !isSameCode(original, running) ? original : undefined;
  }
}
