/** Text by path, with the blanks {{name}} and {{packageName}} still to fill. */
export type Files = Record<string, string>;

/** What "new" can write, by game. */
export type Projects = Record<string, { whole: Files; exercise?: Files }>;

// The build puts them here, so that the installed command needs no package.
declare const BUILT_PROJECTS: Projects;
declare const BUILT_SKELETON: Files;
declare const BUILT_EXTRAS: string;

export const PROJECTS = BUILT_PROJECTS;
/** For a project from a saved file. */
export const SKELETON = BUILT_SKELETON;
/** Every project has these. */
export const EXTRAS: Files = {
  "public/p5-extras.js": `// From Sketch Arcade, under the MIT licence. There is no need to read it.\n${BUILT_EXTRAS}`,
};
export const GAME_NAMES = Object.keys(PROJECTS);
