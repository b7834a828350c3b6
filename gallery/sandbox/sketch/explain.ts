// An error, in words for a beginner.
import { library } from "../p5/private-parts";
import { Endless } from "./probe";
import { cutTo } from "../values";

const UNKNOWN_NAME = /^(?:(\S+) is not defined|Can't find variable: (\S+))$/;
const TOO_DEEP = /call stack|too much recursion/i;

export function explain(
  error: unknown,
  isGlobalMode: boolean,
  path = "",
): string {
  if (error instanceof Endless) {
    return error.isLoop
      ? "This loop went on for more than a second, so it was stopped. Does its condition ever become false?"
      : "This function went on for more than a second, so it was stopped. Does it call itself without end?";
  }
  if (!(error instanceof Error)) return cutTo(String(error), 500);
  if (TOO_DEEP.test(error.message))
    return "This function calls itself without end, so it was stopped.";

  const name = UNKNOWN_NAME.exec(error.message)?.slice(1).join("");
  if (name && isOneOfP5s(name)) {
    if (path.startsWith("lib/"))
      return `${name} belongs to p5, which the rules in lib cannot use. Use this file's own constants, or Math.`;
    return isGlobalMode
      ? `${name} belongs to p5, which is not ready until setup. Declare the variable here, and give it its value in setup.`
      : `${name} belongs to p5, so write p.${name} here.`;
  }
  if (name)
    return `${name} is not defined here. Is it spelt as it was declared, or is it part of an object?`;
  const message = error.message.replace("[object Arguments]", "This value ");
  const kind = error.name === "Error" ? "" : `${error.name}: `;
  return cutTo(kind + message, 500) + hintOn(message);
}

function hintOn(message: string): string {
  const [, field] =
    /of undefined \((?:read|sett)ing '(\w+)'\)/.exec(message) ?? [];
  if (!field) return "";
  return /^\d/.test(field)
    ? `. The array before [${field}] has no value yet.`
    : `. What comes before .${field} has no value. It may be an index past the end of an array.`;
}

function isOneOfP5s(name: string): boolean {
  return name in library().prototype || name === "width" || name === "height";
}
