import { nameOf } from "../../analysis/assets";
import { quoted } from "../../store/address/refusal";
import type { WorkingCopy } from "../../store/browser/working-copy";
import {
  linesToCheck,
  renameAsset,
  renameCodeFile,
  type Renamed,
} from "../../store/renaming";
import { askForText } from "../ask";
import { element } from "../dom";

/** Asks for a new name for an asset or a file of code. */
export function askToRename(
  workingCopy: WorkingCopy,
  old: string,
): Promise<Renamed | undefined> {
  const isCode = old in workingCopy.code.files;
  const name = isCode ? nameOf(old) : old;
  const warnings = (isCode ? [] : linesToCheck(workingCopy.code, old))
    .slice(0, 5)
    .map(({ path, line }) =>
      element(
        "p",
        {},
        `${nameOf(path)}, line ${line} works out a file's name. If it loads this file, change that line yourself.`,
      ),
    );
  const rename = (typed: string): Renamed =>
    (isCode ? renameCodeFile : renameAsset)(workingCopy.code, old, typed);
  const title = `Rename ${quoted(name)}, here and in the code`;
  return askForText(title, "File name", name, "Rename", rename, ...warnings);
}
