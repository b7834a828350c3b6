import type { Plugin } from "vite";
import { bundle } from "./bundle.ts";

const ID = "virtual:sandbox";

/** Gives the page the sandbox's script as text, to put in a frame. */
export function sandboxPlugin(): Plugin {
  return {
    name: "sketch-arcade:sandbox",
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    async load(id) {
      if (id !== `\0${ID}`) return undefined;
      const { code, moduleIds } = await bundle("gallery/sandbox/main.ts");
      for (const path of moduleIds) {
        if (!path.startsWith("\0")) this.addWatchFile(path);
      }
      return `export default ${JSON.stringify(code)};`;
    },
  };
}
