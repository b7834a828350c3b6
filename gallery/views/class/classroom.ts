// The class that a teacher has open. It outlives each view of it.
import { ClassList } from "../../classroom/class-list";
import { Marking } from "../../classroom/marking";
import type { Scheme } from "../../classroom/scheme";
import type { Exhibit } from "../../exhibit";

export class Classroom {
  readonly list = new ClassList();
  readonly marking = new Marking();
  pasted = "";
  /** Until the teacher chooses, the page goes by what was handed in. */
  chosen: Scheme | undefined;
  /** Teacher's copies that were opened from files. */
  readonly opened: Scheme[] = [];
  /** Where the teacher was in the results, and the button that took them away. */
  place:
    { page: number; top: number; left: number; address?: string } | undefined;

  constructor(readonly exhibits: () => Exhibit[]) {}
}

/** Rows and checks count from 1 in an address. With no row there, it shows the results. */
export function addressToPlay(row: number): string {
  return `#class&play=${row + 1}`;
}

export function addressOfCode(row: number, check?: number): string {
  return `#class&code=${row + 1}${check === undefined ? "" : `&rule=${check + 1}`}`;
}
