import type { Features } from "../analysis/features";
import type { Controls } from "./controls";
import { Fingers } from "./fingers";

/** The sketch, as far as the mouse needs to know it. */
export interface Target {
  features: Features;
  /** The part of its page that is on show, measured from its canvas's corner. */
  x: number;
  y: number;
  width: number;
  height: number;
}

const FURTHEST = 10_000;

/**
 * Gives the sketch the mouse and the fingers, if it has a use for them. One that
 * never mentions touch gets the first finger as the mouse.
 */
export function listenToMouse(
  screen: HTMLElement,
  controls: Controls,
  target: () => Target | undefined,
): void {
  function placeOf(event: MouseEvent): { x: number; y: number } {
    const { x = 0, y = 0, width = 0, height = 0 } = target() ?? {};
    const box = screen.getBoundingClientRect();
    return {
      x: whole(x + ((event.clientX - box.left) * width) / box.width),
      y: whole(y + ((event.clientY - box.top) * height) / box.height),
    };
  }
  const uses = (feature: keyof Features): boolean =>
    !!target()?.features[feature];

  const fingers = new Fingers(controls, placeOf);
  const isFinger = (event: PointerEvent): boolean =>
    event.pointerType === "touch" && uses("touches") && !isOnControl(event);
  const move = (event: MouseEvent): void =>
    controls.send({ kind: "move", ...placeOf(event), amount: 0 });

  screen.addEventListener("pointerdown", (event) => {
    if (isFinger(event)) return fingers.down(event);
    if (!uses("clicks") || !event.isPrimary) return;
    // A drag goes on when it leaves the canvas.
    if (!isOnControl(event)) screen.setPointerCapture(event.pointerId);
    controls.press("mouse", {
      kind: "press",
      ...placeOf(event),
      amount: event.button,
    });
  });
  screen.addEventListener("pointermove", (event) => {
    if (isFinger(event)) fingers.move(event);
    else if (uses("follows") && event.isPrimary) move(event);
  });
  screen.addEventListener("pointerleave", (event) => {
    if (uses("follows") && event.pointerType !== "touch") move(event);
  });
  screen.addEventListener("pointerup", (event) => {
    if (fingers.lift(event, true) || !event.isPrimary) return;
    // p5 takes no place from a release, so it must have had the move there.
    if (!uses("follows") && controls.has("mouse")) move(event);
    controls.release("mouse", placeOf(event));
  });
  screen.addEventListener("pointercancel", (event) => {
    if (!fingers.lift(event, false)) controls.release("mouse");
  });
  screen.addEventListener("dblclick", (event) => {
    if (uses("clicks"))
      controls.send({ kind: "double", ...placeOf(event), amount: 0 });
  });
  screen.addEventListener("contextmenu", (event) => {
    if (uses("follows") || uses("clicks")) event.preventDefault();
  });
  screen.addEventListener(
    "wheel",
    (event) => {
      if (event.ctrlKey) return; // that is a zoom
      event.preventDefault(); // the page must not scroll the game away
      if (!uses("wheel")) return;
      controls.send({
        kind: "wheel",
        ...placeOf(event),
        amount: whole(event.deltaY),
      });
    },
    { passive: false },
  );
}

/** A sketch's button or slider must keep the pointer. */
function isOnControl({ target }: Event): boolean {
  return target instanceof HTMLInputElement;
}

/** A whole number that a link can hold, and never -0. */
function whole(number: number): number {
  return Math.max(-FURTHEST, Math.min(Math.round(number), FURTHEST)) || 0;
}
