import type { Controls } from "../../input/controls";
import { listenToMouse } from "../../input/mouse";
import type { Playback } from "../../playback/playback";
import { withCommas } from "../../recording/with-commas";
import { byId, setText } from "../dom";
import { rem } from "./layout";
import type { Headline } from "./problems";

/** In rem: the room that the status and the keys take, under the game or beside it. */
const KEYS = { height: 6, width: 12 };
/** The keys go beside the game only if that makes it this much larger. */
const WORTH_MOVING = 1.2;

/** The place of the game's frame, and all that the page says about the game. */
export class Stage {
  readonly root = byId("stage");
  private readonly screen = byId("screen");
  private readonly play = byId("play");
  private aspect = 1.6;
  private statusIsNew = false;

  constructor(
    private readonly playback: Playback,
    controls: Controls,
    signal: AbortSignal,
  ) {
    listenToMouse(this.screen, controls, () => {
      const features = playback.sandbox.program?.features;
      const { moment } = playback.timeline;
      return (
        features &&
        moment && { features, width: moment.width, height: moment.height }
      );
    });
    byId("stop").addEventListener("click", () => playback.stopReplay());
    byId("go-on").addEventListener("click", () => playback.allowMoreTime());
    byId("replay").addEventListener("click", () => playback.replayEdit());

    const observer = new ResizeObserver(() => this.measure());
    observer.observe(this.play);
    observer.observe(this.root);
    signal.addEventListener("abort", () => observer.disconnect());
    // A move to a projector can change the pixel ratio and leave the size alone.
    window.addEventListener("resize", () => this.measure(), { signal });
    const onVisibility = (): void => {
      if (document.hidden) controls.releaseAll();
      playback.setHidden(document.hidden);
    };
    document.addEventListener("visibilitychange", onVisibility, { signal });
  }

  /** Fits the game in its room, and tells playback how many pixels that has. */
  measure(): void {
    const fit = (width: number, height: number): number =>
      Math.min(width, height * this.aspect);
    const all = this.play.getBoundingClientRect();
    const withKeysUnder = fit(all.width, all.height - KEYS.height * rem());
    const withKeysBeside = fit(all.width - KEYS.width * rem(), all.height);
    this.play.classList.toggle(
      "beside",
      withKeysBeside > withKeysUnder * WORTH_MOVING,
    );

    const { width, height } = this.root.getBoundingClientRect();
    this.screen.style.width = `${fit(width, height)}px`;
    this.playback.setRoom({
      width: width * devicePixelRatio,
      height: height * devicePixelRatio,
    });
  }

  refresh(failure: Headline | undefined): void {
    const { timeline, sandbox, progress } = this.playback;
    const { moment } = timeline;
    this.statusIsNew = false;
    setText(byId("failure"), failure?.words ?? "");
    byId("failure-bar").toggleAttribute("data-shown", !!failure);
    byId("failure-bar").classList.toggle("warning", failure?.isError === false);
    byId("to-failure").toggleAttribute("hidden", !failure?.place);
    byId("go-on").hidden = !this.playback.canAllowMoreTime;
    const { postponed } = this.playback;
    byId("postponed").hidden = postponed === undefined;
    setText(byId("replay"), `Replay to step ${withCommas(postponed ?? 0)}`);
    byId("replaying").toggleAttribute("hidden", progress === undefined);
    if (progress !== undefined)
      byId<HTMLProgressElement>("progress").value = progress;
    if (!moment) return;

    setText(byId("notes"), moment.notes.join(" "));
    setText(byId("description"), moment.description);
    const { features } = sandbox.program ?? {};
    this.screen.classList.toggle(
      "follows",
      !!features?.follows || !!features?.touches,
    );
    const aspect = Math.max(
      0.1,
      Math.min(moment.width / moment.height || 1, 20),
    );
    if (aspect === this.aspect) return;
    this.aspect = aspect;
    this.play.style.setProperty("--aspect", String(aspect));
    this.measure();
  }

  /** Shows a new status at once, but in play at most once in each refresh. */
  showStatus(isFrame: boolean): void {
    const status = this.playback.timeline.moment?.status ?? "";
    if (this.statusIsNew || status === byId("status").textContent) return;
    byId("status").textContent = status;
    this.statusIsNew = isFrame;
  }
}
