import { nameOf } from "../../analysis/assets";
import { quoted } from "../../store/address/refusal";
import type { WorkingCopy } from "../../store/browser/working-copy";
import {
  linesToCheck,
  renameAsset,
  renameCodeFile,
} from "../../store/renaming";
import { askForText } from "../ask";
import { element } from "../dom";

/** Asks for a new name for an asset or a file of code. It gives the new path. */
export function askToRename(
  workingCopy: WorkingCopy,
  old: string,
): Promise<string | undefined> {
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
  function rename(typed: string): string {
    const act = isCode ? renameCodeFile : renameAsset;
    const { code, path } = act(workingCopy.code, old, typed);
    if (path !== old) workingCopy.setCode(code);
    return path;
  }
  const title = `Rename ${quoted(name)}, here and in the code`;
  return askForText(title, "File name", name, "Rename", rename, ...warnings);
}
