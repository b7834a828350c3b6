export const median = (values) =>
  values.toSorted((a, b) => a - b)[values.length >> 1];

export const short = (value) =>
  Number(value.toPrecision(3)).toLocaleString("en");

export const spread = (values) =>
  `${short(median(values))} (${short(Math.min(...values))}–${short(Math.max(...values))})`;

export const atMost = (value, goal) =>
  verdict(value <= goal, `≤ ${short(goal)}`);
export const atLeast = (value, goal) =>
  verdict(value >= goal, `≥ ${short(goal)}`);
export const verdict = (isMet, goal) => `${isMet ? "met" : "MISSED"}: ${goal}`;

/** Prints a title, and under it rows of cells. */
export function print(title, rows) {
  console.log(`\n${title}`);
  for (const [name, ...cells] of rows) {
    const padded = cells.map((cell) => String(cell).padEnd(24));
    console.log(`  ${name.padEnd(36)}${padded.join("")}`.trimEnd());
  }
}
