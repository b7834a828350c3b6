import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { exhibitsPlugin } from "./build/exhibits-plugin.ts";
import { pagePlugin } from "./build/page-plugin.ts";
import { sandboxPlugin } from "./build/sandbox-plugin.ts";
import { trimPlugin } from "./build/trim-plugin.ts";

export default defineConfig({
  root: fileURLToPath(new URL("..", import.meta.url)),
  plugins: [
    exhibitsPlugin(),
    sandboxPlugin(),
    pagePlugin(),
    trimPlugin(),
    viteSingleFile(),
  ],
  server: { port: 5180 }, // as the command has, so that the docs' links suit both
  build: {
    modulePreload: false,
    target: ["chrome104", "firefox115", "safari16"], // as the README promises
  },
});
