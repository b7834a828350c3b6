// Assets as they come in, and the limits on them.
import { strFromU8 } from "fflate";
import { sizeOf, type Asset, type Assets } from "../analysis/assets";
import { LIMITS } from "./limits";
import { UserError } from "./user-error";
import { newId } from "./chance";
import { withCommas } from "./with-commas";

export const MOST_ASSET_BYTES = LIMITS.assetMegabytes * 2 ** 20;
/** A saved file or a Download: base64 takes a third more, and there is the code too. */
export const MOST_FILE_BYTES = 1.5 * MOST_ASSET_BYTES;
/** No part of it is empty or only dots, so it stays inside any folder that it is written to. */
export const ASSET_PATH = /^(?!(.*\/)?\.*(\/|$))[^\p{Cc}\\:]{1,200}$/u;

export function newAsset(data: string): Asset {
  return { id: newId(), data };
}

export function assetFromBytes(bytes: Uint8Array): Asset {
  return newAsset(btoa(strFromU8(bytes, true)));
}

export function sizesOf(assets: Assets = {}): number[] {
  return Object.values(assets).map(sizeOf);
}

/** Throws a UserError, which starts with what has these files, such as "This zip". */
export function checkAssetSizes(sizes: number[], what: string): void {
  const total = sizes.reduce((sum, size) => sum + size, 0);
  if (total > MOST_ASSET_BYTES)
    throw new UserError(
      `${what} has ${sizeInWords(total)} of files, and the limit is ${LIMITS.assetMegabytes} MB.`,
    );
  if (sizes.length > LIMITS.assets)
    throw new UserError(
      `${what} has too many files: the limit is ${withCommas(LIMITS.assets)}.`,
    );
}

/** It is rounded up, so that a size past the limit never reads as the limit. */
export function sizeInWords(bytes: number): string {
  if (bytes < 1000 * 1024) return `${Math.ceil(bytes / 1024)} kB`;
  return `${Math.ceil((bytes / 2 ** 20) * 10) / 10} MB`;
}
