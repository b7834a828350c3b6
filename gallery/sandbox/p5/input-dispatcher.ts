import {
  type Input,
  type KeyInput,
  type KeyNames,
  type MouseInput,
} from "../../recording/input";
import {
  moveMouseTo,
  rememberMouse,
  sendEvent,
  type Instance,
} from "./private-parts";
import { fix } from "../window/environment";

const SHIFT = 16;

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
  constructor(private readonly p: Instance) {
    // A place on the canvas is then the same number, however large it is shown.
    fix(p.canvas ?? {}, {
      getBoundingClientRect: () => new DOMRect(0, 0, p.width, p.height),
      scrollWidth: 0,
      scrollHeight: 0,
    });
  }

  /** With onlyToP5, listeners that the sketch added itself hear nothing. */
  send(input: Input, onlyToP5: boolean): void {
    const events = "key" in input ? this.keyEvents(input) : mouseEvents(input);
    if (input.kind === "press") this.land(input, events[0]);
    for (const event of events) {
      if (!onlyToP5) this.p.canvas?.dispatchEvent(event);
      sendEvent(this.p, event);
    }
  }

  /** A finger comes down without moving there, so pmouseX must not lag behind. */
  private land({ x, y }: MouseInput, event: Event): void {
    if (x === this.p.mouseX && y === this.p.mouseY) return;
    moveMouseTo(this.p, event);
    rememberMouse(this.p);
  }

  private keyEvents(input: KeyInput): Event[] {
    const shiftKey =
      input.keyCode === SHIFT ? input.kind === "down" : this.p.keyIsDown(SHIFT);
    let kept = keptEvents.get(input.key);
    if (
      kept?.code !== input.code ||
      kept.keyCode !== input.keyCode ||
      kept.shiftKey !== shiftKey
    )
      keptEvents.set(input.key, (kept = eventsOfKey(input, shiftKey)));
    return kept[input.kind];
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
