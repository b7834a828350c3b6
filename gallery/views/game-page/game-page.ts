import type { Exhibit } from "../../exhibit";
import { Controls } from "../../input/controls";
import { listenToKeyboard, returnFocusTo } from "../../input/keyboard";
import { Playback } from "../../playback/playback";
import { Refusal } from "../../recording/address/refusal";
import { writeAddress, writeLink } from "../../recording/address/write";
import { choicesFor, type Opening } from "../../recording/opening";
import type { Detail } from "../../sandbox/messages";
import { byId, showTemplate } from "../dom";
import { framesIn } from "../frame";
import { Panels } from "../panels/panels";
import type { Source } from "../source";
import { pageAddress, showInAddressBar } from "./address-bar";
import { showChoices } from "./choices";
import { copyText } from "./clipboard";
import { addKeyButtons } from "./key-buttons";
import { notify, showProblem } from "./notice";
import { addPresenting } from "./present";
import { Stage } from "./stage";
import { addTakeHome } from "./take-home";
import { TimeBar } from "./time-bar";

/**
 * Shows one game with its controls, until the signal is aborted. It returns a
 * way to ask where the user has come to.
 */
export function showGamePage(
  exhibit: Exhibit,
  source: Source,
  first: Opening,
  signal: AbortSignal,
): () => Opening {
  const { card } = exhibit;
  showTemplate("game-page");
  document.title = `${card.title} · Sketch Arcade`;
  byId("title").textContent = card.title;
  byId("every-key").hidden = card.keys.length > 0;

  const playback = new Playback(exhibit, framesIn(byId("screen")), changed);
  signal.addEventListener("abort", () => playback.close());
  const controls = new Controls((input, isQuiet) =>
    playback.receive(input, isQuiet),
  );
  const stage = new Stage(playback, controls, signal);
  stage.root.setAttribute("aria-label", card.title);
  const timeBar = new TimeBar(playback, controls);
  const panels = new Panels(playback, source, start);
  const lightKeys = addKeyButtons(
    byId("keys"),
    card.keys,
    controls,
    () => playback.paused,
  );
  let shownDetail: Detail | undefined;

  /** In play, most frames come without detail, and change only the status. */
  function changed(isFrame: boolean): void {
    if (!isFrame || playback.detail !== shownDetail) {
      shownDetail = playback.detail;
      panels.refresh(); // first, because it measures the page
      stage.refresh();
      timeBar.refresh();
      lightKeys();
    }
    stage.showStatus(isFrame);
  }

  /** Starts a new run, and puts its choices in the address. */
  function start(opening: Opening, seed?: string): void {
    if (signal.aborted) return; // a field reports its change as the view goes
    showInAddressBar(writeAddress(exhibit, opening), signal);
    open(opening, seed);
  }

  function open(opening: Opening, seed?: string): void {
    showProblem("");
    notify("");
    showChoices(card, opening);
    playback.start(opening, seed);
    if (opening.bookmark) panels.show(opening.bookmark.panels);
    stage.measure();
  }

  /** Esc goes back to the game. From a sketch that has every key, it goes out. */
  function onEscape(): void {
    const leaves =
      card.keys.length === 0 && document.activeElement === stage.root;
    (leaves ? byId("pause") : stage.root).focus();
  }

  byId("restart").addEventListener("click", () => {
    const { scenario } = playback.opening;
    const isTyped = Object.keys(playback.typed).length > 0;
    start({
      choices: playback.choices,
      scenario: isTyped ? undefined : scenario,
    });
  });
  byId("clear-choices").addEventListener("click", () => {
    start({ choices: choicesFor(card) });
    timeBar.setPaused(false);
    stage.root.focus();
  });
  byId("copy-link").addEventListener("click", () => copyLink(playback, panels));
  addTakeHome(exhibit, source);
  listenToKeyboard(
    stage.root,
    () => card.keys,
    controls,
    [...timeBar.shortcuts, ...addPresenting(onEscape, signal)],
    signal,
  );
  returnFocusTo(stage.root, signal);

  stage.root.focus({ preventScroll: true });
  open(first);
  return () => playback.bookmark(panels.open);
}

function copyLink(playback: Playback, panels: Panels): void {
  try {
    const link = writeLink(
      pageAddress(),
      playback.exhibit,
      playback.bookmark(panels.open),
    );
    showProblem("");
    void copyText(link, "link", "It opens paused at this moment.");
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    showProblem(
      `${error.message} Restart, or go back and play on from an earlier moment.`,
    );
  }
}
