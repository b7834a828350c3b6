import { withCommas } from "../../store/with-commas";
import { button, element, setText } from "../dom";
import type { Edits } from "../game-page/edits";
import type { Panel } from "../panels/panel";

/** In a pause, it goes through the last step line by line, and shows the local variables. */
export function lineStepper(edits: Edits): Panel {
  const { playback, inspector } = edits;
  const back = button("Previous line", () => move(-1));
  const on = button("Next line", () => move(1));
  const leave = button("Done", () => {
    inspector.leaveLines();
    on.focus();
  });
  const where = element("p");
  const locals = element("p", { class: "locals scrolls", translate: "no" });
  const words = element("div", { "aria-live": "polite" }, where, locals);
  const root = element(
    "div",
    { class: "line-stepper", role: "group", "aria-label": "Line by line" },
    back,
    on,
    leave,
    words,
  );

  function move(by: 1 | -1): void {
    if (edits.trace) inspector.moveLine(by);
  }

  function describe(): string {
    const { trace } = edits;
    const { line, problem } = inspector;
    const { step } = playback.timeline;
    if (!trace) return problem;
    if (!line)
      return step === 0
        ? "Setup ran the marked lines."
        : `Step ${withCommas(step)} ran the marked lines.`;
    const total = withCommas(trace.stops.length);
    const of = trace.isCut ? `the first ${total}` : total;
    return `Before line ${trace.stops[line.index].line} runs (${withCommas(line.index + 1)} of ${of})`;
  }

  function refresh(): void {
    const { trace } = edits;
    const line = trace && inspector.line;
    // A disabled button would lose the keyboard's focus at each step.
    for (const each of [back, on])
      each.setAttribute("aria-disabled", String(!trace?.stops.length));
    root.hidden = !playback.paused && !line;
    root.classList.toggle("stepping", !!line);
    leave.hidden = !line;
    locals.tabIndex = line ? 0 : -1;
    setText(where, describe());
    locals.replaceChildren(
      ...(line?.locals ?? []).map(([name, value]) =>
        element("span", {}, element("b", {}, name), ` = ${value} `),
      ),
    );
  }
  return { root, refresh };
}
