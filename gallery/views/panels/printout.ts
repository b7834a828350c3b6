import type { Playback } from "../../playback/playback";
import { withCommas } from "../../store/with-commas";
import { element } from "../dom";
import type { Panel } from "./panel";

/** What the sketch printed, newest first, each line with its step. */
export function printoutSection(playback: Playback): Panel {
  const lines = element("ol", { translate: "no" });
  const rest = element("p", { class: "aside" });
  const heading = element("h2", {}, "Printed, newest first");
  const root = element(
    "section",
    { class: "printout scrolls", tabindex: "0", "aria-label": "Printed" },
    heading,
    lines,
    rest,
  );
  root.hidden = true;

  let shown: unknown;

  function refresh(): void {
    // The game stands before a step that failed, but that step's prints are the clue.
    const { failure, step } = playback.timeline;
    const isAtFailure = failure && failure.step <= step + 1;
    const printout = isAtFailure ? failure.printout : playback.detail;
    if (shown === printout) return;
    shown = printout;
    const { printed = [], linesLeftOut = 0 } = printout ?? {};
    root.hidden = printed.length === 0;
    lines.replaceChildren(
      ...printed
        .map(({ step, text }) =>
          element(
            "li",
            {},
            element("small", {}, `step ${withCommas(step)} `),
            text,
          ),
        )
        .reverse(),
    );
    rest.textContent =
      linesLeftOut > 0
        ? `${withCommas(linesLeftOut)} earlier lines are left out.`
        : "";
  }
  return { root, refresh };
}
