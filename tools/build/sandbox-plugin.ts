import { fileURLToPath } from "node:url";
import { build, type Plugin, type Rolldown } from "vite";

const ID = "virtual:sandbox";
const ENTRY = new URL("../../gallery/sandbox/main.ts", import.meta.url);

/** Gives the page the sandbox's script as text, to put in a frame. */
export function sandboxPlugin(): Plugin {
  return {
    name: "sketch-arcade:sandbox",
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    async load(id) {
      if (id !== `\0${ID}`) return undefined;
      const entry = fileURLToPath(ENTRY);
      const [{ output }] = (await build({
        configFile: false,
        logLevel: "warn",
        build: {
          target: this.environment.config.build.target,
          write: false,
          lib: { entry, formats: ["iife"], name: "_" },
        },
      })) as Rolldown.RolldownOutput[];
      const [{ code, moduleIds }] = output;
      for (const path of moduleIds) {
        if (!path.startsWith("\0")) this.addWatchFile(path);
      }
      return `export default ${JSON.stringify(code)};`;
    },
  };
}
