import {
  controlOf,
  noteHeld,
  type Input,
  type KeyInput,
  type KeyNames,
  type MouseInput,
} from "../../recording/input";
import type { Instance } from "./private-parts";
import { fix } from "../window/environment";

const MOUSE_EVENTS = {
  move: ["mousemove"],
  press: ["mousedown"],
  release: ["mouseup", "click"],
  double: ["dblclick"],
  wheel: ["wheel"],
  click: ["mousedown", "mouseup", "click"],
};

type KeyEvents = KeyNames & { shiftKey: boolean; down: Event[]; up: Event[] };

// Kept for each key: making events is slow, and a replay sends thousands.
const keptEvents = new Map<string, KeyEvents>();

/** Hands the log's input to a sketch, as the events that a browser would send. */
export class InputDispatcher {
  private readonly held = new Map<string, Input>();

  constructor(
    private readonly p: Instance,
    private readonly isVersion1: boolean,
  ) {
    // A place on the canvas is then the same number, however large it is shown.
    fix(p.canvas ?? {}, {
      getBoundingClientRect: () => new DOMRect(0, 0, p.width, p.height),
      scrollWidth: 0,
      scrollHeight: 0,
    });
  }

  /** With onlyToP5, listeners that the sketch added itself hear nothing. */
  send(input: Input, onlyToP5: boolean): void {
    if (input.kind === "up" && !this.held.has(controlOf(input))) return;
    noteHeld(this.held, input);
    const events = "key" in input ? this.keyEvents(input) : mouseEvents(input);
    if (input.kind === "press") this.land(input, events[0]);
    for (const event of events) {
      if (!onlyToP5) this.p.canvas?.dispatchEvent(event);
      Reflect.get(this.p, `_on${event.type}`).call(this.p, event);
    }
    if (this.isVersion1 && input.kind === "up") this.keepKeysAsVersion1(input);
  }

  /** A finger comes down without moving there, so pmouseX must not lag behind. */
  private land({ x, y }: MouseInput, event: Event): void {
    if (x === this.p.mouseX && y === this.p.mouseY) return;
    this.p._updateNextMouseCoords(event);
    this.p._updateMouseCoords();
  }

  private keyEvents(input: KeyInput): Event[] {
    const shiftKey = this.held.has("ShiftLeft") || this.held.has("ShiftRight");
    let kept = keptEvents.get(input.key);
    if (
      kept?.code !== input.code ||
      kept.keyCode !== input.keyCode ||
      kept.shiftKey !== shiftKey
    )
      keptEvents.set(input.key, (kept = eventsOfKey(input, shiftKey)));
    return kept[input.kind];
  }

  /** p5 says that no key is pressed once any one is let go. Version 1 did not. */
  private keepKeysAsVersion1({ key, keyCode }: KeyInput): void {
    Object.assign(this.p, { key, keyCode, keyIsPressed: this.held.size > 0 });
  }
}

function eventsOfKey(
  { key, code, keyCode }: KeyNames,
  shiftKey: boolean,
): KeyEvents {
  function make(type: string, charCode = 0): Event {
    const which = charCode || keyCode;
    const event = new KeyboardEvent(type, {
      key,
      code,
      shiftKey,
      bubbles: true,
    });
    fix(event, { type, key, repeat: false, metaKey: false });
    fix(event, { keyCode: which, which, charCode });
    return event;
  }
  const down = [make("keydown")];
  if (key === "Enter") down.push(make("keypress", 13));
  else if (key.length === 1) down.push(make("keypress", key.charCodeAt(0)));
  return { key, code, keyCode, shiftKey, down, up: [make("keyup")] };
}

function mouseEvents({ kind, x, y, amount }: MouseInput): Event[] {
  const place = { clientX: x, clientY: y, bubbles: true };
  if (kind === "wheel")
    return [new WheelEvent("wheel", { ...place, deltaY: amount })];
  return MOUSE_EVENTS[kind]
    .filter((type) => type !== "click" || amount === 0)
    .map((type) => new MouseEvent(type, { ...place, button: amount }));
}
