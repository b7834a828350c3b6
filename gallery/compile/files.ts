/** Source text by path, such as "lib/drats.ts". */
export type Files = Record<string, string>;

/** A line of a file. Lines count from 1. */
export interface Place {
  path: string;
  line: number;
}

/** A mistake that shows before the code runs. Its message is for a beginner. */
export class CodeError extends Error {
  constructor(
    message: string,
    readonly place: Place,
  ) {
    super(message);
  }
}

/** The file that "../look" means in the file at this path, if there is one. */
export function findImport(
  files: Files,
  from: string,
  name: string,
): string | undefined {
  if (!name.startsWith(".")) return undefined;
  const parts = from.split("/").slice(0, -1);
  for (const part of name.split("/")) {
    if (part === "..") parts.pop();
    else if (part !== ".") parts.push(part);
  }
  const stem = parts.join("/").replace(/\.[jt]s$/, "");
  return [".ts", ".js", "/index.ts"]
    .map((ending) => stem + ending)
    .find((path) => path in files);
}
