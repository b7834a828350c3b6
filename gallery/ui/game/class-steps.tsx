// The top bar's ways from one student's game to the others.
import type { VNode } from "preact";
import type { ClassSteps } from "../../workspace/class/hand-in";
import { Button } from "../controls";
import { host } from "../host";

export function BackToClass(): VNode {
  return (
    <a href="#class" class="all-games">
      ‹ Class
    </a>
  );
}

export function ClassStepper({
  steps: { previous, next, place, count },
}: {
  steps: ClassSteps;
}): VNode {
  // Each step replaces the last in the history, so that Back still leads to the class.
  const stepTo = (label: string, address?: string): VNode => (
    <Button
      disabled={!address}
      onClick={() => location.replace(host.pageAddress() + address)}
    >
      {label}
    </Button>
  );
  return (
    <nav class="class-steps" aria-label="The class">
      {stepTo("Previous", previous)}
      <small>
        {place} of {count}
      </small>
      {stepTo("Next", next)}
    </nav>
  );
}
