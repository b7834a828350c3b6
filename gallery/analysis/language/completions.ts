// The names that could come where the caret is.
import ts from "typescript";
import { isUnknown, originOf, type CheckedFile } from "./checked-file";
import { nodeAt } from "./syntax";

export interface Completions {
  /** Where the word that is being typed starts. */
  from: number;
  options: { label: string; detail: string; isOwn: boolean }[];
}

/** Of the hundreds of names that JavaScript and the browser have, a sketch needs these. */
const USEFUL =
  /^(Math|Number|String|Array|Object|JSON|console|setTimeout|setInterval|KeyboardEvent)$/;

export function completionsAt(
  file: CheckedFile,
  typedAt: number,
): Completions | undefined {
  const { service, tree } = file;
  const at = file.asPrepared(typedAt);
  const wordStart = at - (/[\w$]*$/.exec(lineUpTo(tree, at))?.[0].length ?? 0);
  const from = file.asTyped(wordStart);

  const owner = ownerBefore(tree, wordStart);
  if (owner && isUnknown(file.typeOf(owner)))
    return { from, options: guessFields(owner, file) };

  const found = service.getCompletionsAtPosition(tree.fileName, at, {
    includeSymbol: true,
  });
  const symbols = (found?.entries ?? [])
    .flatMap(({ symbol }) => symbol ?? [])
    .filter(
      (it) => owner || /game|p5/.test(originOf(it)) || USEFUL.test(it.name),
    );
  return { from, options: optionsOf(symbols, file) };
}

function lineUpTo({ text }: ts.SourceFile, at: number): string {
  return text.slice(text.lastIndexOf("\n", at - 1) + 1, at);
}

/** The ball of "ball.", if the dot ends here. */
function ownerBefore(tree: ts.SourceFile, at: number): ts.Node | undefined {
  if (tree.text[at - 1] !== ".") return undefined;
  const node = nodeAt(tree, at - 1, at);
  return ts.isPropertyAccessExpression(node) ? node.expression : undefined;
}

/** With no clue to the type of what comes before the dot, offer every field of the game. */
function guessFields(
  owner: ts.Node,
  file: CheckedFile,
): Completions["options"] {
  const fields = file.likelyTypeOf(owner).getApparentProperties();
  if (fields.length > 0) return optionsOf(fields, file);
  return [...file.fieldsInGame].map((label) => ({
    label,
    detail: "",
    isOwn: true,
  }));
}

function optionsOf(
  symbols: ts.Symbol[],
  { checker }: CheckedFile,
): Completions["options"] {
  const byName = new Map(symbols.map((symbol) => [symbol.name, symbol]));
  return [...byName]
    .filter(([name]) => /^[\p{L}$][\p{L}\d_$]*$/u.test(name))
    .filter(([name]) => name !== "default" && name !== "constructor")
    .map(([label, symbol]) => {
      const [form] = checker.getTypeOfSymbol(symbol).getCallSignatures();
      const names = form?.parameters.map(({ name }) => name);
      const detail = names ? `(${names.join(", ")})` : "";
      return { label, detail, isOwn: originOf(symbol) === "game" };
    });
}
