// The results of a class, which fill in as each hand-in is run.
import type { VNode } from "preact";
import { summaryOf } from "../../teaching/classroom/marks";
import type { Classroom } from "../../workspace/class/classroom";
import type { Scope } from "../../workspace/scope";
import { Button } from "../controls";
import { useMount } from "../hooks";
import { ClassTable } from "./class-table";
import { PictureWall } from "./picture-wall";

/** Where the teacher was, and the button that took them away, for Back. */
let place:
  { page: number; top: number; left: number; address?: string } | undefined;

interface ResultsProps {
  classroom: Classroom;
  scope: Scope;
  onClear(): void;
}

export function Results({ classroom, scope, onClear }: ResultsProps): VNode {
  const { marking } = classroom;
  const { rows, pending, scheme } = marking;
  const done = rows.filter(({ code, outcome }) => !code || outcome).length;
  useMount(() => keepPlace(scope));
  return (
    <div hidden={rows.length === 0}>
      <div class="class-summary">
        <p role="status">
          {pending
            ? `Checked ${done} of ${rows.length}. Now: ${pending.handIn.student}`
            : summaryOf(rows, scheme.checks?.titles)}
        </p>
        {pending && (
          <progress aria-label="Progress" max={rows.length} value={done} />
        )}
        {pending && (
          <Button onClick={() => marking.skip()}>Skip this one</Button>
        )}
        {!pending && (
          <Button onClick={() => classroom.saveAsCsv()}>Save as CSV</Button>
        )}
        <Button onClick={onClear}>Clear all</Button>
        <p id="notice" class="notice" aria-live="polite">
          {scope.notice.words.value}
        </p>
      </div>
      {scheme.checks ? (
        <ClassTable classroom={classroom} titles={scheme.checks.titles} />
      ) : (
        <PictureWall classroom={classroom} />
      )}
    </div>
  );
}

function keepPlace(scope: Scope): void {
  const table = (): Element | null => document.querySelector(".class-table");
  if (place) {
    table()?.scrollTo(place.left, place.top);
    window.scrollTo(0, place.page);
    document
      .querySelector<HTMLElement>(`button[value="${place.address}"]`)
      ?.focus({ preventScroll: true });
  }
  scope.onLeave(() => {
    const { scrollTop: top = 0, scrollLeft: left = 0 } = table() ?? {};
    place = { page: scrollY, top, left, address: location.hash };
  });
}
