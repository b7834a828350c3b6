import type { Plugin } from "vite";
import { bundle } from "./bundle.ts";

/** Gives the page a folder of the gallery as one script's text, to put in a frame or a file. */
export function scriptTextPlugin(folder: string): Plugin {
  const ID = `virtual:${folder}`;
  return {
    name: `sketch-arcade:${folder}`,
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    async load(id) {
      if (id !== `\0${ID}`) return undefined;
      const { code, moduleIds } = await bundle(
        `gallery/runtime/${folder}/main.ts`,
      );
      for (const path of moduleIds) {
        if (!path.startsWith("\0")) this.addWatchFile(path);
      }
      return `export default ${JSON.stringify(code)};`;
    },
  };
}
