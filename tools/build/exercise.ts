import type ts from "typescript";
import { namedFunctions } from "./functions.ts";

/** A file's text, with the body of each named function swapped for an error. */
export function emptyFunctions(
  file: ts.SourceFile,
  path: string,
  names: string[],
  /** In the page, a game that is half written must still open. */
  throws = true,
): string {
  let { text } = file;
  // From the end, so that each change leaves the earlier positions true.
  for (const { name, node, body } of namedFunctions(file).reverse()) {
    if (!names.includes(name)) continue;
    const indent = " ".repeat(
      file.getLineAndCharacterOfPosition(node.getStart()).character,
    );
    const empty = [
      "{",
      ...(throws
        ? [
            "  // Write this function, in place of the next line.",
            `  throw new Error("${name} is not written yet: see ${path}");`,
          ]
        : ["  // Write this function."]),
      "}",
    ];
    text =
      text.slice(0, body.getStart()) +
      empty.join(`\n${indent}`) +
      text.slice(body.end);
  }
  return text;
}
