import { asExercise, type Exhibit } from "../../exhibit";
import { writeAddress } from "../../recording/address/write";
import { byId } from "../dom";
import { hasLesson } from "../lesson-page";

/** Under a game that has an exercise, the way to it and to its lesson. */
export function offerExercise(exhibit: Exhibit): void {
  const { name, emptied, isExercise } = exhibit;
  byId("exercise-offer").hidden = !emptied || !!isExercise;
  byId("to-exercise").setAttribute("href", writeAddress(asExercise(exhibit)));
  byId("lesson-offer").hidden = !hasLesson(name);
  byId("to-lesson").setAttribute("href", `#lesson=${name}`);
}
