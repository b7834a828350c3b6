/** Gives an object these values, whatever the browser would say. */
export function fix(owner: object, values: object): void {
  for (const [name, value] of Object.entries(values))
    Object.defineProperty(owner, name, { value, configurable: true });
}
