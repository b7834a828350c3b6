// The teacher's list of functions, from which they tick those that students write.
import { nameOf } from "../../analysis/assets";
import type { Files } from "../../analysis/files";
import { functionsIn } from "../../analysis/functions";
import { isArt } from "../../analysis/imports";
import type { Draft } from "../../store/assignment";
import type { WorkingCopy } from "../../store/browser/working-copy";
import { element } from "../dom";
import type { Panel } from "../panels/panel";
import { tick } from "./tick";

export function functionTicks(
  workingCopy: WorkingCopy,
  onChange: (functions: Draft["functions"]) => void,
): Panel {
  const root = element("div", { class: "functions" });
  let shownFiles: Files | undefined;
  let shownTicks: Draft["functions"] | undefined;
  const ticked = (): Draft["functions"] => workingCopy.draft?.functions ?? {};

  function setTick(path: string, name: string, isTicked: boolean): void {
    const others = (ticked()[path] ?? []).filter((it) => it !== name);
    const all = {
      ...ticked(),
      [path]: isTicked ? [...others, name].sort() : others,
    };
    shownTicks = Object.fromEntries(
      Object.entries(all).filter(([, { length }]) => length > 0),
    );
    onChange(shownTicks);
  }

  /** A ticked function that has gone stays in the list, so that it can be unticked. */
  function groupOf(
    path: string,
    text: string,
    isOnlyFile: boolean,
  ): HTMLElement[] {
    const found = functionsIn(text).map(({ name }) => name);
    const names = new Set([...found, ...(ticked()[path] ?? [])]);
    const ticks = [...names].map((name) => {
      const { root, box } = tick(name, ticked()[path]?.includes(name) ?? false);
      if (!found.includes(name))
        root.append(element("small", { class: "wrong" }, "is gone"));
      box.addEventListener("change", () => setTick(path, name, box.checked));
      return root;
    });
    if (isOnlyFile || ticks.length === 0) return ticks;
    const label = path.startsWith("lib/") ? path : nameOf(path);
    const group = element(
      "details",
      {},
      element("summary", {}, label),
      ...ticks,
    );
    group.open = path in ticked() || !(path in workingCopy.builtFiles);
    return [group];
  }

  function refresh(): void {
    const { code } = workingCopy;
    if (code.files === shownFiles && ticked() === shownTicks) return;
    [shownFiles, shownTicks] = [code.files, ticked()];
    const paths = [
      ...new Set([...Object.keys(code.files), ...Object.keys(shownTicks)]),
    ]
      .filter((path) => path !== code.cardPath)
      .sort((a, b) => Number(isArt(code, a)) - Number(isArt(code, b)));
    root.replaceChildren(
      ...paths.flatMap((path) =>
        groupOf(path, code.files[path] ?? "", paths.length === 1),
      ),
    );
  }
  return { root, refresh };
}
