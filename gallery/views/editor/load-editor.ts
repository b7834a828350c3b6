import { readLatePart } from "../late-parts";
import type { Editor } from "./editor";

let loaded: Promise<typeof Editor> | undefined;

/** The editor is a script of its own, and none of it is parsed until it is wanted. */
export function loadEditor(): Promise<typeof Editor> {
  return (loaded ??= readLatePart("editor").then((script) =>
    new Function(`${script}\nreturn exported.Editor;`)(),
  ));
}
