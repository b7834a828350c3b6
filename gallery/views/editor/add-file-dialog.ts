import type { WorkingCopy } from "../../store/browser/working-copy";
import { codePathFor } from "../../store/new-files";
import { askForText } from "../ask";
import { element } from "../dom";
import { onFilesChosen } from "../file-input";
import { addFiles } from "./add-files";

/** Asks for the name of a new file of code, or for files to add. It gives the path to show. */
export async function askToAddFile(
  workingCopy: WorkingCopy,
): Promise<string | undefined> {
  let added: Promise<string | undefined> | undefined;
  const input = element("input", { type: "file", multiple: "" });
  onFilesChosen(input, (files) => {
    input.closest("dialog")?.close();
    return (added = addFiles(workingCopy, files));
  });
  const path = await askForText(
    "Add a file",
    "File name",
    "",
    "Add",
    (name) => {
      const { files, sketchPath } = workingCopy.code;
      const path = codePathFor(name, sketchPath, Object.keys(files));
      workingCopy.checkSize(path, "");
      workingCopy.write(path, "");
      return path;
    },
    element(
      "label",
      { class: "button" },
      "Or choose pictures, sounds, fonts or data files",
      input,
    ),
    element("small", {}, "You can also drop or paste them on the page."),
  );
  return path ?? added;
}
