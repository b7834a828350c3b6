// What a Download or a project needs to play as it does in the gallery: files that
// are inside the page, loaders that can be awaited, sound, fingers and buttons.
import { fitElements } from "./elements";
import { runLibraries, wrapLoaders } from "./files";
import { useFingerAsMouse } from "./finger";
import { addSound } from "./sound";

/** Call before the sketch starts, with the game's text. */
function addExtras(p5: unknown, source: string): void {
  Object.assign(window, { p5 });
  if (!/\b(on)?touch(es|start|move|end)/i.test(source)) useFingerAsMouse();
  addSound();
  wrapLoaders();
  fitElements();
  runLibraries();
}

Object.assign(window, { addExtras });
