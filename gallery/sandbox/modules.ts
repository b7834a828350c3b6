import type { Program } from "../compile/program.ts";

type Exports = Record<string, unknown>;
type Body = (
  probe: object,
  require: (name: string) => unknown,
  exports: Exports,
) => void;

// The browser keeps what it learned of a function, so a second run is quicker.
const bodies = new WeakMap<object, Body>();

/** A program's files, each run afresh when it is first asked for. */
export class Modules {
  private readonly loaded = new Map<string, Exports>();

  constructor(
    private readonly program: Program,
    private readonly probe: object,
    private readonly p5: unknown,
  ) {}

  load(path: string): Exports {
    let exports = this.loaded.get(path);
    if (exports) return exports;
    this.loaded.set(path, (exports = {}));

    const script = this.program.scripts[path];
    const body =
      bodies.get(script) ??
      (new Function("$probe", "require", "exports", script.body) as Body);
    bodies.set(script, body);
    body(this.probe, (name) => this.require(script.imports[name]), exports);
    return exports;
  }

  /** What a file exports, if the program has run it. */
  exportsOf(path: string): Exports {
    return this.loaded.get(path) ?? {};
  }

  private require(path: string | undefined): unknown {
    return path === undefined ? this.p5 : this.load(path);
  }
}
