// Files that are picked, dropped or pasted into the open work.
import { endingsOf, kindOf } from "../../analysis/assets";
import { quoted, Refusal } from "../../store/address/refusal";
import {
  ASSET_PATH,
  assetFromBytes,
  checkAssetSizes,
  sizesOf,
} from "../../store/new-assets";
import { freePath, pathFor } from "../../store/browser/asset-paths";
import { entryOf, readText, type Entry } from "../../store/open/entries";
import { P5_ITSELF } from "../../store/open/open-folder";
import type { WorkingCopy } from "../../store/browser/working-copy";
import { ask } from "../ask";
import { element } from "../dom";
import { showProblem } from "../game-page/notice";

const KINDS = (["picture", "sound", "font", "data"] as const)
  .map((kind) => `${kind} (${endingsOf(kind).slice(0, 3).join(", ")})`)
  .join(", ");

/** It names each file that it cannot add, and gives the path of the last that it did. */
export async function addFiles(
  workingCopy: WorkingCopy,
  files: File[],
): Promise<string | undefined> {
  const problems: string[] = [];
  async function attempt<Result>(
    act: () => Promise<Result>,
  ): Promise<Result | undefined> {
    try {
      return await act();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problems.push(error.message);
      return undefined;
    }
  }

  let last: string | undefined;
  await attempt(async () => {
    // Before any is read. A file that takes another's place takes its room too.
    const names = files.map(({ name }) => pathFor(name, workingCopy.code));
    const kept = Object.entries(workingCopy.code.assets ?? {}).filter(
      ([path]) => !names.includes(path),
    );
    const sizes = [
      ...sizesOf(Object.fromEntries(kept)),
      ...files.map(({ size }) => size),
    ];
    checkAssetSizes(sizes, "With that, the game");
    for (const entry of files.map(entryOf))
      last = (await attempt(() => addFile(workingCopy, entry))) ?? last;
  });
  if (document.getElementById("problem"))
    showProblem(
      problems.slice(0, 3).join(" ") +
        (problems.length > 3
          ? ` ${problems.length - 3} more were not added.`
          : ""),
    );
  return last;
}

async function addFile(
  workingCopy: WorkingCopy,
  entry: Entry,
): Promise<string | undefined> {
  const { path: name, size } = entry;
  if (P5_ITSELF.test(name))
    throw new Refusal(`${quoted(name)} is part of p5, which is here already.`);
  if (/\.(zip|html?|arcade\b.*\.json)$/i.test(name))
    throw new Refusal(
      `${quoted(name)} is a whole sketch. Open it from the front page.`,
    );
  if (!kindOf(name) && /\.[jt]s$/i.test(name)) {
    const text = await readText(entry);
    workingCopy.checkSize(name, text);
    const path = workingCopy.addFile(name);
    workingCopy.write(path, text);
    return path;
  }
  if (!kindOf(name))
    throw new Refusal(
      `${quoted(name)} is not a kind of file that a sketch can load here: ${KINDS}.`,
    );
  if (!ASSET_PATH.test(name))
    throw new Refusal(`${quoted(name)} needs a plainer name.`);
  if (size === 0) throw new Refusal(`${quoted(name)} is empty.`);

  const asset = assetFromBytes(await entry.read());
  const path = await choosePath(pathFor(name, workingCopy.code), workingCopy);
  if (path)
    workingCopy.setAssets({ ...workingCopy.code.assets, [path]: asset });
  return path;
}

async function choosePath(
  path: string,
  { code: { assets = {} } }: WorkingCopy,
): Promise<string | undefined> {
  if (!(path in assets) || assets[path].data === undefined) return path;
  return ask(
    `This game already has ${quoted(path)}`,
    { "Keep both": () => freePath(path, assets), Replace: () => path },
    element("p", {}, "Replace cannot be undone."),
  );
}
