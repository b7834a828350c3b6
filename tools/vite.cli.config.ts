import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { bundle } from "./build/bundle.ts";
import { makeProjects, makeSkeleton } from "./build/projects.ts";

const extras = await bundle("gallery/runtime/standalone/main.ts");

// Node 20 cannot run TypeScript, so the command is built into tools/bin.
export default defineConfig({
  root: fileURLToPath(new URL("..", import.meta.url)),
  logLevel: "warn",
  define: {
    BUILT_PROJECTS: JSON.stringify(makeProjects()),
    BUILT_SKELETON: JSON.stringify(makeSkeleton()),
    BUILT_EXTRAS: JSON.stringify(extras.code),
  },
  ssr: { noExternal: true }, // the installed command needs no package
  build: {
    ssr: "tools/cli/main.ts",
    target: "node20",
    outDir: "tools/bin",
    rolldownOptions: { output: { entryFileNames: "sketch-arcade.js" } },
  },
});
