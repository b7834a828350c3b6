import { settleEnvironment } from "../window/environment";

/** The browser's own, kept from before the sketch's took its place. */
const { setTimeout } = window;

/** Runs once in a new frame, before any sketch. What it declares then outlasts each run. */
export async function runLibrary(text: string): Promise<void> {
  let failure: ErrorEvent | undefined;
  function onError(event: ErrorEvent): void {
    event.preventDefault();
    failure = event;
  }
  addEventListener("error", onError);
  // The frame allows no <script>, and eval would hide a const. A timer runs text as a script.
  setTimeout(text);
  await new Promise((resolve) => setTimeout(resolve));
  removeEventListener("error", onError);
  settleEnvironment();
  if (failure) throw failure.error;
}
