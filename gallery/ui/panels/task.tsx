import type { VNode } from "preact";
import type { GameProps } from "../game/props";

const BULLET = /^[-*•]\s+/;
const NUMBER = /^\d+[.)]\s+/;

/** An exercise's task, with each of its lines as a rule in a list. */
export function Task({ task = "" }: { task?: string }): VNode | undefined {
  const lines = task
    .split("\n")
    .map((it) => it.trim())
    .filter(Boolean);
  if (lines.length === 0) return;
  const isNumbered = lines.every((it) => NUMBER.test(it));
  const rules = lines.map((it) => (
    <li>{it.replace(isNumbered ? NUMBER : BULLET, "")}</li>
  ));
  return (
    <section class="task scrolls" tabIndex={0} aria-label="The task">
      <h2>The task</h2>
      {isNumbered ? <ol>{rules}</ol> : <ul>{rules}</ul>}
    </section>
  );
}

/** With no room here, it is in Checks. */
export function TaskUnderGame({ game, layout }: GameProps): VNode | undefined {
  if (layout.isGameNarrow.value) return <Task task={game.checks?.list.task} />;
}
