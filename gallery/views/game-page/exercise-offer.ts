import { asExercise, type Exhibit } from "../../exhibit";
import { writeAddress } from "../../recording/address/write";
import { byId } from "../dom";

/** Under a game that has an exercise, the way to it. */
export function offerExercise(exhibit: Exhibit): void {
  byId("exercise-offer").hidden = !exhibit.emptied || !!exhibit.isExercise;
  byId("to-exercise").setAttribute("href", writeAddress(asExercise(exhibit)));
}
