/** Gives nothing if the action throws. A browser may refuse its storage, or its history. */
export function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** What follows this prefix, in each key of localStorage that has it. */
export function storedIds(prefix: string): string[] {
  return (attempt(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(prefix))
    .map((key) => key.slice(prefix.length));
}
