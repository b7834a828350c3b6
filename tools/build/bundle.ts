import { fileURLToPath } from "node:url";
import { build, type Rolldown } from "vite";

/** The oldest browsers that the README promises. */
export const BROWSERS = ["chrome104", "firefox115", "safari16"];

/**
 * A file of the gallery and all that it imports, as one script. The script
 * leaves what the file exports in a variable called "exported".
 */
export async function bundle(
  path: string,
  constants: Record<string, string> = {},
): Promise<Rolldown.OutputChunk> {
  const entry = fileURLToPath(new URL(`../../${path}`, import.meta.url));
  const [{ output }] = (await build({
    configFile: false,
    logLevel: "warn",
    define: constants,
    build: {
      target: BROWSERS,
      write: false,
      reportCompressedSize: false,
      lib: { entry, formats: ["iife"], name: "exported" },
    },
  })) as Rolldown.RolldownOutput[];
  return output[0];
}
