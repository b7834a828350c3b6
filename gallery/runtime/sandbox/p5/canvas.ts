// The canvas on show, and how many pixels it has.
import { intercept, setDensity } from "../../private-parts";

export interface Size {
  width: number;
  height: number;
}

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

/** A pixel for each of the screen's, in sixteenths. */
function densityFor({ width, height }: Size): number {
  const needed = Math.min(room.width / width, room.height / height) || 1;
  return Math.max(1, Math.min(Math.ceil(needed * 16) / 16, MOST_DENSE));
}

/** A new density costs a replay, so a canvas may be a little finer than it needs. */
export function fitsRoom(size: Size, density: number): boolean {
  const share = densityFor(size) / density;
  return share <= 1 && share > 0.75;
}

/** While the density on show still fits, a replay keeps it, and so its pixels. */
function nextDensity(size: Size): number {
  const last = Math.round(((shown?.width ?? 0) / size.width) * 16) / 16;
  return fitsRoom(size, last) ? last : densityFor(size);
}

export function interceptCanvas(): void {
  intercept(
    ["createCanvas", "resizeCanvas"],
    (real) =>
      function (...values) {
        const size = { width: Number(values[0]), height: Number(values[1]) };
        if (isSharp()) setDensity(this, nextDensity(size));
        return real.apply(this, values);
      },
  );
}

/**
 * Empties the page for a new start, but for the canvas on show. That stays
 * until the next is ready, so that a replay never shows a blank.
 */
export function clearPage(removeSketch: () => void): void {
  const canvases = [...document.querySelectorAll("canvas")];
  removeSketch();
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
