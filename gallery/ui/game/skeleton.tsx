// The boxes round a game's frame. A frame that is moved starts again, so start.tsx shows
// these empty, with the frame in its place, and the page then fills them in.
import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";

interface Slots {
  class?: ReadonlySignal<string> | string;
  /** The names of the open panels, which the styles go by. */
  openPanels?: ReadonlySignal<string>;
  gameClass?: ReadonlySignal<string>;
  title?: ReadonlySignal<string> | string;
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
  return (
    <div id="page" class={slots.class ?? "game-page"}>
      {slots.top}
      <div class="workspace" data-panels={slots.openPanels ?? ""}>
        <div id="game" class={slots.gameClass ?? "game"}>
          <div class="messages">{slots.messages}</div>
          <div id="play" class="play">
            <div
              id="stage"
              class="stage"
              role="application"
              tabIndex={0}
              aria-label={slots.title}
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
