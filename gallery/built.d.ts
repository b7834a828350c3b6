// What the build gives the page: see tools/build.

declare module "virtual:exhibits" {
  const collection: import("./exhibit").Collection;
  export default collection;
}

declare module "virtual:lessons" {
  /** As HTML, by name. */
  const lessons: Record<string, string>;
  export default lessons;
}

declare module "virtual:p5-words" {
  const words: {
    /** Each name of p5's. A function's has its parameters, as in "(x, y, d)". */
    names: Record<string, string>;
    /** The fields and methods of p5's vectors, colours and images. */
    fields: string[];
  };
  export default words;
}

declare module "virtual:sandbox" {
  /** All of gallery/sandbox, as one script. */
  const script: string;
  export default script;
}
