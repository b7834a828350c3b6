// The game page always fills the window exactly. This says how it uses that room.
import { byId, moveTo } from "../dom";

/** In rem × rem. A phone has less room than this, and a zoomed Chromebook more. */
const ROOM_FOR_TOOLS = 1700;
/** Code needs more height than a game does. */
const ROOM_FOR_TOOLS_AND_CODE = 2000;
/** In rem. */
const WIDTH_FOR_TABS = 22;

export class Layout {
  /** With little room, the page shows only what a player needs. The rest is in More. */
  isFolded = false;
  isUpright = false;
  onResize: () => void = () => {};
  private readonly page = byId("page");
  private hasCode = false;

  constructor(signal: AbortSignal) {
    const onResize = (): void => {
      this.arrange();
      this.onResize();
    };
    window.addEventListener("resize", onResize, { signal });
    this.arrange();
  }

  /** While a teacher's panel is open, its tools stay at hand. */
  setPanels(hasPanel: boolean, hasCode: boolean): void {
    this.page.classList.toggle("has-panel", hasPanel);
    this.hasCode = hasCode;
    this.arrange();
  }

  private arrange(): void {
    const { clientWidth: width, clientHeight: height } =
      document.documentElement;
    const room = (width * height) / rem() ** 2;
    const isFolded =
      width / rem() < WIDTH_FOR_TABS ||
      room < (this.hasCode ? ROOM_FOR_TOOLS_AND_CODE : ROOM_FOR_TOOLS);
    this.isFolded = isFolded;
    this.isUpright = height > width;
    this.page.classList.toggle("upright", this.isUpright);
    this.page.classList.toggle("folded", isFolded);
    moveTo(byId(isFolded ? "menus-below" : "menus-above"), byId("menus"));
    moveTo(
      byId(isFolded ? "restart-in-menu" : "restart-on-bar"),
      byId("restart"),
    );
  }
}

export function rem(): number {
  return parseFloat(getComputedStyle(document.documentElement).fontSize);
}
