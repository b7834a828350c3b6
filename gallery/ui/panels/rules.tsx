import type { VNode } from "preact";
import { asExercise, type Exhibit } from "../../store/exhibit";
import { writeAddress } from "../../store/address/write";
import type { GameProps } from "../game/props";

/** The aim and the rules, for someone who has never seen the game. */
export function RulesPanel({ game, lesson }: GameProps): VNode {
  const { exhibit } = game.playback;
  const exercise = exerciseAddress(exhibit);
  return (
    <div class="rules">
      <h2>How to play</h2>
      {exhibit.card.rules?.map((rule) => (
        <p>{rule}</p>
      ))}
      <div class="chips">
        {lesson && (
          <a href={lesson} class="button">
            How the code works
          </a>
        )}
        {exercise && (
          <a href={exercise} class="button">
            Write it yourself
          </a>
        )}
      </div>
    </div>
  );
}

/** There is none if the game has no exercise, or if this is it. */
export function exerciseAddress(exhibit: Exhibit): string | undefined {
  if (exhibit.emptied && exhibit.kind === "game")
    return writeAddress(asExercise(exhibit));
}
