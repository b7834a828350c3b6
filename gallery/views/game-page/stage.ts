import type { Controls } from "../../input/controls";
import { ElementControls } from "../../input/element-controls";
import { listenToMouse } from "../../input/mouse";
import type { Playback } from "../../playback/playback";
import { withCommas } from "../../store/with-commas";
import type { Moment, Page } from "../../runtime/sandbox/messages";
import { byId, setText } from "../dom";
import { GameSound } from "./game-sound";
import { rem } from "./layout";
import { notify } from "./notice";
import type { Headline } from "./problems";

/** In rem: the room that the keys take, under the game or beside it. */
const KEYS = { height: 3.5, width: 12 };
/** The keys go beside the game only if that makes it this much larger. */
const WORTH_MOVING = 1.2;

/** The place of the game's frame, and all that the page says about the game. */
export class Stage {
  readonly root = byId("stage");
  private readonly screen = byId("screen");
  private readonly play = byId("play");
  private readonly sound: GameSound;
  private readonly elements: ElementControls;
  /** The part of the sketch's page that is on show, if it has more than a canvas. */
  private box: Page["box"] | undefined;
  private aspect = 1.6;
  private statusIsNew = false;

  constructor(
    private readonly playback: Playback,
    controls: Controls,
    signal: AbortSignal,
  ) {
    this.sound = new GameSound(playback, signal);
    this.elements = new ElementControls(byId("element-controls"), controls);
    listenToMouse(this.screen, controls, () => {
      const features = playback.sandbox.program?.features;
      const { moment } = playback.timeline;
      return features && moment && { features, ...viewOf(moment) };
    });
    byId("stop").addEventListener("click", () => playback.stopReplay());
    byId("go-on").addEventListener("click", () => {
      notify("Going on. The page may stand still meanwhile.");
      // After a paint, because a browser may run the frame in the page's own process.
      window.setTimeout(() => playback.allowMoreTime(), 50);
    });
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
      withKeysBeside > withKeysUnder * WORTH_MOVING &&
        !this.play.closest(".has-task"),
    );

    const { width, height } = this.root.getBoundingClientRect();
    this.screen.style.width = `${fit(width, height)}px`;
    const { box } = this;
    this.screen.classList.toggle("has-elements", !!box);
    const measures = box
      ? { ...box, scale: fit(width, height) / box.width }
      : {};
    for (const [name, value] of Object.entries(measures))
      this.screen.style.setProperty(`--page-${name}`, String(value));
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
    setText(
      byId("description"),
      `${moment.description} ${moment.page?.words ?? ""}`.trim(),
    );
    const { features } = sandbox.program ?? {};
    this.screen.classList.toggle(
      "follows",
      !!features?.follows ||
        !!features?.touches ||
        (!!features?.clicks && this.playback.keys.hasEveryKey),
    );
  }

  /** Call whenever playback has changed, even by a frame. */
  follow(isFrame: boolean): void {
    const { moment } = this.playback.timeline;
    this.sound.refresh();
    this.showStatus(isFrame);
    // If setup has failed, the last picture stays as it is.
    if (!moment || (this.box && moment.failure?.step === 0)) return;
    this.elements.show(moment.page?.controls ?? []);
    const { width, height } = viewOf(moment);
    const aspect = Math.max(0.1, Math.min(width / height || 1, 20));
    const box = moment.page?.box;
    if (
      aspect === this.aspect &&
      JSON.stringify(box) === JSON.stringify(this.box)
    )
      return;
    [this.aspect, this.box] = [aspect, box];
    this.play.style.setProperty("--aspect", String(aspect));
    this.measure();
  }

  /** Shows a new status at once, but in play at most once in each refresh. */
  private showStatus(isFrame: boolean): void {
    const status = this.playback.timeline.moment?.status ?? "";
    if (this.statusIsNew || status === byId("status").textContent) return;
    byId("status").textContent = status;
    this.statusIsNew = isFrame;
  }
}

/** What is on show, measured from the canvas's corner. */
function viewOf({ page, width, height }: Moment): Page["box"] {
  if (!page) return { x: 0, y: 0, width, height };
  const { box, canvas } = page;
  return { ...box, x: box.x - canvas.x, y: box.y - canvas.y };
}
