import type { Features } from "../compile/features";
import type { Controls } from "./controls";

/** The sketch, as far as the mouse needs to know it. */
export interface Target {
  features: Features;
  width: number;
  height: number;
}

const FURTHEST = 10_000;

/** Gives the sketch the mouse, or a finger as the mouse, if it has a use for one. */
export function listenToMouse(
  screen: HTMLElement,
  controls: Controls,
  target: () => Target | undefined,
): void {
  function placeOf(event: MouseEvent): { x: number; y: number } {
    const { width = 0, height = 0 } = target() ?? {};
    const box = screen.getBoundingClientRect();
    return {
      x: whole(((event.clientX - box.left) * width) / box.width),
      y: whole(((event.clientY - box.top) * height) / box.height),
    };
  }
  const uses = (feature: keyof Features): boolean =>
    !!target()?.features[feature];

  screen.addEventListener("pointerdown", (event) => {
    if (!uses("clicks") || !event.isPrimary) return;
    // A drag goes on when it leaves the canvas.
    screen.setPointerCapture(event.pointerId);
    controls.press("mouse", {
      kind: "press",
      ...placeOf(event),
      amount: event.button,
    });
  });
  screen.addEventListener("pointermove", (event) => {
    if (uses("follows") && event.isPrimary)
      controls.send({ kind: "move", ...placeOf(event), amount: 0 });
  });
  screen.addEventListener("pointerup", (event) => {
    if (event.isPrimary) controls.release("mouse", placeOf(event));
  });
  screen.addEventListener("pointercancel", () => controls.release("mouse"));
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
      if (!uses("wheel") || event.ctrlKey) return;
      event.preventDefault();
      controls.send({
        kind: "wheel",
        ...placeOf(event),
        amount: whole(event.deltaY),
      });
    },
    { passive: false },
  );
}

/** A whole number that a link can hold, and never -0. */
function whole(number: number): number {
  return Math.max(-FURTHEST, Math.min(Math.round(number), FURTHEST)) || 0;
}
