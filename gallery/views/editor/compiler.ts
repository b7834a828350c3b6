// The page's side of the compiler's worker. There is one, started when it is first asked.
import { wrap, type Remote } from "comlink";
import type { Adviser } from "../../language/adviser";
import { readLatePart } from "../late-parts";

let started: Promise<{ adviser: Remote<Adviser>; failed: Promise<never> }>;

/** Rejects if the compiler cannot start, or has stopped. */
export async function askCompiler<Answer>(
  ask: (adviser: Remote<Adviser>) => Promise<Answer>,
): Promise<Answer> {
  const { adviser, failed } = await (started ??= start());
  return Promise.race([ask(adviser), failed]);
}

async function start(): typeof started {
  const packed = atob(await readLatePart("compiler"));
  const bytes = new Uint8Array(packed.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = packed.charCodeAt(i);
  const script = await new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")),
    { headers: { "Content-Type": "text/javascript" } },
  ).blob();

  const worker = new Worker(URL.createObjectURL(script));
  const failed = new Promise<never>((_, reject) => (worker.onerror = reject));
  return { adviser: wrap<Adviser>(worker), failed };
}
