import type { Key } from "../../../sketches/types";
import { element, setPressed } from "../dom";
import { namedKey, type Input } from "../../store/input";
import type { Controls } from "../../input/controls";
import type { Playback } from "../../playback/playback";
import { capOf, keyCaps } from "../key-caps";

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
    const keys = playback.keys.buttons;
    if (JSON.stringify(keys) !== this.shown) {
      this.shown = JSON.stringify(keys);
      const isListed = ({ key }: Key): boolean =>
        playback.keys.listed.some((it) => it.key === key);
      this.buttons = new Map(
        keys.map((key) => [
          key,
          keyButton(key, isListed(key), controls, () => playback.paused),
        ]),
      );
      this.parent.replaceChildren(...this.buttons.values());
    }

    for (const [key, button] of this.buttons) {
      const isDown = controls.isDown(pressOf(key));
      button.classList.toggle("down", isDown);
      if (key.hold) setPressed(button, isDown);
      button.hidden = !this.isOffered(key);
    }
  }

  private isOffered({ shownWhen }: Key): boolean {
    const fields = this.playback.detail?.variables.fields ?? [];
    return (
      shownWhen === undefined ||
      fields.some(([name, value]) => name === shownWhen && value === "true")
    );
  }
}

function pressOf({ key }: Key): Input {
  return { kind: "down", ...namedKey(key) };
}

function keyButton(
  key: Key,
  /** Only a card knows whether a key is for holding. */
  saysHow: boolean,
  controls: Controls,
  isPaused: () => boolean,
): HTMLElement {
  const caps = element(
    "span",
    { class: "caps", "aria-hidden": "true" },
    ...keyCaps(key),
  );
  const how = element(
    "small",
    { "aria-hidden": "true" },
    key.hold ? "hold" : "tap",
  );
  const cap = element("b", { translate: "no" }, capOf(key.key));
  const shortcut = key.key === " " ? "Space" : key.key;
  const button = element(
    "button",
    { type: "button", "aria-keyshortcuts": shortcut },
    ...(key.label ? [caps, saysHow ? how : "", key.label] : [cap]),
  );

  button.addEventListener("contextmenu", (event) => event.preventDefault());
  if (key.hold) {
    listenToHolds(button, pressOf(key), controls, isPaused);
  } else {
    // Only a finished tap, so that a swipe from here scrolls and does nothing else.
    button.addEventListener("click", () => {
      controls.press("button", pressOf(key));
      controls.release("button");
    });
  }
  return button;
}

/** The pointers that came down on a key that is held. They may slide to another. */
const sliding = new Set<number>();
for (const type of ["pointerup", "pointercancel"] as const)
  window.addEventListener(type, ({ pointerId }) => sliding.delete(pointerId));

function listenToHolds(
  button: HTMLElement,
  press: Input,
  controls: Controls,
  isPaused: () => boolean,
): void {
  button.classList.add("hold");
  button.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    // A finger is captured by default, and then would never leave the button.
    if (button.hasPointerCapture(event.pointerId))
      button.releasePointerCapture(event.pointerId);
    if (isPaused()) return controls.toggleLatch(press);
    sliding.add(event.pointerId);
    controls.press(`pointer ${event.pointerId}`, press);
  });
  button.addEventListener("pointerenter", ({ pointerId, buttons }) => {
    if (sliding.has(pointerId) && buttons === 1)
      controls.press(`pointer ${pointerId}`, press);
  });
  for (const type of ["pointerup", "pointerleave", "pointercancel"] as const) {
    button.addEventListener(type, ({ pointerId }) =>
      controls.release(`pointer ${pointerId}`),
    );
  }
  // A click with no pointer behind it comes from the keyboard or a screen reader.
  button.addEventListener("click", (event) => {
    if (event.detail === 0) controls.toggleLatch(press);
  });
}
