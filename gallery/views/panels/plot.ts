import { element, setText } from "../dom";
import type { Playback } from "../../playback/playback";
import { STEPS_PLOTTED } from "../../runtime/sandbox/values";
import { across, axes, emptyChart, shape } from "./chart";
import type { Panel } from "./panel";

/** One of the game's numbers over the latest steps. */
export function plotSection(
  { label, caption }: { label: string; caption: string },
  playback: Playback,
): Panel {
  const heading = element("h2");
  const chart = emptyChart();
  chart.setAttribute("aria-label", `A plot of ${label} over time`);

  function refresh(): void {
    const { plotted = [], step = 0 } = playback.detail ?? {};
    if (plotted.length === 0) return;
    const firstStep = step + 1 - plotted.length;
    const ticks = [0, 0.25, 0.5, 0.75, 1].map((fraction): [number, string] => [
      fraction,
      String(firstStep + fraction * STEPS_PLOTTED),
    ]);
    const { shapes, up } = axes(plotted, "", "step", ticks);
    const points = plotted.map((value, index) => [
      across(index / STEPS_PLOTTED),
      up(value),
    ]);
    const [cx, cy] = points[points.length - 1];
    chart.replaceChildren(
      ...shapes,
      shape("polyline", { class: "trace", points: points.join(" ") }),
      shape("circle", { class: "dot", cx, cy, r: 5 }),
    );
    const now = Number(plotted[plotted.length - 1].toPrecision(7));
    setText(heading, `${label} over time: now ${now}`);
  }

  return {
    root: element("section", {}, heading, chart, element("p", {}, caption)),
    refresh,
  };
}
