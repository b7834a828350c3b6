// Finds the keys that a sketch is played with, so that each can have a touch button.
import type { AnyNode } from "acorn";
import { full } from "acorn-walk";
import type { Files } from "../analysis/files";
import { nameIn } from "../analysis/names";
import { namedKey, USUAL_KEYS } from "../store/input";
import { mentionsIn, spelledKey, treesOf, type Mention } from "./key-mentions";

const HEARS_ANY_KEY = /^key(Pressed|Released|Typed|IsPressed)$/;
/** These can only be keys, wherever they stand. */
const PLAINLY_A_KEY = /^(\w+_ARROW|Arrow\w+|Key[A-Z])$/;
/** The order of the buttons, for two thumbs or two players. Other keys follow. */
const FIRST = "a w s d arrowleft arrowup arrowdown arrowright".split(" ");

/** Each key as event.key gives it. A sketch that takes any key gets Space. */
export function findKeys(files: Files): string[] {
  const trees = treesOf(files);
  const nodes: AnyNode[] = [];
  for (const tree of trees) full(tree, (node) => nodes.push(node));
  const mentions = trees.flatMap(mentionsIn);

  const spelled = mentions
    .filter((mention) => !isBesideArrow(mention, mentions))
    .flatMap((mention) => spellingsOf(mention, nodes));
  if (mentions.some(({ key }) => spelledKey(key) === undefined))
    spelled.push(...nodes.filter(isPlainlyAKey).map(spelledKey));
  // A name comes before a number, because it may need to be a capital.
  const keys = [
    ...spelled.filter((it) => typeof it === "string"),
    ...spelled.filter((it) => typeof it === "number"),
  ].flatMap((it) => keyCalled(it) ?? []);

  if (keys.length === 0) return trees.some(hearsAnyKey) ? [" "] : [];
  const plain = keys.map((key) => key.toLowerCase());
  const rank = (key: string): number =>
    [...FIRST, ...plain].indexOf(key.toLowerCase());
  return keys
    .filter((_, index) => plain.indexOf(plain[index]) === index)
    .sort((a, b) => rank(a) - rank(b));
}

/** A mention may spell its key out, give a variable, or fill a table such as held[keyCode]. */
function spellingsOf(
  { key, path }: Mention,
  nodes: AnyNode[],
): ReturnType<typeof spelledKey>[] {
  if (key) return [spelledKey(key) ?? spelledKey(valueOf(key, nodes))];
  const [parent, variable] = path.slice(-2);
  if (parent.type !== "MemberExpression" || parent.property !== variable)
    return [];
  const table = nameIn(parent.object);
  return nodes.map((node) => {
    if (node.type !== "MemberExpression" || nameIn(node.object) !== table)
      return undefined;
    return node.computed ? spelledKey(node.property) : nameIn(node);
  });
}

function valueOf(variable: AnyNode, nodes: AnyNode[]): AnyNode | undefined {
  const name = nameIn(variable);
  for (const node of nodes) {
    if (node.type === "VariableDeclarator" && name && nameIn(node.id) === name)
      return node.init ?? undefined;
  }
  return undefined;
}

/** In keyIsDown(LEFT_ARROW) || keyIsDown(65), A needs no button of its own. */
function isBesideArrow(mention: Mention, all: Mention[]): boolean {
  const choiceOf = ({ path }: Mention): AnyNode | undefined =>
    path.find((it) => it.type === "LogicalExpression" && it.operator === "||");
  const keyOf = ({ key }: Mention): string =>
    keyCalled(spelledKey(key) ?? "") ?? "";
  const choice = choiceOf(mention);
  return (
    choice !== undefined &&
    /^[wasd]$/i.test(keyOf(mention)) &&
    all.some((it) => keyOf(it).startsWith("Arrow") && choiceOf(it) === choice)
  );
}

function isPlainlyAKey(node: AnyNode): boolean {
  const text = node.type === "Literal" ? String(node.value) : nameIn(node);
  return PLAINLY_A_KEY.test(text ?? "");
}

function hearsAnyKey(tree: AnyNode): boolean {
  let hears = false;
  full(tree, (node) => {
    const named = node.type === "FunctionDeclaration" ? node.id : node;
    hears ||= !!named && HEARS_ANY_KEY.test(nameIn(named) ?? "");
  });
  return hears;
}

/** The key that has this name, code or keyCode, if it is one that a button can press. */
function keyCalled(name: string | number): string | undefined {
  if (typeof name === "string" && name.length === 1) return name;
  const wanted = String(name).toLowerCase();
  return USUAL_KEYS.map(namedKey).find(({ code, keyCode }) =>
    typeof name === "number" ? keyCode === name : code.toLowerCase() === wanted,
  )?.key;
}
