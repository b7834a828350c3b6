import { imageMeta } from "image-meta";
import { kindOf } from "../analysis/assets.ts";
import { quoted, UserError } from "./user-error.ts";
import { pictureSizeProblem } from "./picture-size.ts";

/** Throws a UserError if this file is a picture too large to draw. Only its header is read. */
export function checkPicture(path: string, bytes: Uint8Array): void {
  if (kindOf(path) !== "picture") return;
  const { width = 0, height = 0 } = sizeOf(bytes);
  const problem = pictureSizeProblem(width, height);
  if (problem) throw new UserError(`${quoted(path)} ${problem}.`);
}

function sizeOf(bytes: Uint8Array): { width?: number; height?: number } {
  try {
    return imageMeta(bytes);
  } catch {
    return {}; // a damaged picture is named when it is decoded
  }
}
