// The script of the sandboxed frame. The page sends it p5, and then requests.
import { runExperiment } from "./experiment";
import { explain } from "./explain";
import { interceptInstances } from "./launch";
import type { Reply, Request } from "./messages";
import { refuseWhatIsOutOfScope } from "./out-of-scope";
import { interceptPainting } from "./painter";
import { Projector } from "./projector";
import type { Known } from "./replay";
import { interceptCanvas, shownCanvas } from "./screen";
import { inWorld, makeWorld, settleWorld } from "./world";

addEventListener("message", connect, { once: true });

function connect({ data, ports: [port] }: MessageEvent<string>): void {
  makeWorld();
  const script = document.createElement("script");
  script.textContent = data;
  document.head.append(script);
  interceptInstances();
  interceptCanvas();
  interceptPainting();
  refuseWhatIsOutOfScope();
  settleWorld();
  serve(port);
}

function serve(port: MessagePort): void {
  const send: (reply: Reply) => void = port.postMessage.bind(port);
  let known: Known;
  let projector: Projector;

  function answer(request: Request): Reply | Promise<Reply> {
    if (request.kind === "show") return projector.show(request);
    const sketch = projector.replay.run?.sketch;
    if (!sketch) throw new Error("The game did not start.");
    if (request.kind === "experiment")
      return runExperiment(sketch, request.seed);
    return { kind: "picture", url: shownCanvas()?.toDataURL() ?? "" };
  }

  port.onmessage = ({ data: request }: MessageEvent<Request>) => {
    if (request.kind === "program") {
      const { program } = request;
      const { paintsDirectly, measuresCanvas } = program.habits;
      const needs = { everyStep: paintsDirectly, plainPixels: measuresCanvas };
      known = { program, needs };
    } else if (request.kind === "start") {
      projector = new Projector(known, request, (share) =>
        send({ kind: "progress", share }),
      );
    } else if (request.kind === "stop") {
      projector.replay.isStopping = true;
    } else {
      inWorld(() => answer(request)).then(send, (error) =>
        send({ kind: "refusal", message: explain(error, false) }),
      );
    }
  };

  // A browser that is short of memory may take a canvas's picture away.
  const onRestored = (): void => {
    projector.replay.isWiped = true;
    send({ kind: "wiped" });
  };
  addEventListener("contextrestored", onRestored, true);
}
