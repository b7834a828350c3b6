// A Chromium that is driven by DevTools' protocol alone. Playwright holds each
// new frame still while it attaches to it, which would count as loading time.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chromiumOptions } from "../../tools/find-browser";
import { newFolder } from "./lab";

/** Gives send(method, params, sessionId) and close(). */
export function launchPlain() {
  const flags = `--headless --no-sandbox --no-first-run --remote-debugging-pipe
    --disable-background-networking --disable-component-update --disable-sync
    --disable-extensions --disable-default-apps --disable-dev-shm-usage`;
  const chromium = spawn(
    chromiumOptions().executablePath,
    [...flags.split(/\s+/), `--user-data-dir=${newFolder()}`, "about:blank"],
    { stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"] },
  );
  const [, , , input, output] = chromium.stdio;
  const waiting = [];
  let unread = "";
  output.setEncoding("utf8").on("data", (text) => {
    const messages = (unread + text).split("\0");
    unread = messages.pop();
    for (const message of messages.map((it) => JSON.parse(it)))
      waiting[message.id]?.(message);
  });

  function send(method, params = {}, sessionId = undefined) {
    return new Promise((resolve, reject) => {
      const id = waiting.length;
      waiting.push(({ result, error }) =>
        error ? reject(new Error(error.message)) : resolve(result),
      );
      input.write(`${JSON.stringify({ id, method, params, sessionId })}\0`);
    });
  }
  const close = () =>
    Promise.all([once(chromium, "exit"), void send("Browser.close")]);
  return { send, close };
}
