import type { CardFacts } from "../../exhibit";
import { withCommas } from "../../store/with-commas";
import { button, element } from "../dom";
import type { Playback } from "../../playback/playback";
import { across, axes, emptyChart, shape } from "./chart";
import type { Panel } from "./panel";

type Experiment = NonNullable<CardFacts["experiment"]>;

/** Plays many games at once, and charts them against the exact chances. */
export function experimentSection(
  experiment: Experiment,
  playback: Playback,
): Panel {
  const { label, games } = experiment;
  const chart = emptyChart();
  chart.setAttribute(
    "aria-label",
    `A chart of each ${label}, as played and exactly`,
  );
  const summary = element("p", { "aria-live": "polite" });
  let tries = 0;

  function play(): void {
    // From the run's seed, so that a class with one seed sees one chart.
    playback
      .experiment(`${playback.timeline.recording.seed} ${tries++}`)
      .then(show, (error: Error) => {
        summary.textContent = `The games could not be played. ${error.message}`;
      });
  }

  function show({ played, exact }: Record<"played" | "exact", number[]>): void {
    chart.replaceChildren(...histogram(experiment, played, exact));
    const percent = (chance = 0): string => `${(chance * 100).toFixed(1)}%`;
    summary.textContent =
      `Mean ${label}: ${mean(played).toFixed(2)} played, ${mean(exact).toFixed(2)} exact. ` +
      `Games that end on 0: ${percent(played[0])} played, ${percent(exact[0])} exact.`;
  }

  play();
  const heading = element(
    "h2",
    {},
    `${withCommas(games)} games against the exact odds`,
  );
  const again = button(`Run another ${withCommas(games)}`, play);
  return { root: element("section", {}, heading, chart, summary, again) };
}

function mean(chances: number[]): number {
  return chances.reduce((sum, chance, result) => sum + chance * result, 0);
}

/** A bar for what was played and a dot for what is exact, in per cent. */
function histogram(
  { label, barWidth, bars }: Experiment,
  played: number[],
  exact: number[],
): SVGElement[] {
  function inBars(chances: number[]): number[] {
    const totals = new Array<number>(bars).fill(0);
    chances.forEach((chance, result) => {
      totals[Math.min(Math.ceil(result / barWidth), bars - 1)] += chance * 100;
    });
    return totals;
  }
  function nameOf(bar: number): string {
    const from = (bar - 1) * barWidth + 1;
    if (bar === 0) return "0";
    return bar === bars - 1 ? `${from}+` : `${from}–${bar * barWidth}`;
  }

  const [heights, dots] = [inBars(played), inBars(exact)];
  const middle = (bar: number): number => (bar + 0.5) / bars;
  const named = [0, 0.25, 0.5, 0.75, 1].map((part) =>
    Math.round(part * (bars - 1)),
  );
  const ticks = named.map((bar): [number, string] => [
    middle(bar),
    nameOf(bar),
  ]);
  const { shapes, up } = axes([...heights, ...dots], "%", label, ticks);

  const width = (across(1) - across(0)) / bars - 3;
  heights.forEach((height, bar) => {
    const x = across(middle(bar));
    shapes.push(
      shape("rect", {
        class: "bar",
        x: x - width / 2,
        y: up(height),
        width,
        height: up(0) - up(height),
      }),
      shape("circle", { class: "dot", cx: x, cy: up(dots[bar]), r: 4 }),
    );
  });
  return [
    ...shapes,
    shape("rect", { class: "bar", x: 278, y: 26, width: 14, height: 14 }),
    shape("text", { class: "start", x: 298, y: 39 }, "played"),
    shape("circle", { class: "dot", cx: 384, cy: 33, r: 4 }),
    shape("text", { class: "start", x: 396, y: 39 }, "exact"),
  ];
}
