// Shows the view that the address asks for: the cards, a game, a class or a lesson.
import built, { programs } from "virtual:exhibits";
import type { Files } from "./analysis/files";
import { asExercise, type Collection, type Exhibit } from "./exhibit";
import { rememberProgram } from "./playback/programs";
import type { Parts } from "./store/address/link-format";
import { readParts, withQueryMoved } from "./store/address/parts";
import { readAddress, typedNames, type Address } from "./store/address/read";
import { Refusal } from "./store/address/refusal";
import { exhibitOf } from "./store/saved-sketch";
import { showCards } from "./views/cards";
import type { Classroom } from "./views/class/classroom";
import { GamePage } from "./views/game-page/game-page";
import { showProblem } from "./views/game-page/notice";
import { showLesson } from "./views/lesson-page";
import { followLinks } from "./views/links";
import { listenToMenus } from "./views/menus";
import { offerDeletedWork, showMyWork } from "./views/my-work";
import { showPlayPage } from "./views/play-page";
import { keepVisit, reopenVisit, visitName } from "./views/visits";
import { connectStore } from "./store/browser/browser-storage";
import type { Work } from "./store/browser/work";
import { WorkStore } from "./store/browser/work-store";
import { WorkingCopy } from "./store/browser/working-copy";
import "./views/styles/page.css";
import "./views/styles/controls.css";
import "./views/styles/menus.css";
import "./views/styles/dialogs.css";
import "./views/styles/cards.css";
import "./views/styles/game-page.css";
import "./views/styles/time-bar.css";
import "./views/styles/stage.css";
import "./views/styles/play-page.css";
import "./views/styles/messages.css";
import "./views/styles/panels.css";
import "./views/styles/source.css";
import "./views/styles/assets.css";
import "./views/styles/checks.css";
import "./views/styles/assignment.css";
import "./views/styles/class.css";
import "./views/styles/lesson.css";
import "./views/styles/other-media.css";

const store = new WorkStore();
let classroom: Classroom | undefined;
let collection = built;
let view = new AbortController();
/** The code of the game on show. */
let workingCopy: WorkingCopy | undefined;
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
  lastGame = workingCopy?.exhibit.name ?? lastGame;
  workingCopy = undefined;
}

function showAddress(): void {
  leaveView();
  try {
    const parts = readParts(location.hash);
    const [first] = parts.keys();
    if (first === "class") return void showClass(parts, view.signal);
    if (first === "lesson")
      return showLesson(
        parts.get("lesson") ?? "",
        parts.get("part") ?? "",
        view.signal,
      );
    const address = readAddress(location.hash, allExhibits());
    if (address) void openGame(address, view.signal);
    else showHome();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    showHome(error.message);
  }
}

async function showClass(parts: Parts, signal: AbortSignal): Promise<void> {
  const { addClassSteps, Classroom, readHandInAddress, showClassPage } =
    await import("./views/class/class-views");
  await store.refresh(); // the teacher's own copies are there
  if (signal.aborted) return;
  classroom ??= new Classroom(allExhibits);
  const handIn = readHandInAddress(parts, classroom);
  if (!handIn) return void showClassPage(classroom, store, signal);
  showGame(handIn, undefined, signal);
  addClassSteps(parts, classroom);
}

/** Only stored work, and code from an older release, have anything to wait for. */
async function openGame(address: Address, signal: AbortSignal): Promise<void> {
  let { sent } = address;
  if (sent?.mayHaveTypedScripts)
    sent = (await import("./store/typed-scripts")).renameTypedScripts(sent);
  const work = address.workId ? await store.open(address.workId) : undefined;
  if (signal.aborted) return;
  if (work && "code" in work) return showGame(address, work, signal);
  if (!address.workId) return showGame({ ...address, sent }, undefined, signal);
  showHome(
    work?.problem ??
      "This address is for work that this browser does not have. To take work to another browser, use Copy link or Save.",
  );
}

function showGame(
  address: Address,
  work: Work | undefined,
  signal: AbortSignal,
): void {
  const opened = work ?? address.sent;
  const exhibit = opened ? exhibitOf(opened, allExhibits()) : address.exhibit;
  workingCopy = new WorkingCopy(exhibit, opened, store, allFiles());
  if (address.isToPlay)
    return showPlayPage(
      workingCopy,
      address.opening,
      signal,
      address.codeAddress,
    );

  const name = visitName();
  const visit = reopenVisit(name, exhibit, address.opening);
  const seedOfLink = address.opening.bookmark?.recording.seed;
  const page = new GamePage(workingCopy, visit, seedOfLink, signal);
  showProblem(visit.problem ?? "");

  const keep = (): void => keepVisit(name, exhibit, page.visit);
  signal.addEventListener("abort", keep);
  window.addEventListener("pagehide", keep, { signal });
  // A phone may drop a hidden tab with no further word.
  document.addEventListener("visibilitychange", keep, { signal });
}

function showHome(...messages: string[]): void {
  void showCards(
    collection.exhibits,
    [...collection.problems, ...messages],
    view.signal,
  );
  showMyWork(store, allExhibits(), allFiles(), view.signal);
  const played = document.getElementById(`card-${lastGame}`);
  played?.focus({ preventScroll: true });
  // Not at once, because the browser is about to scroll to "#", the top.
  if (messages.length === 0)
    window.setTimeout(() =>
      played?.closest("li")?.scrollIntoView({ block: "nearest" }),
    );
  lastGame = undefined;
}

function followStore(): void {
  workingCopy?.follow();
  if (workingCopy?.work && workingCopy.isDeleted) showDeleted(workingCopy.work);
}

function showDeleted(work: Work): void {
  leaveView();
  lastGame = undefined; // the offer must stay in sight
  showHome();
  offerDeletedWork(work, () => {
    if (!store.get(work.id)) store.update(work);
    showAddress();
  });
}

/** Under npm start, a file that is saved is played like an edit in the page. */
function onFilesSaved(next: Collection): void {
  collection = next;
  const old = workingCopy?.exhibit;
  const now = allExhibits().find(
    ({ code }) => code.sketchPath === old?.code.sketchPath,
  );
  if (!old || !now) return showAddress();
  const hasNewCard =
    !now.isBroken && JSON.stringify(now.card) !== JSON.stringify(old.card);
  if (hasNewCard) showAddress();
  else
    workingCopy?.rebuild({
      ...(old.kind === "exercise" ? asExercise(now) : now),
      card: old.card,
    });
}

for (const { name, code } of built.exhibits)
  if (programs[name]) rememberProgram(code, programs[name]);
const mended = withQueryMoved(
  location.href,
  typedNames(...allExhibits().map(({ card }) => card)),
);
if (mended) location.replace(mended);
// Unlike hashchange, popstate also comes when the same link is opened again.
window.addEventListener("popstate", showAddress);
followLinks();
listenToMenus();
// Each view chooses what is in sight, also after Reload and Back.
history.scrollRestoration = "manual";
window.addEventListener("beforeunload", (event) => {
  const hasClass = !!classroom?.list.sources.length;
  if (!hasClass && !store.isAtRisk) return;
  event.preventDefault();
  event.returnValue = true; // before version 119, Chrome asks only for this
});
store.listen(followStore);
import.meta.hot?.on("games-changed", onFilesSaved);
showAddress();
connectStore(store);
