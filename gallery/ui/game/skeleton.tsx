// The boxes round a game's frame. A frame that is moved starts again, so start.tsx shows
// these empty, with the frame in its place, and the page then fills them in.
import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";

interface Slots {
  /** The page's own attributes, which change as it is used. */
  state?: ReadonlySignal<{
    title: string;
    pageClass: string;
    gameClass?: string;
    /** The names of the open panels, which the styles go by. */
    openPanels?: string;
  }>;
  top?: ComponentChildren;
  messages?: ComponentChildren;
  onScreen?: ComponentChildren;
  onStage?: ComponentChildren;
  underStage?: ComponentChildren;
  underGame?: ComponentChildren;
  panels?: ComponentChildren;
  bottom?: ComponentChildren;
}

export function Skeleton(slots: Slots): VNode {
  const {
    title,
    pageClass = "game-page",
    gameClass = "game",
    openPanels = "",
  } = slots.state?.value ?? {};
  return (
    <div id="page" class={pageClass}>
      {slots.top}
      <div class="workspace" data-panels={openPanels}>
        <div id="game" class={gameClass}>
          <div class="messages">{slots.messages}</div>
          <div id="play" class="play">
            <div
              id="stage"
              class="stage"
              role="application"
              tabIndex={0}
              aria-label={title}
              aria-describedby="description status"
            >
              <div id="screen" class="screen">
                <div id="element-controls" class="element-controls" />
                {slots.onScreen}
              </div>
              {slots.onStage}
            </div>
            {slots.underStage}
          </div>
          {slots.underGame}
        </div>
        {slots.panels}
      </div>
      {slots.bottom}
    </div>
  );
}
