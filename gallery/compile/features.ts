// What a sketch does that the gallery must know before it runs.
import type { AnyNode } from "acorn";
import { functionName, isFunction, nameIn } from "./names.ts";

export interface Features {
  /** It answers clicks. */
  clicks: boolean;
  /** It needs to know where the mouse is between clicks, too. */
  follows: boolean;
  wheel: boolean;
  readsClock: boolean;
  /** It paints on the canvas without p5, where painting cannot be skipped. */
  paintsDirectly: boolean;
  /** It asks the canvas for its size, which must then not follow the screen. */
  measuresCanvas: boolean;
  /** It has code that goes on after a promise. */
  awaits: boolean;
}

const CLICK_HANDLER =
  /^(mouse(Pressed|Released|Clicked)|doubleClicked|touch(Started|Ended))$/;
const MOUSE =
  /^((p|win|pwin)?[mM]ouse[XY]|moved[XY]|mouse(IsPressed|Button|Moved|Dragged)|touchMoved|(on)?(mouse(down|up|move)|click))$/;
const CLOCK =
  /^(millis|frameCount|deltaTime|Date|performance|second|setTimeout|setInterval)$/;

export function noFeatures(): Features {
  return {
    clicks: false,
    follows: false,
    wheel: false,
    readsClock: false,
    paintsDirectly: false,
    measuresCanvas: false,
    awaits: false,
  };
}

/** Adds what one node shows. The path leads from the top of its file to it. */
export function noteFeatures(features: Features, path: AnyNode[]): void {
  const node = path[path.length - 1];
  if (isFunction(node) && node.async) features.awaits = true;
  const name = node.type === "Literal" ? String(node.value) : nameIn(node);
  if (!name) return;

  if (CLICK_HANDLER.test(name)) features.clicks = true;
  if (MOUSE.test(name)) {
    features.clicks = true;
    if (!isInClickHandler(path)) features.follows = true;
  }
  if (name === "mouseWheel") features.wheel = true;
  if (node.type === "Literal") return;
  if (CLOCK.test(name)) features.readsClock = true;
  if (/^(drawingContext|getContext)$/.test(name))
    features.paintsDirectly = true;
  if (node.type === "MemberExpression" && /^(width|height)$/.test(name))
    features.measuresCanvas ||= /^(canvas|elt)$/.test(
      nameIn(node.object) ?? "",
    );
  if (/^(Promise|queueMicrotask)$/.test(name)) features.awaits = true;
}

function isInClickHandler(path: AnyNode[]): boolean {
  return path.some(
    (node, depth) =>
      isFunction(node) &&
      CLICK_HANDLER.test(functionName(node, path[depth - 1]) ?? ""),
  );
}
