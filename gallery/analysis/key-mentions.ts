// The places where code asks about a key.
import type { AnyNode } from "acorn";
import { fullAncestor } from "acorn-walk";
import { nameIn } from "./names.ts";

const KEY_VARIABLE = /^(key|keyCode|code|which)$/;
/** The first is p5's, and the others are from the library p5.play. */
const KEY_FUNCTION = /^key(IsDown|Down|WentDown|WentUp)$/;
const CHANGE_OF_CASE = /^to(Lower|Upper)Case$/;
const P5_KEY_CODES = new Map([
  ["BACKSPACE", 8],
  ["TAB", 9],
  ["ENTER", 13],
  ["RETURN", 13],
  ["SHIFT", 16],
  ["CONTROL", 17],
  ["ALT", 18],
  ["OPTION", 18],
  ["ESCAPE", 27],
  ["LEFT_ARROW", 37],
  ["UP_ARROW", 38],
  ["RIGHT_ARROW", 39],
  ["DOWN_ARROW", 40],
  ["DELETE", 46],
]);

export interface Mention {
  /** What stands for the key. There is none in typed += key. */
  key?: AnyNode;
  /** What it is inside, from the whole file down to keyIsDown() or the key's variable. */
  path: AnyNode[];
}

export function mentionsIn(tree: AnyNode): Mention[] {
  const mentions: Mention[] = [];
  fullAncestor(tree, (node, _, ancestors) => {
    for (const key of keysAskedBy(node, ancestors))
      mentions.push({ key, path: [...ancestors] });
  });
  return mentions;
}

/** The name or the keyCode that a node spells out, as "a", 65 and LEFT_ARROW do. */
export function spelledKey(node?: AnyNode): string | number | undefined {
  if (!node) return undefined;
  if (node.type !== "Literal") return P5_KEY_CODES.get(nameIn(node) ?? "");
  return typeof node.value === "number" ? node.value : String(node.value);
}

function keysAskedBy(node: AnyNode, path: AnyNode[]): Mention["key"][] {
  if (
    node.type === "CallExpression" &&
    KEY_FUNCTION.test(nameIn(node.callee) ?? "")
  )
    return node.arguments;
  return KEY_VARIABLE.test(nameIn(node) ?? "") ? comparedWith(path) : [];
}

/** What the last node of this path is compared with. */
function comparedWith(path: AnyNode[]): Mention["key"][] {
  const [parent, node] = path.slice(-2);
  if (CHANGE_OF_CASE.test(nameIn(parent) ?? ""))
    return comparedWith(path.slice(0, -2));
  if (parent.type === "BinaryExpression" && /^[=!]==?$/.test(parent.operator))
    return [parent.left === node ? parent.right : parent.left];
  if (parent.type === "SwitchStatement")
    return parent.cases.flatMap(({ test }) => test ?? []);
  return [undefined];
}
