import type { Opening } from "../../store/opening";
import { element } from "../dom";

export interface Panel {
  root: HTMLElement;
  /** Brings it up to date with the run. Called only while it is open. */
  refresh?(): void;
}

/** Starts a new run: with this seed, else the opening's, else a new one. */
export type StartRun = (opening: Opening, seed?: string) => void;

/** A panel that is empty until its code has been loaded. */
export function whenLoaded(load: () => Promise<Panel | undefined>): Panel {
  const panel: Panel = { root: element("div") };
  void load().then((loaded) => {
    panel.root.append(loaded?.root ?? "");
    panel.refresh = loaded?.refresh;
    panel.refresh?.();
  });
  return panel;
}
