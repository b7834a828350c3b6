// The script of the sandboxed frame. p5 comes next, and then a port for requests.
import { Desk } from "./desk";
import { explain } from "./explain";
import { interceptInstances } from "./launch";
import type { Reply, Request } from "./messages";
import { refuseWhatIsOutOfScope } from "./out-of-scope";
import { interceptPainting } from "./painter";
import { interceptPrint } from "./printout";
import { interceptCanvas } from "./screen";
import { inWorld, makeWorld, settleWorld } from "./world";

makeWorld();
addEventListener("message", connect, { once: true });

function connect({ ports: [port] }: MessageEvent): void {
  interceptInstances();
  interceptCanvas();
  interceptPainting();
  interceptPrint();
  refuseWhatIsOutOfScope();
  settleWorld();
  serve(port);
}

function serve(port: MessagePort): void {
  const send: (reply: Reply) => void = port.postMessage.bind(port);
  const desk = new Desk((share) => send({ kind: "progress", share }));

  port.onmessage = ({ data: request }: MessageEvent<Request>) => {
    if (request.kind === "program") desk.load(request.program);
    else if (request.kind === "start") desk.start(request);
    else if (request.kind === "stop") desk.stop();
    else {
      inWorld(() => desk.answer(request)).then(send, (error) =>
        send({ kind: "refusal", message: explain(error, false) }),
      );
    }
  };

  // A browser that is short of memory may take a canvas's picture away.
  const onRestored = (): void => {
    desk.noteWiped();
    send({ kind: "wiped" });
  };
  addEventListener("contextrestored", onRestored, true);
}
