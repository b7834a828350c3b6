// The game page always fills the window exactly. This says how it uses that room.
import { byId } from "../dom";

/** In rem × rem. A phone has less room than this, and a zoomed Chromebook more. */
const ROOM_FOR_TOOLS = 1700;
/** Code needs more height than a game does. */
const ROOM_FOR_TOOLS_AND_CODE = 2000;

export class Layout {
  private readonly page = byId("page");
  private readonly moreTools = byId("more-tools");
  private hasPanel = false;
  private hasCode = false;

  constructor(signal: AbortSignal) {
    window.addEventListener("resize", () => this.arrange(), { signal });
    byId("more").addEventListener("click", () => {
      this.moreTools.scrollIntoView();
      this.moreTools.querySelector("button")?.focus({ preventScroll: true });
    });
    // Whatever a tool does, it does to the game, so go back to that.
    this.moreTools.addEventListener("click", ({ target }) => {
      if ((target as Element).closest("button")) window.scrollTo(0, 0);
    });
    this.arrange();
  }

  /** While a teacher's panel is open, its tools stay at hand. */
  setPanels(hasPanel: boolean, hasCode: boolean): void {
    this.hasPanel = hasPanel;
    this.hasCode = hasCode;
    this.arrange();
  }

  /** With little room, the tools that a player does not need go below the page. */
  private arrange(): void {
    const { page, moreTools, hasPanel } = this;
    const { clientWidth: width, clientHeight: height } =
      document.documentElement;
    const room = (width * height) / rem() ** 2;
    const isFolded =
      room < (this.hasCode ? ROOM_FOR_TOOLS_AND_CODE : ROOM_FOR_TOOLS);
    page.classList.toggle("upright", height > width);
    page.classList.toggle("folded", isFolded);
    page.classList.toggle("has-panel", hasPanel);
    moreTools.hidden = byId("more").hidden = !isFolded;

    place("panel-buttons", isFolded && !hasPanel);
    place("run-buttons", isFolded);
    place("extras", isFolded);
  }
}

/** Puts a group of buttons in its place in the page, or in its place below. */
function place(id: string, isBelow: boolean): void {
  const [group, focused] = [byId(id), document.activeElement];
  const home = byId(`${id}-${isBelow ? "below" : "here"}`);
  if (group.parentElement === home) return;
  home.append(group);
  if (focused instanceof HTMLElement && group.contains(focused))
    focused.focus({ preventScroll: true });
}

export function rem(): number {
  return parseFloat(getComputedStyle(document.documentElement).fontSize);
}
