// What a link to play opens: the game, its name, and a way to its code.
import { Controls } from "../input/controls";
import { listenToKeyboard, returnFocusTo } from "../input/keyboard";
import { listenToSecondFinger } from "../input/touch";
import { Playback } from "../playback/playback";
import { writeAddress, writeLink } from "../store/address/write";
import { freshSeed } from "../store/chance";
import type { Choices, Opening } from "../store/opening";
import { blankRecording } from "../store/recording";
import type { WorkingCopy } from "../store/browser/working-copy";
import { byId } from "./dom";
import { framesIn } from "./frame";
import { showGameTemplate } from "./frame-element";
import { KeyButtons } from "./game-page/key-buttons";
import { Stage } from "./game-page/stage";

export function showPlayPage(
  workingCopy: WorkingCopy,
  { choices }: Opening,
  signal: AbortSignal,
  codeAddress = addressOfCode(workingCopy, choices),
): void {
  showGameTemplate("play-page");
  const { name } = workingCopy;
  const playback = new Playback(workingCopy, framesIn(byId("screen")), refresh);
  const controls = new Controls(
    (input, isQuiet) => playback.receive(input, isQuiet),
    () => playback.keys.listed,
  );
  const stage = new Stage(playback, controls, signal);
  const keyButtons = new KeyButtons(byId("keys"), controls, playback);

  function refresh(isFrame: boolean): void {
    if (signal.aborted) return;
    const { failure } = playback.timeline;
    const words = `This game has stopped at a mistake in its code. ${failure?.message}`;
    stage.refresh(failure && { words, isError: true });
    stage.follow(isFrame);
    keyButtons.refresh();
  }

  document.title = byId("title").textContent = name;
  stage.root.setAttribute("aria-label", name);
  byId("to-code").setAttribute("href", codeAddress);

  signal.addEventListener("abort", () => playback.close());
  listenToKeyboard(stage.root, playback.keys, controls, [], signal);
  listenToSecondFinger(signal);
  returnFocusTo(stage.root, signal);
  stage.root.focus({ preventScroll: true });
  playback.start({ choices });
  stage.measure();
}

function addressOfCode(
  { exhibit, work, changed }: WorkingCopy,
  choices: Choices,
): string {
  if (work) return writeAddress(exhibit, { choices }, work.id);
  const recording = blankRecording(choices.seed ?? freshSeed());
  const bookmark = { recording, step: 0, panels: ["Source"] };
  return writeLink("", exhibit, { choices, bookmark }, changed);
}
