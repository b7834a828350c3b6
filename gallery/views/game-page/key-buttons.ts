import type { Key } from "../../../sketches/types";
import { byId, element, setPressed } from "../dom";
import { namedKey, type Input } from "../../recording/input";
import type { Controls } from "../../input/controls";
import type { Playback } from "../../playback/playback";
import { keyCaps } from "../key-caps";

/** A button for each of a game's keys, lit while the key is down. */
export class KeyButtons {
  private buttons = new Map<Key, HTMLElement>();
  private shown = "";

  constructor(
    private readonly parent: HTMLElement,
    private readonly controls: Controls,
    private readonly playback: Playback,
  ) {}

  refresh(): void {
    const { controls, playback } = this;
    const hasEveryKey = playback.claimedKeys.length === 0;
    // A sketch that gets every key gets each as itself, so it has no aliases.
    const keys = playback.keys.map((key) =>
      hasEveryKey ? { ...key, aliases: [] } : key,
    );
    byId("every-key").toggleAttribute("hidden", !hasEveryKey);
    if (JSON.stringify(keys) !== this.shown) {
      this.shown = JSON.stringify(keys);
      this.buttons = new Map(
        keys.map((key) => [
          key,
          keyButton(key, controls, () => playback.paused),
        ]),
      );
      this.parent.replaceChildren(...this.buttons.values());
    }

    for (const [key, button] of this.buttons) {
      const isDown = controls.isDown(pressOf(key));
      button.classList.toggle("down", isDown);
      if (key.hold) setPressed(button, isDown);
    }
  }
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
