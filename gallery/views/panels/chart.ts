// The frame of a chart, in SVG so that it is sharp at any size.
const WIDTH = 480;
const HEIGHT = 300;
const AREA = { left: 52, right: 448, top: 14, bottom: 246 };

export function shape(
  tag: string,
  attributes: Record<string, string | number>,
  text = "",
): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes))
    made.setAttribute(name, String(value));
  made.textContent = text;
  return made;
}

export function emptyChart(): SVGElement {
  return shape("svg", {
    class: "chart",
    role: "img",
    viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
  });
}

/** Where a fraction of the way across the chart is. */
export function across(fraction: number): number {
  return AREA.left + fraction * (AREA.right - AREA.left);
}

export interface Axes {
  shapes: SVGElement[];
  /** Where a value is, up the chart. */
  up(value: number): number;
}

/** Grid lines at round numbers that take in the values, and labels below. */
export function axes(
  values: number[],
  unit: string,
  title: string,
  ticks: [fraction: number, label: string][],
): Axes {
  const [least, most] = [Math.min(0, ...values), Math.max(1, ...values)];
  const gap = roundGap((most - least) / 6);
  const [first, last] = [Math.floor(least / gap), Math.ceil(most / gap)];
  const up = (value: number): number =>
    AREA.bottom -
    ((value / gap - first) / (last - first)) * (AREA.bottom - AREA.top);

  const shapes = [shape("text", { x: across(0.5), y: HEIGHT - 6 }, title)];
  for (let line = first; line <= last; line++) {
    const y = up(line * gap);
    const label = `${Number((line * gap).toPrecision(6))}${unit}`;
    shapes.push(
      shape("line", {
        class: "grid",
        x1: AREA.left,
        x2: AREA.right,
        y1: y,
        y2: y,
      }),
      shape("text", { class: "end", x: AREA.left - 8, y: y + 6 }, label),
    );
  }
  for (const [fraction, label] of ticks) {
    shapes.push(
      shape("text", { x: across(fraction), y: AREA.bottom + 23 }, label),
    );
  }
  return { shapes, up };
}

/** The first of 1, 2, 5, 10, 20… (or their tenths) that is at least this. */
function roundGap(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}
