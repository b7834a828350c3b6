// Checks one hand-in after another. No two students' code ever shares a frame.
import type { Code, Files } from "../compile/files";
import { Checker } from "../exercises/checker";
import type { Exercise } from "../exercises/exercise";
import type { Verdict } from "../exercises/judge";
import { Sandbox, type Connect } from "../playback/sandbox";

const NO_CODE: Code = { files: {}, sketchPath: "" };

export class ClassChecker {
  private current: Sandbox | undefined;
  /**
   * The next student's frame is made before this one goes. The browser then
   * keeps the frames' process, which is slow to start and has p5 compiled.
   */
  private next: Sandbox | undefined;

  constructor(
    private readonly exercise: Exercise,
    /** The files as the students were given them. */
    private readonly given: Files,
    private readonly connect: Connect,
  ) {}

  async check(code: Code): Promise<Verdict[]> {
    const sandbox = (this.current = this.next ?? this.open());
    this.next = this.open();
    try {
      return await new Checker(this.exercise, this.given, sandbox).check(code);
    } finally {
      // Code that hangs takes the whole process with it.
      if (sandbox.isStuck) this.close();
      else sandbox.close();
    }
  }

  close(): void {
    this.current?.close();
    this.next?.close();
    this.current = this.next = undefined;
  }

  private open(): Sandbox {
    const sandbox = new Sandbox(this.connect, NO_CODE);
    void sandbox.whenReady();
    return sandbox;
  }
}
