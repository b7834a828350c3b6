import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { UserError } from "../../gallery/store/user-error.ts";

export const DEFAULT_PORT = 5180;

// The same path leads there from this file and from its build in tools/bin.
const GALLERY = new URL("../../dist/index.html", import.meta.url);

/** Serves the built gallery to this computer alone, and prints its address. */
export async function serve(portText = String(DEFAULT_PORT)): Promise<void> {
  const port = Number(portText);
  if (!/^\s*\d+\s*$/.test(portText) || port > 65535) {
    throw new UserError(
      `The port is "${portText}", but it must be a whole number up to 65535.`,
    );
  }

  const page = readFileSync(GALLERY);
  const server = createServer((request, response) => {
    if (/^\/(index\.html)?(\?|$)/.test(request.url ?? "")) {
      response
        .writeHead(200, { "Content-Type": "text/html; charset=utf-8" })
        .end(page);
    } else {
      response
        .writeHead(404, { "Content-Type": "text/plain" })
        .end("The gallery is at /");
    }
  });
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause =
      code === "EADDRINUSE"
        ? "is already in use"
        : `cannot be used (${message})`;
    throw new UserError(`Port ${port} ${cause}. Choose another with --port N.`);
  }
  const address = `http://localhost:${(server.address() as AddressInfo).port}/`;
  console.log(`Sketch Arcade is at ${address}\nPress Ctrl+C to stop.`);
}
