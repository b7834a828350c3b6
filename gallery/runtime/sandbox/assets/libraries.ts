import { settleEnvironment } from "../window/environment";

/** Runs once in a new frame, before any sketch. What it declares then outlasts each run. */
export function runLibrary(text: string): void {
  let failure: ErrorEvent | undefined;
  function onError(event: ErrorEvent): void {
    event.preventDefault();
    failure = event;
  }
  addEventListener("error", onError);
  document.head.append(
    Object.assign(document.createElement("script"), { text }),
  );
  removeEventListener("error", onError);
  settleEnvironment();
  if (failure) throw failure.error;
}
