// On a shared computer, a new name may be a new student at the last one's work.
import type { Break } from "../../store/browser/breaks";
import type { Work } from "../../store/browser/work";
import type { WorkingCopy } from "../../store/browser/working-copy";
import { isHomework } from "../../store/kind";
import { ask } from "../ask";
import { element } from "../dom";

/** Puts a name on the work, and asks first if that would replace another. False if the code on show is not theirs. */
export async function claimWork(workingCopy: WorkingCopy, typed: string): Promise<boolean> {
  const { work, exhibit, breaks } = workingCopy;
  const name = typed.trim();
  const owner = work?.student;
  if (!owner || `${name} `.startsWith(`${owner} `)) {
    workingCopy.setStudent(name);
    return true;
  }

  const isTry = isHomework(exhibit);
  const [field, chosenBreak] = breakChoice(breaks.all, breaks.likeliest(work), work);
  const actions = {
    "Change name": () => (workingCopy.setStudent(name), true),
    [isTry ? "New try" : "Make a copy"]: () => {
      const since = chosenBreak();
      workingCopy.startNewTry(name, since);
      return !isTry || !!since;
    },
  };
  const words = `If you are someone else, ${isTry ? "start a new try" : "make a copy"}, and ${owner} keeps this one.`;
  return !!(await ask(`This is ${owner}'s work`, actions, element("p", {}, words), field));
}

/** Only the student knows which of the typing was theirs. */
function breakChoice(
  all: Break[],
  likeliest: Break | undefined,
  { student }: Work,
): [HTMLElement, () => Break | undefined] {
  const timeOf = ({ endedAt }: Break): string =>
    new Date(endedAt).toLocaleTimeString(undefined, { timeStyle: "short" });
  const select = element(
    "select",
    {},
    element("option", {}, "None of it"),
    ...all.map((it) => element("option", {}, `All that was typed since ${timeOf(it)}`)),
  );
  select.selectedIndex = likeliest ? all.indexOf(likeliest) + 1 : 0;
  const field = element(
    "label",
    { class: "field" },
    "Which of this code did you type?",
    select,
    element("small", {}, `That goes with you, and comes out of ${student}'s work.`),
  );
  field.hidden = all.length === 0;
  return [field, () => all[select.selectedIndex - 1]];
}
