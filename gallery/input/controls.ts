import type { Key } from "../../sketches/types";
import { controlOf, releaseOf, type Input } from "../store/input";
import { findKey, plainKey } from "./key-names";

/** With isQuiet, a key counts only for as long as it is held. */
type Send = (input: Input, isQuiet?: boolean) => void;

/**
 * The one path for all input. Each thing that can hold a key (a key on the
 * keyboard, a finger, a latch) is a holder, so that two never undo each other.
 */
export class Controls {
  private readonly holders = new Map<string, Input>();

  constructor(
    readonly send: Send,
    private readonly keys: () => Key[],
  ) {}

  isDown(press: Input): boolean {
    const control = controlOf(press);
    return [...this.holders.values()].some((it) => controlOf(it) === control);
  }

  has(holder: string): boolean {
    return this.holders.has(holder);
  }

  press(holder: string, press: Input): void {
    // A key such as R is a fresh start, so no latch outlasts it.
    const listed = "key" in press && findKey(this.keys(), plainKey(press.key));
    if (listed && !listed.hold) this.unlatchAll();
    this.release(holder);
    this.holders.set(holder, press);
    this.send(press, isLatch(holder));
  }

  /** Lets go of what this holder pressed. A mouse may have moved since. */
  release(holder: string, place?: { x: number; y: number }): void {
    const press = this.holders.get(holder);
    if (!press) return;
    this.holders.delete(holder);
    if (!this.isDown(press))
      this.send({ ...releaseOf(press), ...place }, isLatch(holder));
  }

  /** Holds a key until it is latched again. */
  toggleLatch(press: Input): void {
    const holder = `latch ${controlOf(press)}`;
    if (this.has(holder)) this.release(holder);
    else this.press(holder, press);
  }

  unlatchAll(): void {
    for (const holder of this.holders.keys()) {
      if (isLatch(holder)) this.release(holder);
    }
  }

  /** Lets go of all but the latches, when a key's release may never arrive. */
  releaseAll(): void {
    for (const holder of this.holders.keys()) {
      if (!isLatch(holder)) this.release(holder);
    }
  }
}

function isLatch(holder: string): boolean {
  return holder.startsWith("latch ");
}
