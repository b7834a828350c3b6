// Shows the view that the address asks for: the cards, or one game.
import { exhibits, problems, sources } from "virtual:exhibits";
import type { Exhibit } from "./exhibit";
import { readAddress } from "./recording/address/read";
import { Refusal } from "./recording/address/refusal";
import type { Opening } from "./recording/opening";
import { showCards } from "./views/cards";
import { pageAddress } from "./views/game-page/address-bar";
import { showGamePage } from "./views/game-page/game-page";
import { showProblem } from "./views/game-page/notice";
import { keepVisit, reopenVisit, visitName } from "./views/visits";
import "./views/styles/page.css";
import "./views/styles/cards.css";
import "./views/styles/game-page.css";
import "./views/styles/panels.css";

let view = new AbortController();
let lastShown: Exhibit | undefined;

function showAddress(): void {
  view.abort();
  view = new AbortController();
  try {
    const address = readAddress(location.hash, exhibits);
    if (address) showGame(address.exhibit, address.opening, view.signal);
    else showHome();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    showHome(error.message);
  }
}

function showGame(exhibit: Exhibit, asked: Opening, signal: AbortSignal): void {
  lastShown = exhibit;
  const visit = visitName();
  const { opening, problem = "" } = reopenVisit(visit, exhibit, asked);
  const whereNow = showGamePage(
    exhibit,
    sources[exhibit.name],
    opening,
    signal,
  );
  showProblem(problem);

  const keep = (): void => keepVisit(visit, exhibit, whereNow());
  signal.addEventListener("abort", keep);
  window.addEventListener("pagehide", keep, { signal });
  // A phone may drop a hidden tab with no further word.
  document.addEventListener("visibilitychange", keep, { signal });
}

function showHome(...messages: string[]): void {
  void showCards(exhibits, [...problems, ...messages], view.signal);
  document
    .getElementById(`card-${lastShown?.name}`)
    ?.focus({ preventScroll: true });
}

function followLink(event: MouseEvent): void {
  const href = (event.target as Element).closest?.("a")?.getAttribute("href");
  const isPlainClick = !event.ctrlKey && !event.metaKey && !event.shiftKey;
  if (!href?.startsWith("#") || !isPlainClick) return;
  // In a frame filled by srcdoc, a plain link would load the page around it.
  event.preventDefault();
  location.assign(pageAddress() + href);
}

// "?game=" is an easy slip for "#game=".
if (location.hash === "" && /^\?game=/i.test(location.search)) {
  location.replace(location.href.replace("?", "#"));
}
// Unlike hashchange, popstate also comes when the same link is opened again.
window.addEventListener("popstate", showAddress);
window.addEventListener("click", followLink);
showAddress();
