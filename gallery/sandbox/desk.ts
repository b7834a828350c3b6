import type { Program } from "../compile/program";
import { Camera } from "./camera";
import { compare } from "./compare";
import { runExperiment } from "./experiment";
import type { Question, Reply, Start, Target } from "./messages";
import { Projector } from "./projector";
import { knowing, Replay, type Known } from "./replay";
import { shownCanvas } from "./screen";
import { Tracer } from "./tracer";

/** Holds the program and the run that the page has sent, and answers its questions. */
export class Desk {
  // The page sends a program and a start before it asks anything.
  private known!: Known;
  private projector!: Projector;
  private tracer!: Tracer;
  private original: Replay | undefined;

  constructor(private readonly onProgress: (share: number) => void) {}

  load(program: Program): void {
    this.known = knowing(program);
  }

  start(start: Start): void {
    this.projector = new Projector(this.known, start, this.onProgress);
  }

  stop(): void {
    this.projector.replay.isStopping = true;
    if (this.original) this.original.isStopping = true;
  }

  noteWiped(): void {
    this.projector.replay.isWiped = true;
  }

  async answer(question: Question): Promise<Reply> {
    const { replay } = this.projector;
    replay.isStopping = false;
    if ("add" in question) replay.editLog(question.keep, question.add);

    switch (question.kind) {
      case "show":
        return this.projector.show(question);
      case "trace":
        return this.trace(question);
      case "line":
        return this.tracer.stopAt(question.index);
      case "compare":
        return this.compare(question.original, question);
      case "film": {
        const camera = new Camera(question.names);
        replay.discard();
        return camera.film(await replay.watch(question.goal, camera));
      }
      case "picture":
        return { kind: "picture", url: shownCanvas()?.toDataURL() ?? "" };
      case "experiment":
        if (!replay.run) throw new Error("The game did not start.");
        return runExperiment(replay.run.sketch, question.seed);
    }
  }

  private async trace({ goal }: Target): Promise<Reply> {
    const { replay } = this.projector;
    if (replay.run && replay.run.step >= goal) replay.discard();
    this.tracer = new Tracer(goal);
    await replay.watch(goal, this.tracer);
    return this.tracer.trace;
  }

  private compare(program: Program, { goal }: Target): Promise<Reply> {
    const { replay } = this.projector;
    const start = { ...replay.start, isChanged: false };
    this.original = new Replay(knowing(program), start, this.onProgress);
    this.original.editLog(0, replay.log);
    return compare(this.original, replay, goal);
  }
}
