// What the build gives the page: see tools/build.

declare module "virtual:exhibits" {
  const collection: import("./exhibit").Collection;
  export default collection;
}

declare module "virtual:lesson-names" {
  const names: string[];
  export default names;
}

declare module "virtual:sandbox" {
  /** All of gallery/sandbox, as one script. */
  const script: string;
  export default script;
}

declare module "virtual:standalone" {
  /** All of gallery/standalone, as one script. */
  const script: string;
  export default script;
}
