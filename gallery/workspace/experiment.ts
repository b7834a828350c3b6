import { signal } from "@preact/signals";
import type { EditableGame } from "./editable-game";

/** The chance of each result. */
export type Chances = Record<"played" | "exact", number[]>;

/** Plays many games at once, beside the run. */
export class Experiment {
  readonly chances = signal<Chances | undefined>(undefined);
  readonly problem = signal("");
  private tries = 0;

  constructor(private readonly game: EditableGame) {}

  playOnce(): void {
    if (this.tries === 0) void this.play();
  }

  async play(): Promise<void> {
    const { playback } = this.game;
    try {
      // From the run's seed, so that a class with one seed sees one chart.
      this.chances.value = await playback.experiment(
        `${playback.timeline.recording.seed} ${this.tries++}`,
      );
      this.problem.value = "";
    } catch (error) {
      this.problem.value = `The games could not be played. ${(error as Error).message}`;
    }
  }
}
