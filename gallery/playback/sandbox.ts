import type { Entry } from "../recording/recording";
import type { Moment, Reply, Request, Show, Start } from "../sandbox/messages";
import { compile, type Code, type Program } from "../compile/program";

/** A way to talk to one sandboxed frame. */
export interface Line {
  /** Settles once the frame has p5. */
  ready: Promise<unknown>;
  send(request: Request): void;
  close(): void;
}

export interface LineEvents {
  /** The reply has been checked against its schema. */
  onReply(reply: Reply): void;
  /** The frame can no longer be used. */
  onLost(why: string): void;
}

export type Connect = (events: LineEvents) => Line;

/** The sandbox could not do what was asked. The message says why. */
export class SandboxError extends Error {}

type Answer<Kind> = Extract<Reply, { kind: Kind }>;

/** The page's side of the sandbox. Ask one thing at a time. */
export class Sandbox {
  program: Program | undefined;
  onProgress: (share: number) => void = () => {};
  onWiped: () => void = () => {};
  onLost: (why: string) => void = () => {};

  private line: Line | undefined;
  private start: Start | undefined;
  /** What the frame has been sent already. */
  private sent: { program?: Program; start?: Start; log: readonly Entry[] } = {
    log: [],
  };
  private waiting: ((reply: Reply) => void) | undefined;

  constructor(
    private readonly connect: Connect,
    private readonly code: Code,
  ) {}

  /** What is shown from now on is a new run. */
  begin(start: Omit<Start, "kind">): void {
    this.start = { kind: "start", ...start };
  }

  get hasFrame(): boolean {
    return this.line !== undefined;
  }

  /** Makes the frame, if there is none. */
  whenReady(): Promise<unknown> {
    return (this.line ??= this.open()).ready;
  }

  /** Call when it is ready. Throws a CodeError or a SandboxError. */
  async show(
    log: readonly Entry[],
    request: Omit<Show, "kind" | "keep" | "add">,
  ): Promise<Moment> {
    const { line } = this;
    if (!line) throw new SandboxError("The game is not running.");
    // The frame is reading p5 meanwhile.
    this.program ??= compile(this.code);
    const { program, start } = this;
    if (this.sent.program !== program) line.send({ kind: "program", program });
    if (start && (this.sent.start !== start || this.sent.program !== program)) {
      line.send(start);
      this.sent = { program, start, log: [] };
    }

    // Logs share their entries as far as they are alike, so look from the end.
    let keep = Math.min(log.length, this.sent.log.length);
    while (keep > 0 && log[keep - 1] !== this.sent.log[keep - 1]) keep--;
    this.sent.log = log;
    return this.ask("moment", {
      kind: "show",
      keep,
      add: log.slice(keep),
      ...request,
    });
  }

  stop(): void {
    this.line?.send({ kind: "stop" });
  }

  /** The canvas, as the address of an image. */
  async picture(): Promise<string> {
    return (await this.ask("picture", { kind: "picture" })).url;
  }

  experiment(seed: string): Promise<Answer<"experiment">> {
    return this.ask("experiment", { kind: "experiment", seed });
  }

  /** Removes the frame. Another is made if one is needed. */
  close(why = "The game was closed."): void {
    this.line?.close();
    this.line = undefined;
    this.sent = { log: [] };
    this.waiting?.({ kind: "refusal", message: why });
  }

  private open(): Line {
    return this.connect({
      onReply: (reply) => {
        if (reply.kind === "progress") this.onProgress(reply.share);
        else if (reply.kind === "wiped") this.onWiped();
        else this.waiting?.(reply);
      },
      onLost: (why) => {
        this.close(why);
        this.onLost(why);
      },
    });
  }

  private async ask<Kind extends Reply["kind"]>(
    kind: Kind,
    request: Request,
  ): Promise<Answer<Kind>> {
    if (!this.line) throw new SandboxError("The game is not running.");
    const answered = new Promise<Reply>((resolve) => (this.waiting = resolve));
    this.line.send(request);
    const reply = await answered;
    this.waiting = undefined;
    if (reply.kind === kind) return reply as Answer<Kind>;
    throw new SandboxError(
      "message" in reply
        ? reply.message
        : "The sketch's frame gave a wrong answer.",
    );
  }
}
