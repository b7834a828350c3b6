// Shows the view that the address asks for: the cards, a game, a class or a lesson.
import built from "virtual:exhibits";
import type { Files } from "./compile/files";
import { asExercise, type Collection, type Exhibit } from "./exhibit";
import { readParts, withQueryMoved } from "./recording/address/parts";
import {
  readAddress,
  typedNames,
  type Address,
} from "./recording/address/read";
import { Refusal } from "./recording/address/refusal";
import { exhibitOf } from "./recording/saved-sketch";
import { showCards } from "./views/cards";
import { showClassPage } from "./views/class-page";
import { GamePage } from "./views/game-page/game-page";
import { showProblem } from "./views/game-page/notice";
import { showLesson } from "./views/lesson-page";
import { followLinks } from "./views/links";
import { offerDeletedWork, showMyWork } from "./views/my-work";
import { keepVisit, reopenVisit, visitName } from "./views/visits";
import { askForLastingStorage, onStorageChange } from "./work/browser-storage";
import { Shelf, type Work } from "./work/shelf";
import { Workbench } from "./work/workbench";
import "./views/styles/page.css";
import "./views/styles/cards.css";
import "./views/styles/game-page.css";
import "./views/styles/stage.css";
import "./views/styles/messages.css";
import "./views/styles/take-home.css";
import "./views/styles/panels.css";
import "./views/styles/source.css";
import "./views/styles/checks.css";
import "./views/styles/lesson.css";
import "./views/styles/other-media.css";

const shelf = new Shelf(() => localStorage, askForLastingStorage);
let collection = built;
let view = new AbortController();
/** The code of the game on show. */
let workbench: Workbench | undefined;
/** The game to point at, on coming back to the front page. */
let lastGame: string | undefined;

function allExhibits(): Exhibit[] {
  return [...collection.exhibits, ...collection.unlisted];
}

function allFiles(): Files {
  return Object.assign({}, ...allExhibits().map(({ code }) => code.files));
}

function leaveView(): void {
  view.abort();
  view = new AbortController();
  lastGame = workbench?.exhibit.name ?? lastGame;
  workbench = undefined;
}

function showAddress(): void {
  leaveView();
  try {
    const parts = readParts(location.hash);
    const [first] = parts.keys();
    if (first === "class") return showClassPage(allExhibits(), view.signal);
    if (first === "lesson")
      return showLesson(
        parts.get("lesson") ?? "",
        parts.get("part") ?? "",
        view.signal,
      );
    const address = readAddress(location.hash, allExhibits());
    if (address) showGame(address, view.signal);
    else showHome();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    showHome(error.message);
  }
}

function showGame(address: Address, signal: AbortSignal): void {
  const work =
    address.workId === undefined ? undefined : findWork(address.workId);
  const exhibit = work ? exhibitOf(work, allExhibits()) : address.exhibit;
  const visit = visitName();
  const { opening, problem = "" } = reopenVisit(
    visit,
    exhibit,
    address.opening,
  );
  workbench = new Workbench(exhibit, work ?? address.sent, shelf, allFiles());
  const page = new GamePage(workbench, opening, signal);
  showProblem(problem);

  const keep = (): void => keepVisit(visit, exhibit, page.place);
  signal.addEventListener("abort", keep);
  window.addEventListener("pagehide", keep, { signal });
  // A phone may drop a hidden tab with no further word.
  document.addEventListener("visibilitychange", keep, { signal });
}

function findWork(id: string): Work {
  const work = shelf.get(id);
  if (work && "code" in work) return work;
  throw new Refusal(
    work?.problem ??
      "This address is for work that this browser does not have. To take work to another browser, use Copy link or Save.",
  );
}

function showHome(...messages: string[]): void {
  void showCards(
    collection.exhibits,
    [...collection.problems, ...messages],
    view.signal,
  );
  showMyWork(shelf, allExhibits(), allFiles(), view.signal);
  const played = document.getElementById(`card-${lastGame}`);
  played?.focus({ preventScroll: true });
  // Not at once, because the browser is about to scroll to "#", the top.
  if (messages.length === 0)
    window.setTimeout(() =>
      played?.closest("li")?.scrollIntoView({ block: "nearest" }),
    );
  lastGame = undefined;
}

function followStorage(): void {
  const deleted = workbench?.isDeleted ? workbench.work : undefined;
  if (deleted) showDeleted(deleted);
  if (workbench) workbench.follow();
  else shelf.storeAgain();
}

function showDeleted(work: Work): void {
  leaveView();
  lastGame = undefined; // the offer must stay in sight
  showHome();
  offerDeletedWork(work, () => {
    if (!shelf.get(work.id)) shelf.update(work);
    showAddress();
  });
}

/** Under npm start, a file that is saved is played like an edit in the page. */
function onFilesSaved(next: Collection): void {
  collection = next;
  const old = workbench?.exhibit;
  const now = allExhibits().find(
    ({ code }) => code.sketchPath === old?.code.sketchPath,
  );
  if (!old || !now) return showAddress();
  const hasNewCard =
    !now.isBroken && JSON.stringify(now.card) !== JSON.stringify(old.card);
  if (hasNewCard) showAddress();
  else
    workbench?.rebuild({
      ...(old.isExercise ? asExercise(now) : now),
      card: old.card,
    });
}

const mended = withQueryMoved(
  location.href,
  typedNames(...allExhibits().map(({ card }) => card)),
);
if (mended) location.replace(mended);
// Unlike hashchange, popstate also comes when the same link is opened again.
window.addEventListener("popstate", showAddress);
followLinks();
// Each view chooses what is in sight, also after Reload and Back.
history.scrollRestoration = "manual";
window.addEventListener("beforeunload", (event) => {
  if (shelf.unstored.size === 0) return;
  event.preventDefault();
  event.returnValue = true; // before version 119, Chrome asks only for this
});
onStorageChange(followStorage);
import.meta.hot?.on("games-changed", onFilesSaved);
showAddress();
