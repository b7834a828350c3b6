import { fileURLToPath } from "node:url";
import { build, mergeConfig, type InlineConfig, type Rolldown } from "vite";

/** The oldest browsers that the README promises. */
export const BROWSERS = ["chrome104", "firefox115", "safari16"];

/**
 * A file of the gallery and all that it imports, as one script. The script
 * leaves what the file exports in a variable called "exported".
 */
export function bundle(
  path: string,
  constants: Record<string, string> = {},
): Promise<Rolldown.OutputChunk> {
  return buildOne(path, "iife", { define: constants });
}

/** The same as a module, which still imports p5 and Node's own modules. */
export function bundleModule(path: string): Promise<Rolldown.OutputChunk> {
  return buildOne(path, "es", {
    build: {
      rolldownOptions: { external: ["p5", /^node:/], output: { minify: true } },
    },
  });
}

async function buildOne(
  path: string,
  format: "iife" | "es",
  more: InlineConfig,
): Promise<Rolldown.OutputChunk> {
  const entry = fileURLToPath(new URL(`../../${path}`, import.meta.url));
  const config: InlineConfig = {
    configFile: false,
    logLevel: "warn",
    build: {
      target: BROWSERS,
      write: false,
      reportCompressedSize: false,
      lib: { entry, formats: [format], name: "exported" },
    },
  };
  const [{ output }] = (await build(
    mergeConfig(config, more),
  )) as Rolldown.RolldownOutput[];
  return output[0];
}
