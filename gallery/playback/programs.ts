// Our own games are compiled when the page is built, so that they start sooner.
import type { Code } from "../compile/files";
import { compile, type Program } from "../compile/program";

const built = new WeakMap<Code, Program>();

/** It holds for this very object. An edit makes another. */
export function rememberProgram(code: Code, program: Program): void {
  built.set(code, program);
}

/** Throws a CodeError. */
export function programOf(code: Code, traces = false): Program {
  return (!traces && built.get(code)) || compile(code, traces);
}
