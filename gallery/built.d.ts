// What the build gives the page: see tools/build.

declare module "virtual:exhibits" {
  export const exhibits: import("./exhibit").Exhibit[];
  export const sources: Record<string, import("./views/source").Source>;
  /** A message for each folder of sketches/ that has something wrong. */
  export const problems: string[];
}

declare module "virtual:sandbox" {
  /** All of gallery/sandbox, as one script. */
  const script: string;
  export default script;
}
