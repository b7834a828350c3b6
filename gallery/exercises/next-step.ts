// What a student should do next, and where in their code.
import type { AnyNode } from "acorn";
import { full } from "acorn-walk";
import { CodeError, type Files, type Place } from "../compile/files";
import { lineOf, parseFile } from "../compile/parse";
import type { Exercise } from "./exercise";
import type { Verdict } from "./judge";

export interface NextStep {
  words: string;
  /** Left out if the function has been renamed or removed. */
  place?: Place;
}

/** There are two steps if the mistake may be in either of two functions. */
export function nextSteps(
  exercise: Exercise,
  verdicts: Verdict[],
  files: Files,
): NextStep[] {
  const [{ fault: error }, ...checks] = verdicts;
  const failing = checks.filter(({ fault }) => fault);
  const first = failing.find(({ fault }) => !fault?.isUnreached) ?? failing[0];
  const suspects = (first?.write ?? []).map((name) => ({
    name: name.replace(/^new (.*)/, "the constructor of $1"),
    ...findFunction(exercise, name, files),
  }));
  const empty = suspects.find(({ isEmpty }) => isEmpty);

  // An error in a file that was given comes from a value that it was handed.
  const isElsewhere = error?.place && !(error.place.path in exercise.functions);
  const isTheCause = !first || first.fault?.isUnreached || empty;
  if (error && (!isElsewhere || isTheCause))
    return [{ words: "Mend the error next", place: error.place }];
  if (empty)
    return [{ words: `Write next: ${empty.name}`, place: empty.place }];
  return suspects.map(({ name, place }, index) => ({
    words: `${index === 0 ? "Mend next:" : "or"} ${name}`,
    place,
  }));
}

/** Where to look for the cause of a failure. */
export function placeOf(
  exercise: Exercise,
  { fault, write: [name] }: Verdict,
  files: Files,
): Place | undefined {
  return name ? findFunction(exercise, name, files).place : fault?.place;
}

function findFunction(
  { functions }: Exercise,
  name: string,
  files: Files,
): { place?: Place; isEmpty?: boolean } {
  const path = Object.keys(functions).find((it) =>
    functions[it].includes(name),
  );
  if (!path || !(path in files)) return {};
  const word = name.startsWith("new ") ? "constructor" : name.split(".").at(-1);
  let found = {};
  try {
    full(parseFile(path, files[path]).tree, (node) => {
      const [key, value] = definedBy(node);
      if (key?.type !== "Identifier" || key.name !== word) return;
      if (!value || !("params" in value)) return;
      const { body } = value;
      const isEmpty = body.type === "BlockStatement" && body.body.length === 0;
      found = { place: { path, line: lineOf(node) }, isEmpty };
    });
  } catch (error) {
    if (!(error instanceof CodeError)) throw error;
  }
  return found;
}

/** The name that a node defines, and its value. */
function definedBy(node: AnyNode): (AnyNode | null | undefined)[] {
  if (node.type === "FunctionDeclaration") return [node.id, node];
  if (node.type === "MethodDefinition") return [node.key, node.value];
  if (node.type !== "AssignmentExpression") return [];
  return ["property" in node.left ? node.left.property : null, node.right];
}
