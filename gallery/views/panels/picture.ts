import { button, element, setPressed } from "../dom";
import type { Playback } from "../../playback/playback";
import { experimentSection } from "./experiment";
import type { Panel } from "./panel";
import { plotSection } from "./plot";

/** Whichever pictures of its idea the game's card offers. */
export function picturePanel(playback: Playback): Panel {
  const { overlay, plot, experiment } = playback.exhibit.card;
  const sections: Panel[] = [];
  if (overlay) sections.push(overlaySection(overlay, playback));
  if (plot) sections.push(plotSection(plot, playback));
  if (experiment) sections.push(experimentSection(experiment, playback));
  return {
    root: element(
      "div",
      { class: "picture" },
      ...sections.map(({ root }) => root),
    ),
    refresh: () => sections.forEach((section) => section.refresh?.()),
  };
}

function overlaySection(
  { label, caption }: { label: string; caption: string },
  playback: Playback,
): Panel {
  const toggle = button(label, () => playback.toggleOverlay());
  const heading = element("h2", {}, "The game as the rules see it");
  const note = element(
    "p",
    {},
    "It stays on when you close this panel, or open Variables.",
  );
  return {
    root: element(
      "section",
      {},
      heading,
      element("p", {}, caption),
      toggle,
      note,
    ),
    refresh: () => setPressed(toggle, playback.showsOverlay),
  };
}
