import type { Opening } from "../../recording/opening";

export interface Panel {
  root: HTMLElement;
  /** Brings it up to date with the run. Called only while it is open. */
  refresh?(): void;
}

/** Starts a new run: with this seed, else the opening's, else a new one. */
export type StartRun = (opening: Opening, seed?: string) => void;
