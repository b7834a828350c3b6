import type { Exhibit } from "../exhibit";
import { EXERCISES } from "./all";
import type { CheckList } from "./check-list";
import { exampleChecks } from "./example-checks";
import { writtenChecks } from "./written-checks";

/** The checks of one of our exercises, or of a teacher's assignment. */
export function checksOf({
  name,
  isExercise,
  assignment,
}: Exhibit): CheckList | undefined {
  if (assignment) return exampleChecks(assignment);
  const exercise = isExercise ? EXERCISES.get(name) : undefined;
  return exercise && writtenChecks(exercise);
}
