// A local server that gzips each page, and sends it no faster than a school's line might.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";

const BYTES_PER_MS = 5e6 / 8 / 1000;
const CHUNK = 4096;

/** serve takes the address of a file, and gives its address on the server. */
export async function startSlowServer() {
  const pages = [];
  const server = createServer(async (request, response) => {
    const page = pages[request.url.slice(1)];
    if (!page) return response.writeHead(404).end();
    response.writeHead(200, {
      "Content-Type": "text/html; charset=utf-8",
      "Content-Encoding": "gzip",
      "Cache-Control": "no-store",
    });
    const start = performance.now();
    for (
      let sent = 0;
      sent < page.length && !response.destroyed;
      sent += CHUNK
    ) {
      const wait = start + (sent + CHUNK) / BYTES_PER_MS - performance.now();
      if (wait > 0) await sleep(wait);
      response.write(page.subarray(sent, sent + CHUNK));
    }
    response.end();
  });
  await once(server.listen(0, "localhost"), "listening");
  return {
    serve(address) {
      const url = new URL(address);
      const index = pages.push(gzipSync(readFileSync(url))) - 1;
      return `http://localhost:${server.address().port}/${index}${url.hash}`;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
