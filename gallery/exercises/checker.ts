// Plays a student's code in a sandbox, and judges what it did.
import { CodeError } from "../compile/files";
import type { Code } from "../compile/program";
import type { CardFacts } from "../exhibit";
import { SandboxError, type Sandbox } from "../playback/sandbox";
import { choicesFor, type Bookmark, type Opening } from "../recording/opening";
import { cutAt, recordMoves } from "../recording/recording";
import type { Exercise } from "./exercise";
import { judge, type Fault, type Film, type Verdict } from "./judge";

export async function runChecks(
  exercise: Exercise,
  code: Code,
  sandbox: Sandbox,
): Promise<Verdict[]> {
  const films: Film[] = [];
  for (const play of exercise.plays) {
    films.push(await film(exercise, play, code, sandbox));
    if (films.at(-1)?.failure) break;
  }
  return judge(exercise, films);
}

async function film(
  { names, takesTurns }: Exercise,
  play: Exercise["plays"][number],
  code: Code,
  sandbox: Sandbox,
): Promise<Film> {
  const { seed, settings = {} } = play;
  const { log, length } = recordMoves(play, seed, takesTurns);
  try {
    await sandbox.whenReady();
    sandbox.setCode(code);
    sandbox.begin({
      choices: { rolls: [], settings },
      seed,
      isVersion1: false,
      isChanged: true,
    });
    const { frames, failure } = await sandbox.film(log, length, names);
    return {
      failure,
      frames: frames.map(([json, text]) => ({
        variables: JSON.parse(json),
        text,
      })),
    };
  } catch (error) {
    const isExpected =
      error instanceof CodeError ||
      error instanceof SandboxError ||
      error instanceof SyntaxError;
    if (!isExpected) throw error;
    const place = error instanceof CodeError ? error.place : undefined;
    return { frames: [], failure: { message: error.message, step: 0, place } };
  }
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
