import type { Controls } from "../../input/controls";
import type { Shortcut } from "../../input/keyboard";
import type { Playback } from "../../playback/playback";
import { withCommas } from "../../store/with-commas";
import { byId, moveTo, setPressed, setText } from "../dom";
import { notify } from "./notice";

/** Pause, Back, Step, the timeline and slow motion, with the key of each. */
export class TimeBar {
  readonly shortcuts: Shortcut[];
  private readonly slider = byId<HTMLInputElement>("timeline");

  constructor(
    private readonly playback: Playback,
    private readonly controls: Controls,
  ) {
    const actions = {
      pause: () => this.setPaused(!playback.paused),
      back: () => this.back(),
      step: () => this.step(),
      slow: () => this.toggleSlow(),
      "bring-back": () => playback.bringBack(),
    };
    for (const [id, act] of Object.entries(actions))
      byId(id).addEventListener("click", act);
    this.shortcuts = [
      {
        key: "p",
        act(): void {
          // Whoever plays on is about to press the game's keys.
          if (playback.paused) byId("stage").focus({ preventScroll: true });
          actions.pause();
        },
      },
      { key: "b", repeats: true, act: actions.back },
      { key: "n", repeats: true, act: actions.step },
      { key: "m", act: actions.slow },
      { key: "j", repeats: true, act: () => this.jump(-1) },
      { key: "l", repeats: true, act: () => this.jump(1) },
    ];

    // Stop first, or the timeline would grow under whatever is moving it.
    const stop = (): void => {
      if (playback.paused) return;
      playback.setPaused(true);
      this.refresh();
    };
    this.slider.addEventListener("pointerdown", stop);
    this.slider.addEventListener("keydown", (event) => {
      if (/^(Arrow|Page|Home|End)/.test(event.key)) stop();
    });
    this.slider.addEventListener("input", () => {
      const step = this.slider.valueAsNumber;
      playback.seek(() => step);
    });
  }

  setPaused(paused: boolean): void {
    if (!paused) this.controls.unlatchAll();
    this.playback.setPaused(paused);
  }

  refresh(): void {
    const { timeline, paused, isSlow, isSeeking } = this.playback;
    const { step, recording, moment, replaced } = timeline;
    setText(byId("pause-label"), paused ? "Play" : "Pause");
    byId("paused").toggleAttribute("hidden", !paused || !!moment?.takesTurns);
    byId("time-bar").classList.toggle("stopped", paused);
    byId("time-bar").classList.toggle(
      "every-key",
      this.playback.keys.hasEveryKey,
    );
    byId("bring-back").toggleAttribute("hidden", !replaced);
    setPressed(byId("slow"), isSlow);
    // While it is on, the way to turn it off is in sight.
    moveTo(byId(isSlow ? "slow-on-bar" : "slow-in-menu"), byId("slow"));
    this.slider.max = String(recording.length);
    // The thumb stays where it was put until the game has caught up with it.
    if (!isSeeking) this.slider.value = String(step);
    setText(
      byId("moment"),
      `step ${withCommas(step)} of ${withCommas(recording.length)}`,
    );
  }

  private get waits(): boolean {
    return this.playback.timeline.moment?.time === "waits";
  }

  private back(): void {
    if (this.playback.timeline.step === 0)
      notify("This is the start of the run.");
    this.playback.seek((step) => step - 1);
  }

  private step(): void {
    if (this.waits && !this.playback.timeline.hasFuture) {
      notify(
        "There is nothing to redo. Time stands still here, and each press is a step.",
      );
    }
    this.playback.step();
  }

  private toggleSlow(): void {
    this.playback.toggleSlow();
    if (this.playback.isSlow && this.waits) {
      notify("This game moves only when you press a key, so it is no slower.");
    }
  }

  /** Half a second along the timeline, or one key press in a game of turns. */
  private jump(direction: -1 | 1): void {
    const { stepsPerSecond = 0, takesTurns } =
      this.playback.timeline.moment ?? {};
    const steps = takesTurns ? 1 : Math.max(1, Math.round(stepsPerSecond / 2));
    this.playback.seek((step) => step + direction * steps);
  }
}
