// Which keys a user's code listens for, so that no alias takes one away from it.
import type { AnyNode } from "acorn";
import { fullAncestor } from "acorn-walk";
import { CodeError, type Files } from "../compile/files";
import { nameIn } from "../compile/names";
import { parseFile } from "../compile/parse";
import type { KeyNames } from "../recording/input";

const KEY_VARIABLE = /^(key|keyCode|code|which)$/;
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

/** Stands for a key that the text does not give, as in typed += key. */
const ANY_KEY = Symbol();
/** A key's name in lower case, or its keyCode. */
type Wanted = string | number | typeof ANY_KEY;

/** Gives a test of whether the files that differ from the original listen for a key. */
export function wantedKeys(
  files: Files,
  original: Files,
): (names: KeyNames) => boolean {
  const wanted = Object.keys(files)
    .filter((path) => files[path] !== original[path])
    .flatMap((path) => wantedByFile(path, files[path]));
  return ({ key, code, keyCode }) =>
    [ANY_KEY, key.toLowerCase(), code.toLowerCase(), keyCode].some((name) =>
      wanted.some((it) => it === name),
    );
}

function wantedByFile(path: string, text: string): Wanted[] {
  const wanted: Wanted[] = [];
  try {
    fullAncestor(parseFile(path, text).tree, (node, _, ancestors) => {
      if (node.type === "CallExpression" && nameIn(node.callee) === "keyIsDown")
        wanted.push(...node.arguments.map(keyGivenBy));
      else if (KEY_VARIABLE.test(nameIn(node) ?? ""))
        wanted.push(...comparedWith(ancestors));
    });
  } catch (error) {
    // A file that does not parse is not running, so it listens for nothing.
    if (!(error instanceof CodeError)) throw error;
  }
  return wanted;
}

/** The keys that the last node of this path is compared with. */
function comparedWith(path: AnyNode[]): Wanted[] {
  const [parent, node] = path.slice(-2);
  if (CHANGE_OF_CASE.test(nameIn(parent) ?? ""))
    return comparedWith(path.slice(0, -2));
  if (parent.type === "BinaryExpression" && /^[=!]==?$/.test(parent.operator))
    return [keyGivenBy(parent.left === node ? parent.right : parent.left)];
  if (parent.type === "SwitchStatement")
    return parent.cases.flatMap(({ test }) => (test ? keyGivenBy(test) : []));
  return [ANY_KEY];
}

function keyGivenBy(node: AnyNode): Wanted {
  if (node.type !== "Literal")
    return P5_KEY_CODES.get(nameIn(node) ?? "") ?? ANY_KEY;
  const { value } = node;
  return typeof value === "number" ? value : String(value).toLowerCase();
}
