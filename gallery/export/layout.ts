import type { Function as FunctionNode } from "acorn";
import { simple } from "acorn-walk";
import MagicString from "magic-string";
import { readWords, type Word } from "./words.ts";

const LINE_WIDTH = 80;

/** The last touches to a whole script. Only its spacing changes. */
export function tidyLayout(script: string): string {
  const { tree, words } = readWords(script);
  const text = new MagicString(script);
  for (let i = 1; i < words.length; i++)
    evenBlankLines(text, words[i - 1], words[i]);
  simple(tree, { Function: (node) => foldParameters(text, words, node) });
  return text.toString();
}

/** At most one blank line in a row, and none just inside a pair of braces. */
function evenBlankLines(text: MagicString, before: Word, after: Word): void {
  const lines = text.original.slice(before.end, after.start).split("\n");
  if (lines.length === 1) return;
  const keepsBlank =
    lines.length > 2 && before.text !== "{" && after.text !== "}";
  text.update(
    before.end,
    after.start,
    (keepsBlank ? "\n\n" : "\n") + lines.at(-1),
  );
}

/** Parameters that took a line each for their types' sake may now fit on one. */
function foldParameters(
  text: MagicString,
  words: Word[],
  node: FunctionNode,
): void {
  const { params, body } = node;
  if (params.length === 0) return;
  const script = text.original;
  const open = words.findLast(
    (word) => word.text === "(" && word.end <= params[0].start,
  );
  const close = words.find(
    (word) => word.text === ")" && word.start >= params[params.length - 1].end,
  );
  if (
    !open ||
    !close ||
    open.start < node.start ||
    open.lastLine === close.firstLine
  )
    return;

  const hasComment = words.some(
    (word) => word.isComment && word.start > open.start && word.end < close.end,
  );
  const list = params
    .map(({ start, end }) => script.slice(start, end))
    .join(", ");
  const lineStart = script.lastIndexOf("\n", open.start) + 1;
  const line =
    script.slice(lineStart, open.end) +
    list +
    script.slice(close.start, body.start + 1);
  if (!hasComment && !line.includes("\n") && line.length <= LINE_WIDTH) {
    text.update(open.end, close.start, list);
  }
}
