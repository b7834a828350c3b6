import { button, element, setText } from "../dom";
import type { Edits } from "../game-page/edits";
import type { Panel } from "../panels/panel";

/** For a sketch of several scripts: the order that they run in, and a way to change it. */
export function runOrder(edits: Edits, pathOnShow: () => string): Panel {
  const { workingCopy, playback } = edits;
  const words = element("p", { translate: "no" });
  const earlier = button("Run earlier", () => move(-1));
  const later = button("Run later", () => move(1));
  const root = element(
    "div",
    { class: "run-order", role: "group", "aria-label": "Order of the files" },
    words,
    earlier,
    later,
  );

  /** The user's own choice shows at once, though the game has yet to get it. */
  function current(): string[] {
    const running = playback.sandbox.program?.order ?? [];
    const { order = [] } = workingCopy.code;
    const isChosen = running.every((path) => order.includes(path));
    return isChosen ? order.filter((path) => running.includes(path)) : running;
  }

  function canMove(by: number): boolean {
    const index = current().indexOf(pathOnShow());
    return index >= 0 && index + by in current();
  }

  function move(by: number): void {
    if (!canMove(by)) return;
    const order = [...current()];
    const index = order.indexOf(pathOnShow());
    [order[index], order[index + by]] = [order[index + by], order[index]];
    workingCopy.setOrder(order);
  }

  function refresh(): void {
    const names = current().map((path) => path.replace(/.*\//, ""));
    root.hidden = names.length < 2;
    setText(words, `Runs in this order: ${names.join(", ")}`);
    earlier.setAttribute("aria-disabled", String(!canMove(-1)));
    later.setAttribute("aria-disabled", String(!canMove(1)));
  }
  return { root, refresh };
}
