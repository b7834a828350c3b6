import type { Watcher } from "./replay";
import type { Run } from "./run";
import { namedValues } from "./variables";
import { cutTo } from "./values";

const LONGEST_JSON = 100_000;

/** Notes some of the variables, as JSON, and the drawn text, after every step. */
export class Camera implements Watcher {
  readonly frames: [json: string, text: string][] = [];

  constructor(private readonly names: string[]) {}

  afterStep({ sketch, step }: Run): boolean {
    sketch.painter.readsMutedText = true;
    const json = JSON.stringify(
      Object.fromEntries(namedValues(sketch)),
      this.names,
    );
    if (json.length > LONGEST_JSON)
      throw new Error("The game's variables have grown far too large.");
    this.frames[step] = [
      json,
      cutTo([...sketch.painter.texts].join("\n"), 1000),
    ];
    return false;
  }
}
