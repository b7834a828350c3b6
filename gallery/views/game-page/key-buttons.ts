import type { Key } from "../../../sketches/types";
import { element, setPressed } from "../dom";
import { namedKey, type Input } from "../../recording/input";
import type { Controls } from "../../input/controls";
import { keyCaps } from "../key-caps";

/** A button for each of a game's keys. It returns what lights the held ones. */
export function addKeyButtons(
  parent: HTMLElement,
  keys: Key[],
  controls: Controls,
  isPaused: () => boolean,
): () => void {
  const buttons = keys.map((key) => keyButton(key, controls, isPaused));
  parent.append(...buttons);
  return () => {
    keys.forEach((key, index) => {
      const isDown = controls.isDown(pressOf(key));
      buttons[index].classList.toggle("down", isDown);
      if (key.hold) setPressed(buttons[index], isDown);
    });
  };
}

function pressOf({ key }: Key): Input {
  return { kind: "down", ...namedKey(key) };
}

function keyButton(
  key: Key,
  controls: Controls,
  isPaused: () => boolean,
): HTMLElement {
  const caps = element(
    "span",
    { class: "caps", "aria-hidden": "true" },
    ...keyCaps(key),
  );
  const shortcut = key.key === " " ? "Space" : key.key;
  const button = element(
    "button",
    { type: "button", "aria-keyshortcuts": shortcut },
    caps,
    key.label,
  );

  button.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    // A finger is captured by default, and then would never leave the button.
    if (button.hasPointerCapture(event.pointerId))
      button.releasePointerCapture(event.pointerId);
    if (key.hold && isPaused()) controls.toggleLatch(pressOf(key));
    else controls.press(`pointer ${event.pointerId}`, pressOf(key));
  });
  for (const type of ["pointerup", "pointerleave", "pointercancel"] as const) {
    button.addEventListener(type, (event) =>
      controls.release(`pointer ${event.pointerId}`),
    );
  }
  button.addEventListener("contextmenu", (event) => event.preventDefault());

  // A click with no pointer behind it comes from the keyboard or a screen reader.
  button.addEventListener("click", (event) => {
    if (event.detail > 0) return;
    if (key.hold) {
      controls.toggleLatch(pressOf(key));
    } else {
      controls.press("button", pressOf(key));
      controls.release("button");
    }
  });
  return button;
}
