// Keeps the run of each entry in the tab's history, for Back, Forward and Reload.
import type { Exhibit } from "../exhibit";
import { readAddress } from "../recording/address/read";
import { Refusal } from "../recording/address/refusal";
import { writeLink } from "../recording/address/write";
import { freshSeed } from "../recording/chance";
import type { Opening } from "../recording/opening";

const PREFIX = "sketch-arcade visit ";
const MOST_KEPT = 20;

/** Storage may be refused, and a link has limits. This has neither trouble. */
const inMemory = new Map<string, Opening>();

/** The name of this entry of the history, which is given one if it has none. */
export function visitName(): string {
  const name: unknown = history.state?.visit;
  if (typeof name === "string") return name;
  const visit = `${Date.now()} ${freshSeed()}`;
  // A sandboxed page may refuse. Its runs are then not found again.
  attempt(() => history.replaceState({ visit }, ""));
  return visit;
}

export function keepVisit(
  name: string,
  exhibit: Exhibit,
  opening: Opening,
): void {
  const { bookmark } = opening;
  if (!bookmark) return;
  inMemory.delete(name);
  inMemory.set(name, opening);
  for (const old of [...inMemory.keys()].slice(0, -MOST_KEPT))
    inMemory.delete(old);

  attempt(() => {
    const names = Object.keys(sessionStorage).filter((it) =>
      it.startsWith(PREFIX),
    );
    for (const old of names.sort().slice(0, -MOST_KEPT))
      sessionStorage.removeItem(old);
    // If the link is refused, this stays, and says that there was a run.
    sessionStorage.setItem(PREFIX + name, "");
    sessionStorage.setItem(
      PREFIX + name,
      writeLink("", exhibit, { ...opening, bookmark }),
    );
  });
}

/** What the address asks for, or else the moment at which this entry was left. */
export function reopenVisit(
  name: string,
  exhibit: Exhibit,
  asked: Opening,
): { opening: Opening; problem?: string } {
  const remembered = inMemory.get(name);
  if (remembered) return { opening: remembered };
  const link = attempt(() => sessionStorage.getItem(PREFIX + name));
  if (typeof link !== "string") return { opening: asked };
  try {
    const kept = readAddress(link, [exhibit])?.opening;
    if (!kept) throw new Refusal("It was too long to keep.");
    // A link always has a seed, but the user may have chosen none.
    const seed = kept.scenario?.seed ?? asked.choices.seed;
    return { opening: { ...kept, choices: { ...kept.choices, seed } } };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return {
      opening: asked,
      problem: `The run that was here could not be opened again. ${error.message}`,
    };
  }
}

function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
