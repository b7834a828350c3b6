// Strips a file's types, and reads what is left. This alone decides what can run.
import {
  parse,
  type Comment,
  type Options,
  type Position,
  type Program,
} from "acorn";
import { transform } from "sucrase";

export interface Parsed {
  /** The file as JavaScript. Every line keeps its number. */
  code: string;
  tree: Program;
  comments: Comment[];
}

/** Why the parser stopped, in its own words. */
export interface Complaint {
  message: string;
  line: number;
  /** What is left of that line, from where it stopped. */
  rest: string;
  /** It is a .js file, and would parse as TypeScript. */
  needsTypeScript?: boolean;
}

export const PARSE_OPTIONS: Options = {
  ecmaVersion: "latest",
  // As a script, because a tutorial's sketch may break a module's rules.
  allowImportExportEverywhere: true,
  locations: true,
};

const ARROW_WITH_BLOCK = /\([^()\n]*\)(?: *:[^=(){};\n]+)? *=>(?= *\{)/g;

export function tryToParse(
  text: string,
  isJavaScript = false,
): Parsed | Complaint {
  if (!isJavaScript) return readTypeScript(text);
  const result = read(text, false);
  if ("tree" in result) return result;
  const typed = readTypeScript(text);
  if ("tree" in typed) return { ...result, needsTypeScript: true };
  return typed.line < result.line ? result : typed;
}

function readTypeScript(text: string): Parsed | Complaint {
  const result = read(text, true);
  if ("tree" in result) return result;
  // For a mistake inside an arrow function, sucrase blames its first line.
  const inner = read(text.replace(ARROW_WITH_BLOCK, "function ()"), true);
  return "line" in inner && inner.line > result.line ? inner : result;
}

function read(text: string, hasTypes: boolean): Parsed | Complaint {
  let code = hasTypes ? undefined : text;
  try {
    code ??= transform(text, {
      transforms: ["typescript"],
      disableESTransforms: true,
    }).code;
    const comments: Comment[] = [];
    const tree = parse(code, { ...PARSE_OPTIONS, onComment: comments });
    return { code, tree, comments };
  } catch (error) {
    const { message, loc } = error as Error & { loc?: Position };
    const { line = 1, column = 1 } = loc ?? {};
    // sucrase counts columns from 1, and acorn from 0.
    const start = code === undefined ? column - 1 : column;
    return {
      message: message.replace(/ \(\d+:\d+\)$/, ""),
      line,
      rest: (code ?? text).split("\n")[line - 1]?.slice(start) ?? "",
    };
  }
}
