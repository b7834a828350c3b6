// What a sketch does that the gallery must know before it runs.
import type { AnyNode } from "acorn";
import { localsAt } from "./locals.ts";
import { functionName, isFunction, nameIn } from "./names.ts";

export interface Features {
  /** It answers clicks. */
  clicks: boolean;
  /** It needs to know where the mouse is between clicks, too. */
  follows: boolean;
  /** It has a handler for moves, and so must get each one, not only the last in a step. */
  hearsMoves: boolean;
  wheel: boolean;
  /** It tells fingers from the mouse. */
  touches: boolean;
  readsClock: boolean;
  /** It paints on the canvas without p5, where painting cannot be skipped. */
  paintsDirectly: boolean;
  /** It asks the canvas for its size, which must then not follow the screen. */
  measuresCanvas: boolean;
  /** It has code that goes on after a promise. */
  awaits: boolean;
  /** It looks for an element of its own web page, which is not here. */
  searchesPage: boolean;
  /** It asks for more time for a step. */
  isSlow: boolean;
  /** A variable that its draw or its display changes. */
  changedByDrawing?: string;
}

const CLICK_HANDLER =
  /^(mouse(Pressed|Released|Clicked)|doubleClicked|touch(Started|Ended))$/;
const MOUSE =
  /^((p|win|pwin)?[mM]ouse[XY]|moved[XY]|mouse(IsPressed|Button|Moved|Dragged|Over|Out)|touchMoved|touches|(on)?(mouse(down|up|move|over|out|enter|leave)|click|dblclick|touch(start|move|end)))$/;
const MOVE_HANDLER =
  /^(mouse(Moved|Dragged)|touchMoved|(on)?(mouse|touch)move)$/;
/** These depend on where the mouse was in the steps before. */
const MOVEMENT = /^(p(win)?[mM]ouse|moved)[XY]$/;
const TOUCH =
  /^(touches|touch(Started|Moved|Ended)|(on)?touch(start|move|end))$/;
const CLOCK =
  /^(millis|frameCount|deltaTime|Date|performance|second|setTimeout|setInterval)$/;

export function noFeatures(): Features {
  return {
    clicks: false,
    follows: false,
    hearsMoves: false,
    wheel: false,
    touches: false,
    readsClock: false,
    paintsDirectly: false,
    measuresCanvas: false,
    awaits: false,
    searchesPage: false,
    isSlow: false,
  };
}

/** A library's code is not read, so it may paint by itself, and may use the mouse. */
export function allowForLibrary(features: Features): void {
  features.paintsDirectly = features.clicks = features.follows = true;
}

/** Adds what one node shows. The path leads from the top of its file to it. */
export function noteFeatures(features: Features, path: AnyNode[]): void {
  const node = path[path.length - 1];
  if (isFunction(node) && node.async) features.awaits = true;
  features.changedByDrawing ??= changedByDrawing(path);
  const name = node.type === "Literal" ? String(node.value) : nameIn(node);
  if (!name) return;

  if (CLICK_HANDLER.test(name)) features.clicks = true;
  if (MOUSE.test(name)) {
    features.clicks = true;
    if (MOVEMENT.test(name) || !isInClickHandler(path)) features.follows = true;
  }
  if (MOVE_HANDLER.test(name)) features.hearsMoves = true;
  if (TOUCH.test(name)) features.touches = true;
  if (
    /^(mouseWheel|onwheel)$/.test(name) ||
    (node.type === "Literal" && name === "wheel")
  )
    features.wheel = true;
  if (node.type === "Literal") return;
  if (CLOCK.test(name)) features.readsClock = true;
  if (/^(drawingContext|getContext|toDataURL|toBlob)$/.test(name))
    features.paintsDirectly = true;
  if (node.type === "MemberExpression" && /^(width|height)$/.test(name))
    features.measuresCanvas ||= /^(canvas|elt)$/.test(
      nameIn(node.object) ?? "",
    );
  if (/^(Promise|queueMicrotask)$/.test(name)) features.awaits = true;
  if (/^(getElementById|querySelector)$/.test(name))
    features.searchesPage = true;
}

function isInClickHandler(path: AnyNode[]): boolean {
  return path.some(
    (node, depth) =>
      isFunction(node) &&
      CLICK_HANDLER.test(functionName(node, path[depth - 1]) ?? ""),
  );
}

/** The name that the last node changes, if it is in draw or display and is not local there. */
function changedByDrawing(path: AnyNode[]): string | undefined {
  const node = path[path.length - 1];
  let target: AnyNode | undefined;
  if (node.type === "UpdateExpression") target = node.argument;
  if (node.type === "AssignmentExpression") target = node.left;
  if (!target) return undefined;

  const depth = path.findLastIndex(isFunction);
  const owner = path[depth];
  const ownerName = isFunction(owner) && functionName(owner, path[depth - 1]);
  if (ownerName !== "draw" && ownerName !== "display") return undefined;
  const name = nameIn(target);
  while (target.type === "MemberExpression") target = target.object;
  const isLoopsOwn = path[path.length - 2].type === "ForStatement";
  return isLoopsOwn || localsAt(path).includes(nameIn(target) ?? "")
    ? undefined
    : name;
}
