import type { VNode } from "preact";
import { withCommas } from "../../store/with-commas";
import type { OpenGame } from "../../workspace/open-game";
import { byId } from "../by-id";
import { Button, classes } from "../controls";

/** In a pause, it goes through the last step line by line, and shows the local variables. */
export function LineStepper({ game }: { game: OpenGame }): VNode | undefined {
  const { playback, inspector, trace } = game;
  const line = trace && inspector.line;
  if (!playback.paused && !line) return;
  // A disabled button would lose the keyboard's focus at each step.
  const isOff = !trace?.stops.length;
  return (
    <div
      class={classes({ "line-stepper": true, stepping: line })}
      role="group"
      aria-label="Line by line"
    >
      <Button
        aria-disabled={isOff}
        onClick={() => isOff || inspector.moveLine(-1)}
      >
        Previous line
      </Button>
      <Button
        id="next-line"
        aria-disabled={isOff}
        onClick={() => isOff || inspector.moveLine(1)}
      >
        Next line
      </Button>
      {line && (
        <Button
          onClick={() => (inspector.leaveLines(), byId("next-line").focus())}
        >
          Done
        </Button>
      )}
      <div aria-live="polite">
        <p>{describe(game)}</p>
        <p class="locals scrolls" translate={false} tabIndex={line ? 0 : -1}>
          {line?.locals.map(([name, value]) => (
            <span>
              <b>{name}</b> = {value}{" "}
            </span>
          ))}
        </p>
      </div>
    </div>
  );
}

function describe({
  trace,
  inspector: { line, problem },
  playback,
}: OpenGame): string {
  const { step } = playback.timeline;
  if (!trace) return problem;
  if (!line)
    return `${step === 0 ? "Setup" : `Step ${withCommas(step)}`} ran the marked lines.`;
  const total = withCommas(trace.stops.length);
  const of = trace.isCut ? `the first ${total}` : total;
  return `Before line ${trace.stops[line.index].line} runs (${withCommas(line.index + 1)} of ${of})`;
}
