// The parts of p5 1.x that the sandbox needs and @types/p5 does not describe.
import type p5 from "p5";

export type Method = (this: Instance, ...values: unknown[]) => unknown;

export interface Instance extends p5 {
  canvas?: HTMLCanvasElement;
  _isGlobal: boolean;
  _loop: boolean;
  _targetFrameRate: number;
  _frameRate: number;
  _pixelDensity: number;
  _gaussian_previous: boolean;
  /** The events that p5 will listen for on the window. */
  _events: object;
  _start(): void;
  /** Sets a value on the instance and, in global mode, on the window too. */
  _setProperty(name: string, value: unknown): void;
  _updateNextMouseCoords(event: Event): void;
  _updateMouseCoords(): void;
}

type Library = typeof p5 & { instance: Instance; Graphics: typeof p5.Element };

/** p5 comes from a script of its own in the page, so that it stays replaceable. */
export function library(): Library {
  return Reflect.get(window, "p5");
}

/** Puts a function of ours in front of each of these functions of p5. */
export function intercept(
  names: string[],
  wrap: (real: Method, name: string) => Method,
): void {
  const methods = library().prototype as unknown as Record<string, Method>;
  for (const name of names) methods[name] = wrap(methods[name], name);
}

/** A list of names, written with spaces between them. */
export function words(text: string): string[] {
  return text.trim().split(/\s+/);
}
