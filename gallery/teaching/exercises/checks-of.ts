import type { Exhibit } from "../../store/exhibit";
import { EXERCISES } from "./all";
import type { CheckList } from "./check-list";
import { exampleChecks } from "./example-checks";
import { writtenChecks } from "./written-checks";

/** The checks of one of our exercises, or of a teacher's assignment. */
export function checksOf(exhibit: Exhibit): CheckList | undefined {
  if (exhibit.kind === "student") return exampleChecks(exhibit.assignment);
  if (exhibit.kind !== "exercise") return undefined;
  const exercise = EXERCISES.get(exhibit.name);
  return exercise && writtenChecks(exercise);
}
