// Starts WebKitGTK's WebDriver server, on loopback, with a display of its own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import { onPath } from "../../tools/find-browser";

const NOT_INSTALLED =
  "These tests need WebKitWebDriver and Xvfb on the PATH. On Debian or Ubuntu: apt install webkit2gtk-driver xvfb";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Gives send(method, path, body), for the commands of one session, and stop(). */
export async function startDriver() {
  const [driverPath, xvfbPath] = ["WebKitWebDriver", "Xvfb"].map(onPath);
  if (!driverPath || !xvfbPath) throw new Error(NOT_INSTALLED);

  // Xvfb finds a free display, and prints its number.
  const xvfb = spawn(
    xvfbPath,
    ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x800x24"],
    { stdio: ["ignore", "pipe", "ignore"] },
  );
  const display = parseInt(await once(xvfb.stdout, "data"));
  const port = await freePort();
  const driver = spawn(driverPath, ["--host=127.0.0.1", `--port=${port}`], {
    env: {
      ...process.env,
      DISPLAY: `:${display}`,
      GDK_BACKEND: "x11",
      // Xvfb has no GPU, and to imitate one is far slower than to do without.
      WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1",
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    },
    stdio: "ignore",
  });
  const endPrograms = () => [driver, xvfb].forEach((it) => it.kill());

  async function request(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok)
      throw new Error(`WebDriver, ${path}: ${value.error}. ${value.message}`);
    return value;
  }

  try {
    await expect(() => request("GET", "/status")).toPass({ timeout: 15_000 });
    const { sessionId } = await request("POST", "/session", {
      capabilities: {},
    });
    const send = (method, path, body) =>
      request(method, `/session/${sessionId}${path}`, body);
    return { send, stop: () => send("DELETE", "").finally(endPrograms) };
  } catch (error) {
    endPrograms();
    throw error;
  }
}
