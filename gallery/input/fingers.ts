import type { Controls } from "./controls";

/** A finger that moves further than this, in the page's pixels, has not tapped. */
const TAP_PX = 15;

type Point = { x: number; y: number };

/** Each finger on the canvas, for a sketch that tells them from the mouse. */
export class Fingers {
  /** By the browser's id. Each has the least number that was free, which packs small. */
  private readonly fingers = new Map<
    number,
    { number: number; place: Point }
  >();
  /** Where the only finger came down, for as long as it may still be a tap. */
  private tap: Point | undefined;

  constructor(
    private readonly controls: Controls,
    private readonly placeOf: (event: MouseEvent) => Point,
  ) {}

  down(event: PointerEvent): void {
    const taken = [...this.fingers.values()].map(({ number }) => number);
    let number = 0;
    while (taken.includes(number)) number++;
    const place = this.placeOf(event);
    this.tap = taken.length === 0 ? { x: event.x, y: event.y } : undefined;
    this.fingers.set(event.pointerId, { number, place });
    this.controls.press(`finger ${number}`, {
      kind: "touch",
      ...place,
      amount: number,
    });
  }

  move(event: PointerEvent): void {
    const finger = this.fingers.get(event.pointerId);
    if (!finger) return;
    const { tap } = this;
    if (tap && Math.hypot(event.x - tap.x, event.y - tap.y) > TAP_PX)
      this.tap = undefined;
    finger.place = this.placeOf(event);
    this.controls.send({
      kind: "slide",
      ...finger.place,
      amount: finger.number,
    });
  }

  /** False if it is none of these fingers. As in a browser, a click follows a tap. */
  lift({ pointerId }: PointerEvent, mayBeTap: boolean): boolean {
    const finger = this.fingers.get(pointerId);
    if (!finger) return false;
    this.fingers.delete(pointerId);
    this.controls.release(`finger ${finger.number}`, finger.place);
    if (mayBeTap && this.tap)
      this.controls.send({ kind: "click", ...finger.place, amount: 0 });
    return true;
  }
}
