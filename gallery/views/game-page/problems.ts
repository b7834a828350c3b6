import type { Code, Place, Problem } from "../../analysis/files";
import { isArt } from "../../analysis/imports";
import { isAboutLibrary } from "../../analysis/library-names";
import { isOwnLine, ownPlace } from "../../analysis/own-lines";
import type { Playback } from "../../playback/playback";
import { Queue } from "../../playback/queue";
import { withCommas } from "../../store/with-commas";
import type { Failure } from "../../runtime/sandbox/messages";
import { isHomework } from "../../store/kind";
import type { WorkingCopy } from "../../store/browser/working-copy";
import { askCompiler, forCompiler } from "../editor/compiler";

const IN_GIVEN_CODE =
  "The code that you were given could not use a value that came from yours. Checks says which rule is broken.";

/** The one thing that is said above the game. */
export interface Headline {
  words: string;
  place?: Place;
  isError: boolean;
}

/** Gathers what is wrong with the code: from the parser, the run and the compiler. */
export class Problems {
  hasCompiler = true;
  private asked: Code | undefined;
  private answer: { code?: Code; warnings: Problem[] } = { warnings: [] };
  private readonly queue = new Queue(() => this.onChange());

  constructor(
    private readonly workingCopy: WorkingCopy,
    private readonly playback: Playback,
    private readonly onChange: () => void,
  ) {}

  get isChecking(): boolean {
    return this.hasCompiler && this.answer.code !== this.workingCopy.code;
  }

  /** What stops the game comes first. */
  get all(): Problem[] {
    const { codeError } = this.playback;
    if (codeError) return [codeError.problem];
    const first = this.error ?? this.warningFromRun;
    const { timeline } = this.playback;
    const others = [
      ...this.skipped,
      ...this.warnings,
      ...(timeline.moment?.clashes ?? []),
    ].filter((it) => !isAt(it, first));
    return first ? [first, ...others] : others;
  }

  get headline(): Headline | undefined {
    const { codeError, timeline } = this.playback;
    const { failure } = timeline;
    if (!codeError && failure && !this.error) {
      const lead = failure.place ? `${IN_GIVEN_CODE} ` : "";
      return { words: lead + failure.message, isError: true };
    }
    if (!codeError && !failure && !this.warningFromRun) return undefined;
    const [{ path, line, message, isError }] = this.all;
    const step = codeError ? 0 : (failure?.step ?? 0);
    const when = step > 0 ? `, in step ${withCommas(step)}` : "";
    const words = `${path}, line ${line}${when}: ${message}`;
    return { words, place: { path, line }, isError };
  }

  warningAt(place: Place | undefined): Problem | undefined {
    return this.warnings.find((it) => isAt(it, place));
  }

  /** Asks the compiler about the latest code. Nothing waits for its answer. */
  check(): void {
    const { code } = this.workingCopy;
    if (code === this.asked || !this.hasCompiler) return;
    this.asked = code;
    this.queue.add(async () => {
      try {
        const all = await askCompiler((it) => it.problems(forCompiler(code)));
        const warnings = all.filter((it) => !isAboutLibrary(it, code));
        this.answer = { code, warnings };
      } catch {
        this.hasCompiler = false;
      }
    }, "check");
  }

  /** The compiler's, unless they are about older code. */
  private get warnings(): Problem[] {
    // Until a file parses, the compiler's view of it would only mislead.
    if (this.playback.codeError) return [];
    if (this.answer.code !== this.workingCopy.code) return [];
    const broken = this.skipped.map(({ path }) => path);
    return this.answer.warnings.filter(({ path }) => !broken.includes(path));
  }

  private get skipped(): Problem[] {
    return this.playback.sandbox.program?.skipped ?? [];
  }

  /** The error that stopped the run, if it has a line that is the student's to mend. */
  private get error(): Problem | undefined {
    const { failure } = this.playback.timeline;
    if (!failure?.place) return undefined;
    const place = this.placeOf(failure, failure.place);
    // The compiler can often say why a line failed better than the browser can.
    const cause =
      this.skipped.find((it) => isAt(it, failure.place)) ??
      this.warningAt(failure.place) ??
      this.warningAt(place);
    if (cause) return { ...cause, isError: true };
    return place && { ...place, message: failure.message, isError: true };
  }

  private get warningFromRun(): Problem | undefined {
    const { warning } = this.playback.timeline.moment ?? {};
    const { code, builtFiles, exhibit } = this.workingCopy;
    if (!warning) return undefined;
    // Until an exercise is done, the given code has nothing to draw with.
    if (
      isHomework(exhibit) &&
      !isOwnLine(warning.place, code.files, builtFiles)
    )
      return undefined;
    return { ...warning.place, message: warning.message, isError: false };
  }

  private placeOf({ trail }: Failure, thrownAt: Place): Place | undefined {
    if (!trail) return thrownAt;
    const { code, builtFiles, exhibit } = this.workingCopy;
    const own = ownPlace(trail, code.files, builtFiles);
    if (own || isHomework(exhibit)) return own;
    return trail.find(({ path }) => !isArt(code, path)) ?? thrownAt;
  }
}

function isAt(a: Place, b: Place | undefined): boolean {
  return a.path === b?.path && a.line === b.line;
}
