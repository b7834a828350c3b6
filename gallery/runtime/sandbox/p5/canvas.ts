// The canvas on show, and how many pixels it has.
import { chooseDensity, densityFor, type Size } from "../../density";

const MOST_DENSE = 4;

let room: Size = { width: 0, height: 0 };
let isSharp: () => boolean = () => false;
let shown: HTMLCanvasElement | undefined;

export function setRoom(next: Size): void {
  room = next;
}

/** Says whether the canvas that is made next may follow the screen. */
export function sharpenIf(test: () => boolean): void {
  isSharp = test;
}

function bestDensity(size: Size): number {
  return Math.min(densityFor(size, room), MOST_DENSE);
}

/** A new density costs a replay, so a canvas may be a little finer than it needs. */
export function fitsRoom(size: Size, density: number): boolean {
  const share = bestDensity(size) / density;
  return share <= 1 && share > 0.75;
}

/** While the density on show still fits, a replay keeps it, and so its pixels. */
function nextDensity(size: Size): number {
  const last = Math.round(((shown?.width ?? 0) / size.width) * 16) / 16;
  return fitsRoom(size, last) ? last : bestDensity(size);
}

export function interceptCanvas(): void {
  chooseDensity((size) => (isSharp() ? nextDensity(size) : undefined));
}

/**
 * Empties the page for a new start, but for the canvas on show. That stays
 * until the next is ready, so that a replay never shows a blank.
 */
export function clearPage(removeSketch: () => void): void {
  const canvases = [...document.querySelectorAll("canvas")];
  removeSketch();
  document.fonts.clear();
  shown?.removeAttribute("id");
  document.body.replaceChildren(...(shown ? [shown] : []));
  canvases.filter((canvas) => canvas !== shown).forEach(discard);
}

export function showCanvas(canvas: HTMLCanvasElement | undefined): void {
  if (canvas === shown) return;
  if (shown) discard(shown);
  shown = canvas;
  canvas?.setAttribute("data-shown", "");
}

export function shownCanvas(): HTMLCanvasElement | undefined {
  return shown;
}

/** Frees a canvas's memory now: an iPad runs out before it collects garbage. */
function discard(canvas: HTMLCanvasElement): void {
  canvas.width = canvas.height = 0;
  canvas.remove();
}
