// Everything that the gallery replaces on a p5 instance is in this file.
import type p5 from "p5";
import type { Random } from "../../lib/random";
import type { Card, Hooks, Overlay } from "../../sketches/types";
import type { Input } from "./plan";

// p5 comes from a script of its own in the page, so that it stays replaceable.
const P5 = (window as unknown as { p5: typeof p5 }).p5;

const KEY_CODES: Record<string, number> = {
  Backspace: 8,
  Enter: 13,
  Shift: 16,
  Escape: 27,
  ArrowLeft: 37,
  ArrowUp: 38,
  ArrowRight: 39,
  ArrowDown: 40,
};

/** A sketch on a real p5 instance, with its loop, input and chance cut off. */
export class Seam {
  readonly hooks: Hooks;
  readonly canvas: HTMLCanvasElement;
  /** The keys that the sketch believes to be down. */
  readonly keysDown = new Set<string>();
  private readonly codesDown = new Set<number>();
  private readonly p: p5;

  /** p5 runs setup at once only in a page that has loaded: wait for that. */
  constructor(
    card: Card,
    settings: object,
    parent: HTMLElement,
    private random: Random,
  ) {
    let hooks!: Hooks;
    let failure: { error: unknown } | undefined;

    this.p = new P5((p: p5) => {
      this.takeOver(p);
      hooks = card.sketch(p, settings);
      checkSketch(p, hooks);
      p.draw = () => {};
      const setup = p.setup;
      p.setup = () => {
        // p5 cannot be removed if its constructor throws, so throw afterwards.
        try {
          setup();
        } catch (error) {
          failure = { error };
        }
        p.noLoop();
      };
    }, parent);

    if (failure) {
      this.p.remove();
      throw failure.error;
    }
    this.hooks = hooks;
    this.canvas = (this.p.drawingContext as CanvasRenderingContext2D).canvas;
  }

  get size(): { width: number; height: number } {
    return { width: this.p.width, height: this.p.height };
  }

  get takesClicks(): boolean {
    return Object.hasOwn(this.p, "mousePressed");
  }

  /** Goes back to the very start, with every key up and with this chance. */
  restart(random: Random): void {
    this.random = random;
    this.keysDown.clear();
    this.codesDown.clear();
    Object.assign(this.p, {
      key: "",
      keyCode: 0,
      keyIsPressed: false,
      mouseX: 0,
      mouseY: 0,
    });
    this.hooks.restart();
  }

  /** Hands an input to the sketch, as p5 would have. */
  send(input: Input): void {
    if (input.kind === "click") {
      Object.assign(this.p, { mouseX: input.x, mouseY: input.y });
      this.p.mousePressed?.(new MouseEvent("mousedown"));
      return;
    }

    const { p, keysDown, codesDown } = this;
    const { key } = input;
    const { keyCode, down, up } = eventsOf(key);
    if (input.kind === "down") {
      keysDown.add(key);
      codesDown.add(keyCode);
    } else {
      keysDown.delete(key);
      codesDown.delete(keyCode);
    }
    p.key = key;
    p.keyCode = keyCode;
    p.keyIsPressed = keysDown.size > 0;
    if (input.kind === "down") p.keyPressed?.(down);
    else p.keyReleased?.(up);
  }

  draw(overlay?: Overlay): void {
    // Drawing must not use up the run's chance, or a replay would differ.
    const { p, random } = this;
    this.random = Math.random;
    p.resetMatrix();
    this.hooks.display();
    if (overlay) {
      p.push();
      overlay.draw(p, this.hooks.variables());
      p.pop();
    }
    this.random = random;
  }

  /** Gives the canvas a pixel for each one on the screen. True if it changed. */
  sharpen(): boolean {
    const needed = (this.canvas.clientWidth * devicePixelRatio) / this.p.width;
    const density = Math.max(1, Math.ceil(needed * 16) / 16);
    if (density === this.p.pixelDensity()) return false;
    this.p.pixelDensity(density);
    return true;
  }

  remove(): void {
    this.p.remove();
  }

  private takeOver(p: p5): void {
    Object.assign(p, {
      // p5 listens on window for each event named here, and has no public way
      // to say no. With none, the sketch hears only what send gives it.
      _events: {},
      // The gallery's status describes the game, and a cover is on no page.
      describe: (): void => {},
      // p5 would add the buffer's hidden canvas to the page.
      createGraphics: (width: number, height: number): p5.Graphics =>
        P5.prototype.createGraphics.call(
          p,
          width,
          height,
          document.createElement("canvas"),
        ),
      keyIsDown: (code: number): boolean => this.codesDown.has(code),
      random: (first?: number | unknown[], second?: number): unknown =>
        inRandomForm(this.random(), first, second),
    });
  }
}

interface KeyEvents {
  keyCode: number;
  down: KeyboardEvent;
  up: KeyboardEvent;
}

// Made once for each key: making events is slow, and a replay sends thousands.
const keyEvents = new Map<string, KeyEvents>();

function eventsOf(key: string): KeyEvents {
  let events = keyEvents.get(key);
  if (!events) {
    const keyCode = KEY_CODES[key] ?? key.toUpperCase().charCodeAt(0);
    const down = new KeyboardEvent("keydown", { key, keyCode });
    const up = new KeyboardEvent("keyup", { key, keyCode });
    events = { keyCode, down, up };
    keyEvents.set(key, events);
  }
  return events;
}

/** A number from 0 to 1, as p.random(), (max), (min, max) or (array) gives it. */
function inRandomForm(
  n: number,
  first?: number | unknown[],
  second?: number,
): unknown {
  if (first === undefined) return n;
  if (Array.isArray(first)) return first[Math.floor(n * first.length)];
  if (second === undefined) return n * first;
  return Math.min(first, second) + n * Math.abs(second - first);
}

function checkSketch(p: p5, hooks: Partial<Hooks> | undefined): void {
  for (const name of ["restart", "display", "variables"] as const) {
    if (typeof hooks?.[name] !== "function") {
      throw new Error(`The sketch does not return its ${name} function.`);
    }
  }
  if (Object.hasOwn(p, "preload")) {
    throw new Error(
      "The gallery loads no files, so a sketch cannot have preload.",
    );
  }
}
