import { seededRandom } from "../../../store/chance";
import type { Reply } from "../messages";
import type { Sketch } from "../sketch/sketch";

const HIGHEST_RESULT = 9999;

/** Plays the card's many games, and gives the share that ended on each result. */
export function runExperiment({ card, probe }: Sketch, seed: string): Reply {
  const { experiment } = card;
  if (!experiment) throw new Error("This card has no experiment.");
  const random = seededRandom(seed);
  const played: number[] = [];
  for (let game = 0; game < experiment.games; game++) {
    probe.restartTimer();
    const result = Math.min(experiment.play(random), HIGHEST_RESULT);
    played[result] = (played[result] ?? 0) + 1 / experiment.games;
  }
  probe.restartTimer();
  const dense = (chances: number[]): number[] =>
    Array.from(chances.slice(0, HIGHEST_RESULT + 1), (chance) =>
      Number.isFinite(chance) ? chance : 0,
    );
  return {
    kind: "experiment",
    played: dense(played),
    exact: dense(experiment.exact()),
  };
}
