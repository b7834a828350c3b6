import {
  autocompletion,
  closeCompletion,
  completionStatus,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import { syntaxTree } from "@codemirror/language";
import { Prec } from "@codemirror/state";
import { keymap, type EditorView } from "@codemirror/view";
import words from "virtual:p5-words";
import { HANDLERS } from "../../compile/names";

const NAMES = {
  ...Object.fromEntries(HANDLERS.map((name) => [name, ""])),
  ...words.names,
};
const OPTIONS = Object.entries(NAMES).map(([label, detail]): Completion => ({
  label,
  detail,
}));

/** Offers p5's names after "p.", or after whatever else the sketch calls its p5. */
function afterP(context: CompletionContext): CompletionResult | null {
  const typed = context.matchBefore(/[\w$]+\.\w*/);
  const inside = syntaxTree(context.state).resolveInner(context.pos, -1);
  if (!typed || /Comment|String/.test(inside.name)) return null;
  const [owner] = typed.text.split(".");
  if (owner !== "p" && !context.state.doc.toString().includes(`${owner}.setup`))
    return null;
  return {
    from: typed.from + owner.length + 1,
    options: OPTIONS,
    validFor: /^\w*$/,
  };
}

/** Just after a key, a list that is not yet shown must not use up Esc. */
function dropUnseenList(view: EditorView): boolean {
  if (completionStatus(view.state) === "pending") closeCompletion(view);
  return false;
}

export const completion = [
  Prec.highest(keymap.of([{ key: "Escape", run: dropUnseenList }])),
  autocompletion({ override: [afterP], icons: false }),
];
