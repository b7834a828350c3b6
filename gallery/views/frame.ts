// The sandboxed frame itself. docs/architecture.md says what it keeps out.
import { safeParse } from "valibot";
import script from "virtual:sandbox";
import { PAGE_WIDTH } from "../media/page-box";
import type { Connect } from "../playback/sandbox";
import { replySchema, type Reply } from "../sandbox/messages";
import { byId, element } from "./dom";

/** The guard stops a slow step. One that is stuck outside its code gets this much longer. */
const GRACE_MS = 6800;

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; style-src 'unsafe-inline'; img-src data:; connect-src data:";
const STYLE = `
  html { overflow: hidden; visibility: hidden }
  canvas[data-shown] {
    display: block !important; visibility: visible !important; background: white;
  }
  body { width: ${PAGE_WIDTH}px; margin: 0 }
  .has-elements { background: white }
  [data-shown] { visibility: visible }
  html:not(.has-elements) canvas[data-shown] {
    position: fixed !important; inset: 0 !important;
    width: 100% !important; height: 100% !important;
  }`;
const DOCUMENT = `<!doctype html><html lang="en"><title>The game</title>
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<style>${STYLE}</style><body><script>${script}</script>
<script>${byId("p5-library").textContent}</script>`;

// A frame may send itself to another page, unless the page around it forbids that.
document.head.append(
  element("meta", {
    "http-equiv": "Content-Security-Policy",
    content: "frame-src 'none'",
  }),
);

/** Makes frames inside this element. */
export function framesIn(parent: HTMLElement): Connect {
  return ({ onReply, onLost }) => {
    // The page takes all input, and tells a screen reader what the canvas shows.
    const frame = element("iframe", {
      sandbox: "allow-scripts",
      srcdoc: DOCUMENT,
      title: "The game",
      tabindex: "-1",
      "aria-hidden": "true",
      inert: "",
    });
    const { port1: port, port2 } = new MessageChannel();
    let timer: number | undefined;
    let limitMs = 0;

    function expectReply(): void {
      window.clearTimeout(timer);
      timer = window.setTimeout(
        () => onLost("The sketch stopped answering, so it was closed."),
        limitMs + GRACE_MS,
      );
    }

    port.onmessage = ({ data }) => {
      const reply = checked(data);
      if (!reply)
        return onLost("The sketch sent the page nonsense, so it was closed.");
      if (reply.kind === "progress") expectReply();
      else if (reply.kind !== "wiped") window.clearTimeout(timer);
      onReply(reply);
    };

    const ready = new Promise<void>((resolve) => {
      frame.onload = () => {
        frame.contentWindow?.postMessage("", "*", [port2]);
        frame.onload = () =>
          onLost(
            "The sketch tried to go to another page, which a sketch in the gallery cannot do.",
          );
        resolve();
      };
    });
    parent.append(frame);

    return {
      ready,
      send(request, stepLimitMs = limitMs): void {
        limitMs = stepLimitMs;
        if (!["program", "assets", "start", "stop"].includes(request.kind))
          expectReply();
        port.postMessage(request);
      },
      close(): void {
        window.clearTimeout(timer);
        port.close();
        frame.remove();
      },
    };
  };
}

function checked(data: unknown): Reply | undefined {
  try {
    const result = safeParse(replySchema, data);
    return result.success ? result.output : undefined;
  } catch {
    return undefined; // it holds itself
  }
}
