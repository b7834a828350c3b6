// A script's var and function are fields of the window, as on any page. The code
// runs inside a function, so that it can start afresh, and each field leads there.
import type { Problem } from "../../../analysis/files";
import { HANDLERS } from "../../../analysis/names";
import type { TopName } from "../../../analysis/top-names";
import { library } from "../../private-parts";
import type { GlobalVariable } from "../sketch/probe";
import { isBrowsersOwn } from "./environment";

/** The browser's own fields are left alone, because the sandbox's code needs them too. */
export function defineGlobals(variables: GlobalVariable[]): void {
  for (const [name, get, set] of variables) {
    if (isBrowsersOwn(name)) continue;
    Object.defineProperty(window, name, {
      get,
      set,
      configurable: true,
      enumerable: true,
    });
  }
}

/** A warning for each name that a page, or p5, has its own use for. */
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
    "This may break the sketch, here or in a Download. Give yours another name.";
  const field = Object.getOwnPropertyDescriptor(window, name);
  if (isBrowsersOwn(name) && (isVar || field?.configurable === false))
    return `The browser already uses the name “${name}”. ${advice}`;
  if (isGlobalMode && isVar && Object.hasOwn(library().prototype, name))
    return `p5 already uses the name “${name}”. ${advice}`;
  if (!isVar && HANDLERS.includes(name) && !top.isInModule)
    return `In a Download or on any other page, p5 will not find this ${name}. Write it as function ${name}().`;
  return undefined;
}
