// Plays a student's code in a sandbox, and judges what it did.
import { CodeError, withPlace, type Code, type Files } from "../compile/files";
import { isArt } from "../compile/imports";
import { ownPlace } from "../compile/own-lines";
import type { CardFacts } from "../exhibit";
import { SandboxError, type Sandbox } from "../playback/sandbox";
import { choicesFor, type Bookmark, type Opening } from "../recording/opening";
import { cutAt, recordMoves } from "../recording/recording";
import type { Exercise } from "./exercise";
import { judge, type Fault, type RecordedSteps, type Verdict } from "./judge";

type Play = Exercise["plays"][number];

export class Checker {
  constructor(
    private readonly exercise: Exercise,
    /** The files as the student was given them. */
    private readonly given: Files,
    private readonly sandbox: Sandbox,
  ) {}

  /** Once the signal is aborted, it throws in place of starting another play. */
  async check(code: Code, signal?: AbortSignal): Promise<Verdict[]> {
    const records: RecordedSteps[] = [];
    for (const play of this.exercise.plays) {
      signal?.throwIfAborted();
      records.push(await this.record(play, code).catch(unplayable));
      if (records.at(-1)?.error) break;
    }
    return judge(this.exercise, records);
  }

  private async record(play: Play, code: Code): Promise<RecordedSteps> {
    const { sandbox } = this;
    const { variables, fields, takesTurns } = this.exercise;
    const { seed, settings = {} } = play;
    const { log, length } = recordMoves(play, seed, takesTurns);
    sandbox.setCode(code);
    await sandbox.whenReady();
    sandbox.begin({
      choices: { rolls: [], settings },
      seed,
      isChanged: true,
    });
    const reply = await sandbox.record(log, length, [...variables, ...fields]);

    const frames: RecordedSteps["frames"] = reply.frames.map(
      ([json, text]) => ({
        variables: JSON.parse(json),
        text,
      }),
    );
    const missing = variables.filter((it) => !reply.declared.includes(it));
    if (!reply.failure) return { frames, missing };

    const { message, step, trail = [] } = reply.failure;
    // Drawing comes last in a step, so the rules had done their work by then.
    const isInArt = trail.some(({ path }) => isArt(code, path));
    if (isInArt && reply.atFailure)
      frames.push({ variables: JSON.parse(reply.atFailure) });
    const place = ownPlace(trail, code.files, this.given);
    const sentence =
      isInArt && !place
        ? `The game could not be drawn with these values. ${message}`
        : withPlace(place, message);
    return { frames, missing, error: { sentence, step, place, trail } };
  }
}

function unplayable(error: unknown): RecordedSteps {
  const isExpected =
    error instanceof CodeError ||
    error instanceof SandboxError ||
    error instanceof SyntaxError;
  if (!isExpected) throw error;
  const place = error instanceof CodeError ? error.place : undefined;
  const sentence = withPlace(place, error.message);
  return {
    frames: [],
    missing: [],
    error: { sentence, step: 0, place, isUnplayable: true },
  };
}

/** The run that shows a fault, ending at the step that went wrong. */
export function openingOf(
  exercise: Exercise,
  card: CardFacts,
  { play, step }: Fault,
): Opening & { bookmark: Bookmark } {
  const situation = exercise.plays[play];
  const recording = cutAt(
    recordMoves(situation, situation.seed, exercise.takesTurns),
    step,
  );
  return {
    choices: choicesFor(card, situation),
    bookmark: { recording, step, panels: ["Source", "Checks"] },
  };
}
