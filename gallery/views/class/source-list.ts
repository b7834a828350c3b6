// Says what has been brought to #class, and what became of each file and each row of a sheet.
import type { ClassList, Sheet, Source } from "../../classroom/class-list";
import { withCommas } from "../../store/with-commas";
import { button, element } from "../dom";

export function sourceItem(
  source: Source,
  list: ClassList,
  onRenamed: () => void,
  onRemove: () => void,
): HTMLElement {
  const { label, sheet, handIns } = source;
  const remove = button("Remove", onRemove);
  remove.setAttribute("aria-label", `Remove ${label}`);
  const item = element(
    "li",
    {},
    element(
      "p",
      {},
      element("b", {}, label),
      `: ${sheet ? countsOf(sheet) : counted(handIns.length, "hand-in")}.`,
    ),
  );
  if (!sheet) {
    item.append(remove, whyNot(source));
    return item;
  }

  const names = element(
    "select",
    {},
    ...sheet.choices.map((it) => element("option", {}, it.label)),
  );
  names.selectedIndex = sheet.choices.indexOf(sheet.chosen);
  names.addEventListener("change", () => {
    list.takeNamesFrom(source, sheet.choices[names.selectedIndex]);
    onRenamed();
  });
  item.append(
    element("label", {}, "Names from ", names),
    remove,
    whyNot(source),
  );
  return item;
}

function countsOf({ rows, roster }: Sheet): string {
  const { students, others } = roster;
  return `${counted(rows.length, "row")}, of which ${withCommas(students.length)} for students and ${withCommas(others.length)} not`;
}

function whyNot({ lines, handIns }: Source): HTMLElement {
  const details = element(
    "details",
    {},
    element("summary", {}, "Why not"),
    element("ul", {}, ...lines.map((line) => element("li", {}, line))),
  );
  details.hidden = lines.length === 0;
  details.open = handIns.length === 0;
  return details;
}

function counted(count: number, noun: string): string {
  return `${withCommas(count)} ${noun}${count === 1 ? "" : "s"}`;
}
