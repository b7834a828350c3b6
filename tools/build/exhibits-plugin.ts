import { join } from "node:path";
import type { Plugin } from "vite";
import { readExhibits } from "./exhibits.ts";
import { sourceOf } from "./source.ts";

const ID = "virtual:exhibits";

/** Gives the page every folder of sketches/. */
export function exhibitsPlugin(): Plugin {
  let root: string;
  return {
    name: "sketch-arcade:exhibits",
    configResolved: (config) => void ({ root } = config),
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    async load(id) {
      if (id !== `\0${ID}`) return undefined;
      const { exhibits, problems } = readExhibits(root);
      const sources: Record<string, unknown> = {};
      for (const { name, code } of exhibits)
        sources[name] = await sourceOf(root, code);
      return Object.entries({ exhibits, problems, sources })
        .map(
          ([name, value]) => `export const ${name} = ${JSON.stringify(value)};`,
        )
        .join("\n");
    },
    configureServer(server) {
      server.watcher.on("all", (_, path) => {
        const isGames = ["sketches", "lib"].some((top) =>
          path.startsWith(join(root, top)),
        );
        const module = server.moduleGraph.getModuleById(`\0${ID}`);
        if (isGames && module) void server.reloadModule(module);
      });
    },
  };
}
