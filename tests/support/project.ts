// Scratch folders, and copies of the project to build and install from.
import { spawn, spawnSync } from "node:child_process";
import {
  cpSync,
  mkdtempSync,
  realpathSync,
  rmSync,
  symlinkSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { stripVTControlCharacters } from "node:util";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const GALLERY = pathToFileURL(join(ROOT, "dist/index.html")).href;
export const COMMAND = join(ROOT, "tools/bin/sketch-arcade.js");

export function scratchFolder() {
  return realpathSync(mkdtempSync(join(tmpdir(), "sketch-arcade-")));
}

export function removeFolder(folder) {
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}

/** Copies the sources alone, as a fresh clone would have them. */
export function copyProject(folder) {
  const made = /^(\.git|node_modules|dist|tools.bin|tests.results)$/;
  cpSync(ROOT, folder, {
    recursive: true,
    filter: (path) => !made.test(relative(ROOT, path)),
  });
}

export function lendPackages(folder) {
  symlinkSync(
    join(ROOT, "node_modules"),
    join(folder, "node_modules"),
    "junction",
  );
}

/** Runs a command line as it would be typed, or else node with these arguments. */
export function run(folder, command) {
  const options = { cwd: folder, encoding: "utf8", env: usersEnvironment() };
  const { status, stdout, stderr } = Array.isArray(command)
    ? spawnSync(process.execPath, command, options)
    : spawnSync(command, { ...options, shell: true });
  return { status, output: stripVTControlCharacters(stdout + stderr) };
}

export function mustRun(folder, command) {
  const { status, output } = run(folder, command);
  if (status !== 0)
    throw new Error(`${command} ended with ${status}:\n${output}`);
  return output;
}

/** Starts a server, and waits for it to print its address. */
export function startServer(folder, commandLine) {
  const isWindows = process.platform === "win32";
  const server = spawn(commandLine, {
    cwd: folder,
    env: usersEnvironment(),
    shell: true,
    detached: !isWindows,
  });
  const stop = () =>
    isWindows
      ? spawnSync("taskkill", ["/pid", server.pid, "/t", "/f"])
      : process.kill(-server.pid);
  let output = "";
  return new Promise((resolve, reject) => {
    server.stderr.on("data", (data) => (output += data));
    server.stdout.on("data", (data) => {
      output += data;
      const [address] =
        /http:\/\/localhost:\d+\//.exec(stripVTControlCharacters(output)) ?? [];
      if (address) resolve({ address, stop });
    });
    server.on("exit", () => reject(new Error(`The server ended:\n${output}`)));
  });
}

/** Leaves out what npm and vitest tell their children about this project. */
function usersEnvironment() {
  const ours =
    /^(npm_(package|lifecycle|config_local_prefix)|VITEST|NODE_ENV$|MODE$)/;
  const entries = Object.entries(process.env).filter(
    ([name]) => !ours.test(name),
  );
  return { ...Object.fromEntries(entries), BROWSER: "none" };
}

/** Where the built page has all that our games need, and the rest begins. */
export function firstLatePartOf(html) {
  const runner = html.indexOf(
    "</script>\n<script>",
    html.indexOf('<script id="main-part"'),
  );
  return html.indexOf("</script>\n<script id=", runner + 1);
}
