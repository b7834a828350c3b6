// Every use of the parts of p5 1.x that it does not document. Check each of
// these when p5 is upgraded.
import type p5 from "p5";

export type Method = (this: Instance, ...values: unknown[]) => unknown;

export interface Instance extends p5 {
  canvas?: HTMLCanvasElement;
}

interface Private {
  _isGlobal: boolean;
  _renderer: object;
  _loop: boolean;
  _targetFrameRate: number;
  _frameRate: number;
  _pixelDensity: number;
  _gaussian_previous: boolean;
  /** The events that p5 will listen for on the window. */
  _events: object;
  _start(): void;
  _setProperty(name: string, value: unknown): void;
  _updateNextMouseCoords(event: Event): void;
  _updateMouseCoords(): void;
}

type Library = typeof p5 & { instance: Instance; Graphics: typeof p5.Element };

const inside = (p: Instance): Private => p as Instance & Private;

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

/** The name of each function that a sketch can call. */
export function publicFunctions(): string[] {
  return Object.entries(library().prototype)
    .filter(([name, it]) => typeof it === "function" && /^[a-z]/.test(name))
    .map(([name]) => name);
}

/** Whether this picture is the sketch's own canvas. */
export function isCanvasOf(p: Instance, picture: unknown): boolean {
  return (
    picture === inside(p)._renderer || picture === p || picture === p.canvas
  );
}

/** A list of names, written with spaces between them. */
export function words(text: string): string[] {
  return text.trim().split(/\s+/);
}

/** Takes each new p5's loop and listeners away, before it can start them. */
export function onNewInstance(listener: (p: Instance) => void): void {
  register("init", (p) => {
    inside(p)._events = {};
    // Files are there at once, so preload has nothing to wait for.
    for (const name of ["_draw", "_incrementPreload", "_decrementPreload"])
      setVariable(p, name, () => {});
    listener(p);
  });
}

export function beforeSetup(act: (p: Instance) => void): void {
  register("beforeSetup", act);
}

function register(when: string, act: (p: Instance) => void): void {
  const { prototype } = library();
  function hook(this: Instance): void {
    // In global mode, p5 calls this on the window.
    act(inside(this)._isGlobal ? library().instance : this);
  }
  Reflect.get(prototype, "registerMethod").call(prototype, when, hook);
}

const realLoaders = new Map<string, Method>();

/** Call before loadImage and loadFont are intercepted. */
export function keepRealLoaders(): void {
  for (const name of ["loadImage", "loadFont"])
    realLoaders.set(name, Reflect.get(library().prototype, name));
}

/** Uses p5's own loader, with no sketch. */
export function loadWithP5(name: string, address: string): Promise<object> {
  const nobody = { _decrementPreload() {} } as unknown as Instance;
  return new Promise((resolve, reject) =>
    realLoaders.get(name)?.call(nobody, address, resolve, reject),
  );
}

/** Makes preload wait for this loader, until it calls finishLoading. */
export function addPreloader(name: string): void {
  const { prototype } = library();
  Reflect.get(prototype, "registerPreloadMethod").call(
    prototype,
    name,
    prototype,
  );
}

export function finishLoading(p: Instance): void {
  Reflect.get(p, "_decrementPreload").call(p);
}

/** p5 calls this listener when loadImage, loadFont or the like fails. */
export function onMissingFile(listener: (address: string) => void): void {
  const report = (_: number, address: string): void => listener(address);
  Reflect.set(library(), "_friendlyFileLoadError", report);
}

export function reportMissingFile(path: string): void {
  Reflect.get(library(), "_friendlyFileLoadError")(0, path);
}

/** A GIF's frames, and how far it has played. */
export interface Animation {
  frames: object[];
}

export function animationOf(image: object): Animation | undefined {
  return Reflect.get(image, "gifProperties") ?? undefined;
}

/** Gives it a copy, because resize, mask and delay change the frames. */
export function setAnimation(image: object, animation: Animation): void {
  const frames = animation.frames.map((frame) => ({ ...frame }));
  Reflect.set(image, "gifProperties", { ...animation, frames });
}

/** The fields of a p5.Font that are of no use until it has loaded. */
export const FONT_USES = ["textBounds", "textToPoints", "_renderPath"];

/** Whether the sketch has given it mousePressed, mouseOver, touchEnded or the like. */
export function hearsPointer(element: p5.Element): boolean {
  return Object.entries(Reflect.get(element, "_events")).some(
    ([type, listener]) => listener && /mouse|click|touch|wheel/.test(type),
  );
}

/** Where p5 looks for setup, draw and the other handlers. */
export function ownerOfHandlers(p: Instance): object {
  return inside(p)._isGlobal ? window : p;
}

export function callPreloadAndSetup(p: Instance): void {
  inside(p)._start();
}

/** Sets a value on the instance and, in global mode, on the window too. */
export function setVariable(p: Instance, name: string, value: unknown): void {
  inside(p)._setProperty(name, value);
}

/** Hands p5 an event, as its own listener on the window would. */
export function sendEvent(p: Instance, event: Event): void {
  Reflect.get(p, `_on${event.type}`).call(p, event);
}

export function moveMouseTo(p: Instance, event: Event): void {
  inside(p)._updateNextMouseCoords(event);
}

/** Makes pmouseX and its kind what mouseX and its kind are now. */
export function rememberMouse(p: Instance): void {
  inside(p)._updateMouseCoords();
}

export function isLooping(p: Instance): boolean {
  return inside(p)._loop;
}

export function wantedFrameRate(p: Instance): number {
  return inside(p)._targetFrameRate;
}

/** Sets what frameRate() and deltaTime tell the sketch. */
export function setMeasuredFrameRate(p: Instance, rate: number): void {
  inside(p)._frameRate = rate;
  setVariable(p, "deltaTime", 1000 / rate);
}

/** randomGaussian makes two numbers at a time, and keeps the second. */
export function forgetSpareGaussian(p: Instance): void {
  inside(p)._gaussian_previous = false;
}

export function densityOf(p: Instance): number {
  return inside(p)._pixelDensity;
}

/** For the canvas that is made next. */
export function setDensity(p: Instance, density: number): void {
  setVariable(p, "_pixelDensity", density);
}

/** What createGraphics gives has the functions of a p5, but is none. */
export function isBuffer(p: Instance): boolean {
  return p instanceof library().Graphics;
}

/** From 0 to 255, in any colorMode. */
export function alphaOf(color: p5.Color): number {
  return Reflect.get(color, "levels")[3];
}
