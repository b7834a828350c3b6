// The "Check with" menu: pictures, our exercises, and the teacher's own assignments.
import {
  assignmentScheme,
  exerciseScheme,
  likeliestScheme,
  PICTURES,
  type Scheme,
} from "../../classroom/scheme";
import { EXERCISES } from "../../exercises/all";
import { quoted, Refusal } from "../../store/address/refusal";
import type { SavedSketch } from "../../store/saved-sketch";
import { openFiles } from "../../store/open/open-files";
import type { WorkStore } from "../../store/browser/work-store";
import { byId, element } from "../dom";
import type { Classroom } from "./classroom";

export class SchemeChoice {
  private readonly select = byId<HTMLSelectElement>("class-game");
  private readonly exercises: Scheme[];
  /** The teacher's copies in this browser. */
  private stored: Scheme[] = [];

  constructor(
    private readonly classroom: Classroom,
    onChange: () => void,
  ) {
    this.exercises = classroom
      .exhibits()
      .filter(({ name }) => EXERCISES.has(name))
      .map(exerciseScheme);
    this.select.addEventListener("change", () => {
      classroom.chosen = this.all.find(({ key }) => key === this.select.value);
      onChange();
    });
  }

  get scheme(): Scheme {
    const { chosen, list } = this.classroom;
    return chosen ?? likeliestScheme(list.handIns, this.exercises);
  }

  private get all(): Scheme[] {
    const all = [
      PICTURES,
      ...this.exercises,
      ...this.stored,
      ...this.classroom.opened,
    ];
    return [...new Map(all.map((it) => [it.key, it])).values()];
  }

  /** A copy that was chosen, and has since been changed, is taken as it is now. */
  async findCopies(store: WorkStore): Promise<void> {
    const { classroom } = this;
    const copies = store
      .list()
      .filter((it) => "code" in it)
      .filter(({ kind }) => kind === "teacher");
    this.stored = await Promise.all(copies.map(schemeOf));
    const { chosen } = classroom;
    if (chosen && !this.all.some(({ key }) => key === chosen.key))
      classroom.chosen = this.stored.find((it) => idOf(it) === idOf(chosen));
  }

  /** Throws a Refusal. */
  async openCopy(file: File): Promise<void> {
    const scheme = await schemeOf(await openFiles([file], {}));
    this.classroom.chosen = {
      ...scheme,
      title: `${scheme.title}, from ${quoted(file.name)}`,
    };
    this.classroom.opened.push(this.classroom.chosen);
  }

  refresh(): void {
    const { select, scheme, classroom } = this;
    const { handIns } = classroom.list;
    const guess =
      handIns.length > 0
        ? `: ${likeliestScheme(handIns, this.exercises).title}`
        : "";
    select.replaceChildren(
      element("option", { value: "" }, `Automatic${guess}`),
      ...this.all.map(({ key, title }) =>
        element("option", { value: key }, title),
      ),
    );
    select.value = classroom.chosen?.key ?? "";
    const isAssignment = handIns.some(
      ({ sketch }) => sketch?.kind === "student" || sketch?.downloadOf,
    );
    byId("class-hint").hidden = !isAssignment || !!scheme.checks;
  }
}

function idOf({ opensAs }: Scheme): string | undefined {
  return opensAs?.kind === "student" ? opensAs.assignment.id : undefined;
}

async function schemeOf(copy: SavedSketch): Promise<Scheme> {
  if (copy.kind !== "teacher")
    throw new Refusal(
      copy.kind === "student"
        ? "That is a student's copy, whose checks may have been changed. Choose your own, which has the solution."
        : "That file is not an assignment. Choose the file that Save writes from your own copy.",
    );
  const { handoutOf } = await import("../../exercises/handout");
  return assignmentScheme(handoutOf(copy, copy.draft));
}
