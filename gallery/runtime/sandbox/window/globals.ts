// A script's var and function are fields of the window, as on any page. The code
// runs inside a function, so that it can start afresh, and each field leads there.
import type { Problem } from "../../../analysis/files";
import { HANDLERS } from "../../../analysis/names";
import type { TopName } from "../../../analysis/top-names";
import { library } from "../../private-parts";
import type { GlobalVariable } from "../sketch/probe";
import { isBrowsersOwn } from "./environment";

/** p5 makes these on each instance. A sketch often keeps its canvas under one, to no harm. */
const ON_P5_INSTANCE = ["canvas", "drawingContext", "remove"];

/** A name that the window or p5 has already stays private to the sketch. */
export function defineGlobals(variables: GlobalVariable[]): void {
  for (const [name, get, set] of variables) {
    if (isBrowsersOwn(name) || isP5s(name) || ON_P5_INSTANCE.includes(name))
      continue;
    Object.defineProperty(window, name, {
      get,
      set,
      configurable: true,
      enumerable: true,
    });
  }
}

/** A warning for each name that works here, but would not on a page of its own. */
export function clashesOf(names: TopName[], isGlobalMode: boolean): Problem[] {
  return names.flatMap((it) => {
    const message = clashOf(it, isGlobalMode);
    return message
      ? { path: it.path, line: it.line, message, isError: false }
      : [];
  });
}

function clashOf(top: TopName, isGlobalMode: boolean): string | undefined {
  const { name, isVar } = top;
  const advice =
    "It works here, but may break in a Download or on any other page. Give yours another name.";
  const field = Object.getOwnPropertyDescriptor(window, name);
  if (isBrowsersOwn(name) && (isVar || field?.configurable === false))
    return `The browser already uses the name “${name}”. ${advice}`;
  if (isGlobalMode && isVar && isP5s(name))
    return `p5 already uses the name “${name}”. ${advice}`;
  if (!isVar && HANDLERS.includes(name) && !top.isInModule)
    return `In a Download or on any other page, p5 will not find this ${name}. Write it as function ${name}().`;
  return undefined;
}

function isP5s(name: string): boolean {
  return Object.hasOwn(library().prototype, name);
}
