import { ownerOfHandlers, type Instance } from "./private-parts";

/**
 * As in p5 2, draw is to wait for an async setup, so that setup can await a file.
 * Call this before setup. It tells when the waiting begins, and when it ends.
 */
export function watchSetup(
  p: Instance,
  onWaiting: (isWaiting: boolean) => void,
): void {
  const owner = ownerOfHandlers(p);
  const field = Object.getOwnPropertyDescriptor(owner, "setup");
  const setup: unknown = Reflect.get(owner, "setup");
  if (!field || typeof setup !== "function") return;
  const callOnce = (): void => {
    Object.defineProperty(owner, "setup", field);
    const result: unknown = setup.call(owner);
    if (!(result instanceof Promise)) return;
    onWaiting(true);
    void result.then(() => onWaiting(false));
  };
  Object.defineProperty(owner, "setup", { value: callOnce });
}
