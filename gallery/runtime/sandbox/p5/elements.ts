// A sketch's buttons, sliders and words. They are real, and stay in the frame.
// The page lays a control of its own over each, and logs what is done to it.
import type p5 from "p5";
import {
  boxAround,
  boxOf,
  ELEMENT_MAKERS,
  isInSight,
  type Box,
} from "../../page-box";
import { SLIDER_PARTS, type PointerInput } from "../../../store/input";
import type { Control, Page } from "../messages";
import { cutTo } from "../values";
import { hearsMouse, intercept, library } from "../../private-parts";

const MOST_CONTROLS = 200;

export function interceptElements(): void {
  intercept(
    ELEMENT_MAKERS,
    (real) =>
      function (...values) {
        const made = real.apply(this, values) as p5.Element;
        Elements.current.add(made);
        return made;
      },
  );

  // Many sketches move their canvas into a part of their own page, which is not here.
  const { prototype } = library().Element;
  const { parent } = prototype;
  prototype.parent = function (this: p5.Element, ...values: unknown[]) {
    const isInOurs =
      !(this.elt instanceof HTMLCanvasElement) &&
      values[0] instanceof library().Element;
    return isInOurs ? Reflect.apply(parent, this, values) : this;
  };
}

/** Those of one run. The log names each by the order in which it was made. */
export class Elements {
  /** Those of the sketch that is running. */
  static current: Elements;
  private readonly all = new Map<number, p5.Element>();
  private count = 0;
  private hasSlid = false;

  add(element: p5.Element): void {
    this.all.set(this.count++, element);
  }

  send({ kind, amount: index, x }: PointerInput): void {
    const target: HTMLInputElement | undefined = this.all.get(index)?.elt;
    if (!target?.isConnected || target.disabled) return;
    const send = (type: string): void =>
      void target.dispatchEvent(new MouseEvent(type, { bubbles: true }));
    if (kind === "push") return send("mousedown");
    if (kind === "set") {
      const { min, max } = rangeOf(target);
      target.value = String(min + ((max - min) * x) / SLIDER_PARTS);
      this.hasSlid = true;
      return send("input");
    }
    send("mouseup");
    if (this.hasSlid) send("change");
    this.hasSlid = false;
    send("click");
  }

  /** Puts them on show, and says where they are. With none, the canvas is the whole page. */
  show(canvas: HTMLCanvasElement | undefined): Page | undefined {
    for (const [index, { elt }] of this.all)
      if (!elt.isConnected) this.all.delete(index);
    const hasAny = this.all.size > 0;
    if (hasAny !== hasElements)
      document.documentElement.classList.toggle(
        "has-elements",
        (hasElements = hasAny),
      );
    if (!hasAny || !canvas) return undefined;

    // The sketch is told that its canvas is at the corner, so ask the browser.
    const canvasBox = plain(
      Element.prototype.getBoundingClientRect.call(canvas),
    );
    const shown = [...this.all]
      .map(([index, element]) => ({
        index,
        element,
        box: plain(boxOf(element.elt)),
      }))
      .filter(({ box }) => isInSight(box, canvasBox));
    for (const { elt } of this.all.values())
      elt.toggleAttribute("data-shown", true);
    const controls = shown.filter(({ element }) => isControl(element));
    const words = shown
      .filter((it) => !controls.includes(it))
      .map(({ element }) => element.elt.textContent);
    return {
      box: boxAround(
        canvasBox,
        shown.map(({ box }) => box),
      ),
      canvas: canvasBox,
      words: cutTo(words.join(" "), 1000),
      controls: controls
        .slice(-MOST_CONTROLS)
        .map(({ index, element: { elt }, box }): Control => ({
          index,
          box,
          label: cutTo(elt.getAttribute("aria-label") ?? elt.textContent, 100),
          range: elt.type === "range" ? rangeOf(elt) : undefined,
        })),
    };
  }
}

let hasElements = false;

function isControl(element: p5.Element): boolean {
  const { elt } = element;
  return !elt.disabled && (elt.matches("button, input") || hearsMouse(element));
}

function rangeOf(slider: HTMLInputElement): NonNullable<Control["range"]> {
  const read = (text: string, usual: number): number =>
    Number.isFinite(parseFloat(text)) ? parseFloat(text) : usual;
  const { min, max, step, value } = slider;
  return {
    min: read(min, 0),
    max: read(max, 100),
    step: read(step, 1),
    value: read(value, 0),
  };
}

function plain({ x, y, width, height }: DOMRect): Box {
  return { x, y, width, height };
}
