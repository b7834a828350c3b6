import { NUMBERS_NEEDED } from "../../../analysis/shapes";

/** Says which of a shape's numbers is undefined or NaN, if one is. */
export function missingNumber(
  name: string,
  values: unknown[],
): string | undefined {
  if (name === "point" && values[0] instanceof Object) return undefined; // a vector
  const parameters = NUMBERS_NEEDED.get(name) ?? [];
  for (let i = 0; i < parameters.length; i++) {
    const value = values[i];
    if (parameters[i] === "-" || (value !== undefined && !Number.isNaN(value)))
      continue;
    const why =
      value === undefined
        ? "undefined. Has it been given a value?"
        : "NaN, which means “not a number”. Is something in its sum undefined?";
    return `${name} draws nothing, because its ${parameters[i]} is ${why}`;
  }
  return undefined;
}
