import { byId } from "../dom";

const SHOWN_MS = 5000;

let timer: number | undefined;

/** Says in passing how something went. */
export function notify(message: string): void {
  const notice = byId("notice");
  notice.textContent = message;
  window.clearTimeout(timer);
  timer = window.setTimeout(() => (notice.textContent = ""), SHOWN_MS);
}

/** Shows a message under the game's title, until it is replaced or "". */
export function showProblem(message: string): void {
  byId("problem").textContent = message;
}
