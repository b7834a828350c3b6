import { byId } from "../dom";

const LEAST_MS = 5000;
const MS_FOR_A_LETTER = 70;

let timer: number | undefined;

/** Says in passing how something went. */
export function notify(message: string): void {
  const notice = byId("notice");
  notice.textContent = message;
  window.clearTimeout(timer);
  const shownMs = Math.max(LEAST_MS, message.length * MS_FOR_A_LETTER);
  timer = window.setTimeout(() => (notice.textContent = ""), shownMs);
}

/** Shows a message under the game's title, until it is replaced or "". */
export function showProblem(message: string): void {
  byId("problem").textContent = message;
}
