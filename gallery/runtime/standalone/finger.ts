// As in the gallery, a finger acts as the mouse from the moment it lands: always on a sketch's
// button, and on its canvas unless the sketch tells the two apart. p5 alone hears only a tap.
import { hoverOver, isControl } from "../elements";
import { sendMouseEvents } from "../events";
import { settings } from "./settings";

const MOUSE_EVENTS: Record<string, string[]> = {
  touchstart: ["mousemove", "mousedown"],
  touchmove: ["mousemove"],
  touchend: ["mouseup", "click"],
  touchcancel: ["mouseup"],
};

/** The first finger on each element. Others on it are left out. */
const fingers = new Map<Element, number>();

export function useFingerAsMouse(): void {
  // These come after an element's own listeners, and before p5's on the window.
  for (const type of Object.keys(MOUSE_EVENTS) as "touchstart"[])
    document.addEventListener(type, onTouch, { passive: false });
}

function onTouch(event: TouchEvent): void {
  const { target, type, changedTouches } = event;
  if (!(target instanceof Element) || !takesFingerAsMouse(target)) return;
  event.stopPropagation();
  if (target.matches("input")) return; // only the browser can move a slider
  event.preventDefault();
  const own = [...changedTouches].filter((it) => it.target === target);
  if (type === "touchstart" && !fingers.has(target))
    fingers.set(target, own[0].identifier);
  const touch = own.find((it) => it.identifier === fingers.get(target));
  if (!touch) return;
  if (MOUSE_EVENTS[type].includes("mouseup")) fingers.delete(target);
  hoverOver(target);
  sendMouseEvents(target, MOUSE_EVENTS[type], touch);
}

function takesFingerAsMouse(target: Element | null): boolean {
  if (target instanceof HTMLCanvasElement) return !settings.features.touches;
  return (
    !!target && (isControl(target) || takesFingerAsMouse(target.parentElement))
  );
}
