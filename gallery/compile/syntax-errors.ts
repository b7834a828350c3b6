// A parser's complaint, in words for a beginner, and on the line to mend.

export interface Complaint {
  message: string;
  line: number;
}

const CLOSERS: Record<string, string> = { "(": ")", "[": "]", "{": "}" };
/** Comments and quoted text are matched so that brackets in them are passed over. */
const BRACKETS =
  /\/\/.*|\/\*[^]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\[^]|[^`\\])*`|[()[\]{}]/g;
/** The same, and also a pattern such as /it's/, and a quote with no partner. */
const QUOTES = new RegExp(
  `${BRACKETS.source}|/(?! )(?:\\\\.|[^/\\\\\\n])+/|["']`,
  "g",
);

const PLAIN_WORDS: [RegExp, string][] = [
  [
    /^Unterminated string/,
    "The text in quotes on this line needs its closing quote.",
  ],
  [
    /^Unterminated template/,
    "The text that starts with ` needs another ` to end it.",
  ],
  [
    /^Unterminated comment/,
    "A comment that starts with /* needs a */ to end it.",
  ],
  [
    /^Unexpected character '([“”‘’])'/,
    "$1 is a curly quote. Type a straight one in its place.",
  ],
  [
    /^Unexpected character '(.+)'/u,
    "$1 cannot be used in code, outside quotes.",
  ],
  [
    /^Identifier '(.+)' has already.*/,
    "$1 is declared twice. To change it, leave out the let.",
  ],
  [
    /^Assigning to rvalue/,
    "Only a variable can be given a value with =. To compare, write ===.",
  ],
  [
    /^'return' outside.*/,
    "This return is outside any function. Is there a } too many above it?",
  ],
];

export function inPlainWords(
  complaint: Complaint,
  column: number,
  text: string,
): Complaint {
  const { message, line } = openQuote(text, complaint.line) ?? complaint;
  for (const [pattern, words] of PLAIN_WORDS) {
    const [found] = pattern.exec(message) ?? [];
    if (found) return { line, message: found.replace(pattern, words) };
  }

  const lines = text.split("\n");
  const source = lines[line - 1] ?? "";
  const java = /\b(int|float|double|boolean|String|void)\s+(\w+)\s*(\()?/.exec(
    source,
  );
  if (java) {
    const [, type, name, isFunction] = java;
    const right = `${isFunction ? "function" : "let"} ${name}`;
    return {
      line,
      message: `JavaScript has no “${type} ${name}”. Write “${right}”.`,
    };
  }

  const bracket = strayBracket(text, lines);
  if (bracket) return bracket;
  const [word] = /\w+|\S/u.exec(source.slice(column)) ?? [];
  const [, expected] = /expected "(.+)"/.exec(message) ?? [];
  if (!/^Unexpected|^Expected/.test(message)) return complaint;
  if (!word)
    return { line, message: "The code stops here before it is finished." };
  const guess = expected ? `, such as “${expected}”` : "";
  return {
    line,
    message: `“${word}” cannot come here. Something may be missing just before it${guess}.`,
  };
}

/** Sucrase lets quoted text run on to later lines, and complains only where it ends. */
function openQuote(text: string, lastLine: number): Complaint | undefined {
  for (const { 0: mark, index } of text.matchAll(QUOTES)) {
    if (mark !== '"' && mark !== "'") continue;
    const line = text.slice(0, index).split("\n").length;
    if (line <= lastLine) return { message: "Unterminated string", line };
  }
  return undefined;
}

/** The bracket that has no partner, if the brackets do not pair up. */
function strayBracket(text: string, lines: string[]): Complaint | undefined {
  const open: { mark: string; line: number }[] = [];
  const indent = (line: number): number => lines[line - 1].search(/\S/);
  const unclosed = ({ mark, line }: (typeof open)[number]): Complaint => ({
    line,
    message: `The ${mark} on this line needs a ${CLOSERS[mark]} to close it.`,
  });
  const extra = (mark: string, line: number): Complaint => ({
    line,
    message: `This ${mark} has nothing to close. Take it out, or look for a missing bracket above it.`,
  });
  // Where a } is not under the line that it closes, the trouble most likely began.
  let tooFarOut: Complaint | undefined;
  let tooFarIn: Complaint | undefined;
  let [line, at] = [1, 0];

  for (const { 0: mark, index } of text.matchAll(BRACKETS)) {
    for (; at < index; at++) if (text[at] === "\n") line++;
    if (mark.length > 1) continue;
    if (mark in CLOSERS) {
      open.push({ mark, line });
      continue;
    }
    const last = open.pop();
    if (!last) return tooFarIn ?? extra(mark, line);
    if (CLOSERS[last.mark] !== mark) {
      const isExtra =
        last.mark === "{" && !open.some((it) => CLOSERS[it.mark] === mark);
      return isExtra ? extra(mark, line) : (tooFarOut ?? unclosed(last));
    }
    if (mark !== "}" || !lines[line - 1].trimStart().startsWith(mark)) continue;
    if (indent(line) < indent(last.line)) tooFarOut ??= unclosed(last);
    if (indent(line) > indent(last.line)) tooFarIn ??= extra(mark, line);
  }
  const last = open.pop();
  return last && (tooFarOut ?? unclosed(last));
}
