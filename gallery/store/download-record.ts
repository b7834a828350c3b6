// A Download carries the record that Save writes, less the assets, which are in its page already.
import { withoutAdditions } from "../export/additions";
import { hash } from "./hash";
import {
  parseJson,
  toRecord,
  withUnixLines,
  type SavedSketch,
} from "./saved-sketch";

export function downloadRecord(sketch: SavedSketch, script: string): string {
  const record = toRecord({
    ...sketch,
    code: { ...sketch.code, assets: undefined },
  });
  return JSON.stringify({ ...record, script: hashOf(script) });
}

/** Whether the game's script is not the one that the record was written with. */
export function isEditedByHand(record: string, script: string): boolean {
  return parseJson(record).script !== hashOf(script);
}

function hashOf(script: string): number {
  return hash(withoutAdditions(withUnixLines(script)));
}
