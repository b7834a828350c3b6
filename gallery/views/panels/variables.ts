import type { Inspector } from "../../playback/inspector";
import type { Playback } from "../../playback/playback";
import { withCommas } from "../../store/with-commas";
import { element, setText } from "../dom";
import { LiveTable } from "./live-table";
import type { Panel } from "./panel";
import { printoutSection } from "./printout";
import { variableTables } from "./variable-tables";

const LEAST_ROW_HEIGHT = 20;
const MARGIN = 6;
const MOST_ROWS = 1000;

/** The game's variables, with what the last step changed marked. */
export function variablesPanel(
  playback: Playback,
  inspector: Inspector,
): Panel {
  const host = element("div", { class: "tables", translate: "no" });
  const note = element("p", { class: "aside" });
  const printout = printoutSection(playback);
  const root = element(
    "div",
    { class: "variables" },
    note,
    host,
    printout.root,
  );
  let tables = new Map<string, LiveTable>();
  let shown: { detail: object; limit: number } | undefined;

  function refresh(): void {
    // Going line by line, they are as they were at that line.
    const detail = inspector.line ?? playback.detail;
    host.classList.toggle("still", !playback.isMoving);
    if (!detail || (detail === shown?.detail && shown.limit === MOST_ROWS))
      return;
    // While the game moves, a long array has rows only as far as can be seen.
    const limit = playback.isMoving ? rowsInReach(root) : MOST_ROWS;
    shown = { detail, limit };
    const now = variableTables(detail.variables, limit);
    const before = detail.previous
      ? variableTables(detail.previous, limit)
      : now;

    if ([...now.keys()].join() !== [...tables.keys()].join()) {
      tables = new Map(
        [...now.keys()].map((name) => [name, new LiveTable(name)]),
      );
      host.replaceChildren(...[...tables.values()].map((table) => table.root));
    }
    for (const [name, text] of now)
      tables.get(name)?.show(text, before.get(name));

    const rows = [...now.values()].reduce(
      (sum, { rows }) => sum + rows.length,
      0,
    );
    let words = "";
    if (detail.variables.fields.length === 0)
      words = "There are no variables at the top of this sketch.";
    if (playback.detail?.isCut || rows >= MOST_ROWS)
      words = `There is too much to show, so this is cut short, at ${withCommas(MOST_ROWS)} rows or sooner.`;
    setText(note, words);
    printout.refresh?.();
    // In a game of time, something changes everywhere at every step.
    const takesTurns = !!playback.timeline.moment?.takesTurns;
    host.classList.toggle("turns", takesTurns);
    if (takesTurns) showChanges(root);
  }

  return { root, refresh };
}

/** More rows than can lie between the top of the panel and its visible end. */
function rowsInReach(root: HTMLElement): number {
  const { scrollTop = 0, clientHeight = 0 } = root.parentElement ?? {};
  return Math.ceil((scrollTop + clientHeight) / LEAST_ROW_HEIGHT);
}

/** Scrolls the panel as little as will show what changed. With too little room, the first changes win. */
function showChanges(root: HTMLElement): void {
  const panel = root.parentElement;
  const cells = root.querySelectorAll(".changed");
  if (!panel || cells.length === 0) return;
  const { top, bottom } = panel.getBoundingClientRect();
  const roomAbove = cells[0].getBoundingClientRect().top - top - MARGIN;
  const tooLow =
    cells[cells.length - 1].getBoundingClientRect().bottom - bottom + MARGIN;
  panel.scrollTop += Math.min(roomAbove, Math.max(0, tooLow));
}
