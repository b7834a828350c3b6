// Quotes and brackets that have no partner. A parser notices one only much later.

export interface Advice {
  message: string;
  line: number;
  lesson?: string;
}

/** A comment, or text in quotes. */
export const QUOTED =
  /\/\/.*|\/\*[^]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\[^]|[^`\\])*`/g;
/** Those, and a pattern such as /it's/. */
export const NOT_CODE = new RegExp(
  String.raw`${QUOTED.source}|/(?! )(?:\\.|[^/\\\n])+/(?=[gimsuy]*\s*[.,;)])`,
  "g",
);
const CLOSERS: Record<string, string> = { "(": ")", "[": "]", "{": "}" };
const OPENERS: Record<string, string> = { ")": "(", "]": "[", "}": "{" };

interface Bracket {
  mark: string;
  line: number;
}

/** The text with its comments blanked, and a 0 for each quoted text. Lines stay put. */
export function codeAlone(text: string): string {
  return text.replace(NOT_CODE, (it) => {
    const blank = it.replace(/./g, " ");
    return /^\/[/*]/.test(it) ? blank : `0${blank.slice(1)}`;
  });
}

/** The first line, up to this one, that has a quote with no partner. */
export function strayQuote(text: string, lastLine: number): Advice | undefined {
  const lines = codeAlone(text).split("\n");
  let index = lines.findIndex((it) => /["'`]/.test(it));
  // A ` may span lines, so a lone one pairs up with the next, and the last is left over.
  if (lines[index]?.includes("`")) {
    const isOdd = (it: string): boolean => it.split("`").length % 2 === 0;
    index = text.split("\n").findIndex(isOdd);
  } else if (index >= lastLine) return undefined;
  if (index < 0) return undefined;
  return {
    line: index + 1,
    message:
      "The text on this line needs its closing quote, or its opening one.",
  };
}

/** The bracket that has no partner, if the brackets do not pair up. */
export function strayBracket(text: string): Advice | undefined {
  const lines = codeAlone(text).split("\n");
  const brackets = lines.flatMap((source, index) =>
    [...source.matchAll(/[()[\]{}]/g)].map(([mark]) => ({
      mark,
      line: index + 1,
    })),
  );
  const indent = (line: number): number => lines[line - 1].search(/\S/);
  const count = (mark: string): number =>
    brackets.filter((it) => it.mark === mark).length;
  const hasTooMany = (closer: string): boolean =>
    count(closer) > count(OPENERS[closer]);

  const open: Bracket[] = [];
  // Where a } is not under the line that it closes, the trouble most likely began.
  let tooFarOut: Bracket | undefined;
  let tooFarIn: Bracket | undefined;
  for (const bracket of brackets) {
    const { mark, line } = bracket;
    if (mark in CLOSERS) {
      open.push(bracket);
      continue;
    }
    const last = open.pop();
    if (last?.mark !== OPENERS[mark]) {
      if (last && !hasTooMany(mark))
        return unclosed(last.mark === "{" ? (tooFarOut ?? last) : last);
      return unopened(mark === "}" ? (tooFarIn ?? bracket) : bracket, lines);
    }
    if (mark !== "}" || !lines[line - 1].trimStart().startsWith(mark)) continue;
    if (indent(line) < indent(last.line)) tooFarOut ??= last;
    if (indent(line) > indent(last.line)) tooFarIn ??= bracket;
  }
  const last = open.pop();
  return last && unclosed(tooFarOut ?? last);
}

function unclosed({ mark, line }: Bracket): Advice {
  return {
    line,
    message: `The ${mark} on this line needs a ${CLOSERS[mark]} to close it.`,
  };
}

function unopened({ mark, line }: Bracket, lines: string[]): Advice {
  const start = mark === "}" ? blockStartAbove(line, lines) : undefined;
  if (start)
    return {
      line: start,
      message: `This line needs a { at its end, to go with the } on line ${line}.`,
    };
  return {
    line,
    message: `This ${mark} has nothing to close. Either it is one too many, or a ${OPENERS[mark]} is missing before it.`,
  };
}

/** The line that a } stands under, if that looks like the start of a block with no {. */
function blockStartAbove(line: number, lines: string[]): number | undefined {
  const indent = lines[line - 1].search(/\S/);
  if (lines[line - 1][indent] !== "}") return undefined;
  const index = lines
    .slice(0, line - 1)
    .findLastIndex((it) => /\S/.test(it) && it.search(/\S/) <= indent);
  return /[^{};\s]\s*$/.test(lines[index] ?? "") ? index + 1 : undefined;
}
