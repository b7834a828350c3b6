// Suggestions while typing. One is taken only if it was chosen, by an arrow or a click.
import {
  autocompletion,
  closeCompletion,
  completionStatus,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import { syntaxTree } from "@codemirror/language";
import { Prec, type Extension } from "@codemirror/state";
import { keymap, type EditorView } from "@codemirror/view";
import type { Completions } from "../../../analysis/language/completions";

/** After a dot, or two letters into a name. */
const WORTH_ASKING = /(?:[\p{L}_$][\w$]*|[)\]])\.[\w$]*|\b[a-zA-Z_][\w$]+/u;

export function completion(
  complete: (at: number) => Promise<Completions | undefined>,
): Extension {
  async function suggest(
    context: CompletionContext,
  ): Promise<CompletionResult | null> {
    const inside = syntaxTree(context.state).resolveInner(context.pos, -1);
    if (/Comment|String|Definition/.test(inside.name)) return null;
    if (!context.explicit && !context.matchBefore(WORTH_ASKING)) return null;
    const found = await complete(context.pos);
    if (!found) return null;
    const options = found.options.map(({ label, detail, isOwn }) => ({
      label,
      detail,
      boost: Number(isOwn),
    }));
    /** A word that is whole needs no list, which would take the arrow keys. */
    const isWhole = (word: string): boolean =>
      options
        .filter(({ label }) => label.startsWith(word))
        .map(({ label }) => label)
        .join() === word && word !== "";
    if (isWhole(context.state.sliceDoc(found.from, context.pos))) return null;
    return {
      from: found.from,
      options,
      validFor: (word) => /^[\w$]*$/.test(word) && !isWhole(word),
    };
  }

  return [
    Prec.highest(keymap.of([{ key: "Escape", run: dropUnseenList }])),
    autocompletion({
      override: [suggest],
      icons: false,
      selectOnOpen: false,
    }),
  ];
}

/** Just after a key, a list that is not yet shown must not use up Esc. */
function dropUnseenList(view: EditorView): boolean {
  if (completionStatus(view.state) === "pending") closeCompletion(view);
  return false;
}
