// npm run bench [-- part ...]. docs/performance.md gives the method.
// A part is a file in parts/ that exports a function run, and prints its figures.
import { readdirSync } from "node:fs";
import { cpus, loadavg } from "node:os";
import { browser, closeLab } from "./lab";

const parts = readdirSync(new URL("parts", import.meta.url))
  .map((file) => file.replace(/\.ts$/, ""))
  .sort();
const asked = process.argv.length > 2 ? process.argv.slice(2) : parts;

try {
  const unknown = asked.find((name) => !parts.includes(name));
  if (unknown)
    throw new Error(
      `There is no part "${unknown}". The parts are: ${parts.join(", ")}.`,
    );
  console.log(
    `Chromium ${browser.version()} on ${cpus().length} × ${cpus()[0].model}, with a load of ${loadavg()[0]}`,
  );
  console.log("A figure is a median, with the least and the most in brackets.");
  for (const name of asked) await (await import(`./parts/${name}.ts`)).run();
  console.log(`\nIt took ${Math.round(process.uptime())} s.`);
} finally {
  await closeLab();
}
