/** Source text by path, such as "lib/drats.ts". */
export type Files = Record<string, string>;

/** A game as text. */
export interface Code {
  files: Files;
  sketchPath: string;
  cardPath?: string;
  /** The order in which its scripts run, if the user has chosen one. */
  order?: string[];
  /** Its touch buttons, if the user has corrected them. */
  buttons?: TouchButton[];
  assets?: Assets;
}

export interface Asset {
  /** The same id always has the same bytes. */
  id: string;
  /** The bytes, in base64. There are none if the browser has lost them, or has yet to give them. */
  data?: string;
}

/** By the path that a sketch loads them with, such as "art/bird.png". */
export type Assets = Record<string, Asset>;

export interface TouchButton {
  /** As in event.key. */
  key: string;
  /** With an empty one, the button shows its key. */
  label: string;
}

/** The files that are new, or whose text is not the original's. */
export function changedFiles(files: Files, original: Files): Files {
  return Object.fromEntries(
    Object.entries(files).filter(([path, text]) => text !== original[path]),
  );
}

/** A line of a file. Lines count from 1. */
export interface Place {
  path: string;
  line: number;
}

/** As in "lib/drats.ts, line 24: This is wrong." With no place, the message alone. */
export function withPlace(place: Place | undefined, message: string): string {
  return place ? `${place.path}, line ${place.line}: ${message}` : message;
}

/** A stretch of a file's text, by its offsets. */
export interface Span {
  from: number;
  to: number;
}

/** An error or a warning, in words for a beginner. */
export interface Problem extends Place {
  message: string;
  /** An error stops the game. A warning never does. */
  isError: boolean;
  /** The very words that are wrong, if more is known than their line. */
  span?: Span;
  /** The name of a lesson that helps. */
  lesson?: string;
  /** The new text of each file that must change, to import the name that is missing. */
  withImport?: Files;
}

/** A mistake that shows before the code runs. Its message is for a beginner. */
export class CodeError extends Error {
  constructor(
    message: string,
    readonly place: Place,
    readonly lesson?: string,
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
  const stem = importedStem(from, name);
  return [".ts", ".js", "/index.ts"]
    .map((ending) => stem + ending)
    .find((path) => path in files);
}

/** The path that an import leads to, less its ending. */
export function importedStem(from: string, name: string): string {
  const root = from.startsWith("/") ? "/" : "";
  const path = root + plainPath(from.replace(/[^/]*$/, "") + name);
  return path.replace(/\.[jt]s$/, "");
}

/** The same path, with no "." or ".." in it. */
export function plainPath(path: string): string {
  const parts: string[] = [];
  for (const part of path.split("/")) {
    if (part === "..") parts.pop();
    else if (part !== "." && part !== "") parts.push(part);
  }
  return parts.join("/");
}
