import type { Exhibit } from "../exhibit";
import { choicesFor } from "../recording/opening";
import { Sandbox, SandboxError, type Connect } from "./sandbox";
import { Timeline } from "./timeline";

const FIRST_SECOND = { moves: [{ steps: 60 }] };

/** Has a game draw the picture for its card, as the address of an image. */
export async function drawCover(
  { card, code }: Exhibit,
  connect: Connect,
  signal: AbortSignal,
): Promise<string> {
  const sandbox = new Sandbox(connect, code);
  signal.addEventListener("abort", () => sandbox.close());
  const timeline = new Timeline(sandbox, () => ({
    room: { width: 0, height: 0 },
    showsOverlay: false,
    wantsDetail: false,
  }));
  const situation = card.cover ?? FIRST_SECOND;
  const choices = choicesFor(card, situation);
  try {
    await timeline.perform(choices, choices.seed ?? "cover", situation);
    if (timeline.failure?.step === 0)
      throw new SandboxError(timeline.failure.message);
    return await sandbox.picture();
  } finally {
    sandbox.close();
  }
}
