import {
  parse,
  type Comment,
  type Node,
  type Program,
  type Token,
} from "acorn";
import { PARSE_OPTIONS } from "../analysis/syntax/parser.ts";

/** A name, a number, a sign such as "{", or a whole comment. */
export interface Word {
  text: string;
  start: number;
  end: number;
  firstLine: number;
  lastLine: number;
  isComment: boolean;
}

/** Reads JavaScript that is known to be valid. Only space lies between words. */
export function readWords(code: string): { tree: Program; words: Word[] } {
  const tokens: Token[] = [];
  const comments: Comment[] = [];
  const tree = parse(code, {
    ...PARSE_OPTIONS,
    onToken: tokens,
    onComment: comments,
  });
  tokens.pop(); // the end of the file

  const wordOf = (
    { start, end, loc }: Token | Comment,
    isComment: boolean,
  ): Word => ({
    text: code.slice(start, end),
    start,
    end,
    firstLine: loc?.start.line ?? 1,
    lastLine: loc?.end.line ?? 1,
    isComment,
  });
  const words = [
    ...tokens.map((token) => wordOf(token, false)),
    ...comments.map((comment) => wordOf(comment, true)),
  ];
  return { tree, words: words.sort((a, b) => a.start - b.start) };
}

/** A node, with the space and the comments above it, and any comment beside it. */
export function withComments(
  words: Word[],
  node: Node,
): [start: number, end: number] {
  return [endOfLine(words, node.start), endOfLine(words, node.end)];
}

/** Where the last code before a position ends, with the comments on its line. */
export function endOfLine(words: Word[], position: number): number {
  let last = words.findLastIndex(
    (word) => !word.isComment && word.end <= position,
  );
  if (last === -1) return 0;
  const line = words[last].lastLine;
  while (words[last + 1]?.isComment && words[last + 1].firstLine === line)
    last++;
  return words[last].end;
}
