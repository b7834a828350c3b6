// The frame of a chart, in SVG so that it is sharp at any size.
import type { ComponentChildren, VNode } from "preact";

const WIDTH = 480;
const HEIGHT = 300;
const AREA = { left: 52, right: 448, top: 14, bottom: 246 };

/** Where a fraction of the way across the chart is. */
export function across(fraction: number): number {
  return AREA.left + fraction * (AREA.right - AREA.left);
}

interface ChartProps {
  label: string;
  /** The grid's lines are at round numbers that take these in. */
  values: number[];
  unit?: string;
  /** The title and the labels along the bottom. */
  title: string;
  ticks: [fraction: number, label: string][];
  /** It is told where a value is, up the chart. */
  children(up: (value: number) => number): ComponentChildren;
}

export function Chart({
  label,
  values,
  unit,
  title,
  ticks,
  children,
}: ChartProps): VNode {
  const [least, most] = [Math.min(0, ...values), Math.max(1, ...values)];
  const gap = roundGap((most - least) / 6);
  const [first, last] = [Math.floor(least / gap), Math.ceil(most / gap)];
  const up = (value: number): number =>
    AREA.bottom -
    ((value / gap - first) / (last - first)) * (AREA.bottom - AREA.top);
  const lines = Array.from(
    { length: last - first + 1 },
    (_, index) => (first + index) * gap,
  );

  return (
    <svg
      class="chart"
      role="img"
      aria-label={label}
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
    >
      <text x={across(0.5)} y={HEIGHT - 6}>
        {title}
      </text>
      {lines.map((value) => [
        <line
          class="grid"
          x1={AREA.left}
          x2={AREA.right}
          y1={up(value)}
          y2={up(value)}
        />,
        <text class="end" x={AREA.left - 8} y={up(value) + 6}>
          {Number(value.toPrecision(6))}
          {unit}
        </text>,
      ])}
      {ticks.map(([fraction, words]) => (
        <text x={across(fraction)} y={AREA.bottom + 23}>
          {words}
        </text>
      ))}
      {children(up)}
    </svg>
  );
}

/** The first of 1, 2, 5, 10, 20… (or their tenths) that is at least this. */
function roundGap(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}
