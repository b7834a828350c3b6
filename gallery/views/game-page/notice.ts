import { byId } from "../dom";

const LEAST_MS = 5000;
const MS_FOR_A_LETTER = 70;

let timer: number | undefined;
let shown: HTMLElement | undefined;

/** Says in passing how something went: by the title, unless another place is named. */
export function notify(message: string, place = "notice"): void {
  shown?.replaceChildren();
  shown = document.getElementById(place) ?? undefined; // the view may have gone
  shown?.append(...(message ? [message] : []));
  window.clearTimeout(timer);
  const shownMs = Math.max(LEAST_MS, message.length * MS_FOR_A_LETTER);
  timer = window.setTimeout(() => shown?.replaceChildren(), shownMs);
}

/** Shows a message under the game's title, until it is replaced or "". */
export function showProblem(message: string): void {
  byId("problem").textContent = message;
}
