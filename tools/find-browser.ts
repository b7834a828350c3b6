import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { chromium, type LaunchOptions } from "@playwright/test";

const SHELL = "chromium-headless-shell";
const COMMANDS = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "microsoft-edge",
];
const MAC_APPS = ["Google Chrome", "Chromium", "Microsoft Edge"];
const WINDOWS_APPS = [
  "Google/Chrome/Application/chrome.exe",
  "Chromium/Application/chrome.exe",
  "Microsoft/Edge/Application/msedge.exe",
];

/** How to start a Chrome, Chromium or Edge. With none, this installs one. */
export function chromiumOptions(): LaunchOptions {
  return {
    executablePath: namedBrowser() ?? installedBrowser() ?? installBrowser(),
  };
}

/**
 * The same, but Chromium's headless shell if it is there. That draws no window
 * round each page, so the tests take less than half as long.
 */
export function testOptions(): LaunchOptions {
  const browser = chromiumOptions().executablePath;
  return {
    executablePath: namedBrowser() ?? onPath(SHELL) ?? browser,
    // Unlike Chrome, the shell must be asked to give a frame its own process.
    args: ["--site-per-process", "--disable-gpu"],
  };
}

/** Where a command is on the PATH, if it is there. */
export function onPath(command: string): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.map((folder) => join(folder, command)).find(existsSync);
}

function namedBrowser(): string | undefined {
  const named = process.env.CHROME_PATH;
  if (!named) return undefined;
  const path = existsSync(named) ? named : onPath(named);
  if (!path)
    throw new Error(`CHROME_PATH is "${named}", but there is no such file.`);
  return path;
}

function installedBrowser(): string | undefined {
  const {
    PROGRAMFILES,
    LOCALAPPDATA,
    "PROGRAMFILES(X86)": PROGRAMFILES_X86,
  } = process.env;
  const places = [
    ...COMMANDS.map(onPath),
    ...MAC_APPS.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    ...WINDOWS_APPS.flatMap((app) =>
      [PROGRAMFILES, PROGRAMFILES_X86, LOCALAPPDATA].map(
        (folder) => folder && join(folder, app),
      ),
    ),
    chromium.executablePath(),
  ];
  return places.find((path) => path && existsSync(path));
}

function installBrowser(): string {
  const run = (command: string, ...args: string[]): unknown =>
    execFileSync(command, args, {
      stdio: "inherit",
      env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
    });

  if (process.getuid?.() === 0 && onPath("apt-get")) {
    console.log(
      "No Chrome, Chromium or Edge was found. Installing Debian's chromium with apt.",
    );
    try {
      run("apt-get", "update");
      run(
        "apt-get",
        "install",
        "--yes",
        "--no-install-recommends",
        "chromium",
        SHELL,
        "fonts-dejavu-core",
      );
    } catch {
      console.log("apt could not install chromium.");
    }
  }
  if (!installedBrowser()) {
    console.log(
      "No Chrome, Chromium or Edge was found. Installing Playwright's Chromium.",
    );
    const playwright = createRequire(import.meta.url).resolve(
      "@playwright/test/cli",
    );
    run(process.execPath, playwright, "install", "--no-shell", "chromium");
  }

  const path = installedBrowser();
  if (!path)
    throw new Error(
      "No browser could be installed. Install Chrome, or set CHROME_PATH.",
    );
  return path;
}
