// The paths that a game's assets are given.
import {
  endingOf,
  findAsset,
  kindOf,
  nameOf,
  type Assets,
} from "../../analysis/assets";
import type { Code } from "../../analysis/files";
import { quoted, Refusal } from "../address/refusal";
import { ASSET_PATH } from "../new-assets";

/** Code from a tutorial may already ask for it in a folder, as "assets/bird.png". */
export function pathFor(name: string, { files }: Code): string {
  const text = Object.values(files).join("\n");
  const asked = [...text.matchAll(/["'`]([\w ./-]+\.\w+)["'`]/g)]
    .map(([, path]) => path)
    .find((path) => nameOf(path) === name)
    ?.replace(/^[./]+/, "");
  return asked && ASSET_PATH.test(asked) ? asked : name;
}

/** As "bird 2.png" is for "bird.png". */
export function freePath(path: string, assets: Assets): string {
  let free = path;
  for (let count = 2; free in assets; count++)
    free = path.replace(/((\.min)?\.\w+)$/, ` ${count}$1`);
  return free;
}

/** The same assets, with one under another path. Throws a Refusal. */
export function renamed(
  assets: Assets,
  old: string,
  typed: string,
): { assets: Assets; path: string } {
  const name = typed
    .normalize()
    .trim()
    .replaceAll("\\", "/")
    .replace(/^\.?\//, "");
  const path = kindOf(name) ? name : `${name}.${endingOf(old)}`;
  if (name === "" || !ASSET_PATH.test(path))
    throw new Refusal(
      `${quoted(name)} cannot be a file's name. Try one like bird.png or art/bird.png.`,
    );
  if (endingOf(path) !== endingOf(old) || kindOf(path) !== kindOf(old))
    throw new Refusal(
      `A new name cannot change a file's kind. Keep the ending of ${quoted(old)}.`,
    );
  if (path !== old && findAsset(path, Object.keys(assets)))
    throw new Refusal(`This game already has a file called ${quoted(path)}.`);
  const entries = Object.entries(assets).map(([it, asset]) => [
    it === old ? path : it,
    asset,
  ]);
  return { assets: Object.fromEntries(entries), path };
}
