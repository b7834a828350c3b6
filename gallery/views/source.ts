/** A game's code, prepared from the real files when the page is built. */
export interface Source {
  files: SourceFile[];
  /** The whole game as one script, or else why it could not be made into one. */
  copy: { javascript: string } | { problem: string };
}

export interface SourceFile {
  path: string;
  /** Highlighted, with one element of the class "line" for each line. */
  html: string;
  functions: { name: string; line: number }[];
}
