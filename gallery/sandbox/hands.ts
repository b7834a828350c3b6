import {
  controlOf,
  noteHeld,
  type Input,
  type KeyInput,
  type MouseInput,
} from "../recording/input";
import type { Instance } from "./p5-inside";
import { fix } from "./world";

const MOUSE_EVENTS = {
  move: ["mousemove"],
  press: ["mousedown"],
  release: ["mouseup", "click"],
  double: ["dblclick"],
  wheel: ["wheel"],
  click: ["mousedown", "mouseup", "click"],
};

// Made once for each key: making events is slow, and a replay sends thousands.
const keyEvents = new Map<string, KeyboardEvent>();

/** Hands the log's input to a sketch, as the events that a browser would send. */
export class Hands {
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
    if (input.kind === "up") return [keyEvent("keyup", input, shiftKey)];
    const down = keyEvent("keydown", input, shiftKey);
    const isTyped = input.key.length === 1 || input.key === "Enter";
    return isTyped ? [down, keyEvent("keypress", input, shiftKey)] : [down];
  }

  /** p5 says that no key is pressed once any one is let go. Version 1 did not. */
  private keepKeysAsVersion1({ key, keyCode }: KeyInput): void {
    Object.assign(this.p, { key, keyCode, keyIsPressed: this.held.size > 0 });
  }
}

function keyEvent(
  type: string,
  { key, code, keyCode }: KeyInput,
  shiftKey: boolean,
): KeyboardEvent {
  const id = `${type} ${shiftKey} ${keyCode} ${code} ${key}`;
  let event = keyEvents.get(id);
  if (!event) {
    const typed = key === "Enter" ? 13 : key.charCodeAt(0);
    const charCode = type === "keypress" ? typed : 0;
    const which = charCode || keyCode;
    event = new KeyboardEvent(type, { key, code, shiftKey, bubbles: true });
    fix(event, { type, key, repeat: false, metaKey: false });
    fix(event, { keyCode: which, which, charCode });
    keyEvents.set(id, event);
  }
  return event;
}

function mouseEvents({ kind, x, y, amount }: MouseInput): Event[] {
  const place = { clientX: x, clientY: y, bubbles: true };
  if (kind === "wheel")
    return [new WheelEvent("wheel", { ...place, deltaY: amount })];
  return MOUSE_EVENTS[kind]
    .filter((type) => type !== "click" || amount === 0)
    .map((type) => new MouseEvent(type, { ...place, button: amount }));
}
