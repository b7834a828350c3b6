import { Refusal } from "../../recording/address/refusal";
import { writeLink } from "../../recording/address/write";
import type { Bookmark, Opening } from "../../recording/opening";
import type { Workbench } from "../../work/workbench";
import { pageAddress } from "./address-bar";
import { copyText } from "./clipboard";
import { showProblem } from "./notice";

/** Copies the link of this moment. For changed code, it carries the code. */
export function copyLink(
  workbench: Workbench,
  place: Opening & { bookmark: Bookmark },
): void {
  const changed = workbench.isChanged ? workbench.saved : undefined;
  try {
    const link = writeLink(pageAddress(), workbench.exhibit, place, changed);
    showProblem("");
    const what = changed ? "It carries your code, and opens" : "It opens";
    void copyText(link, "link", `${what} paused at this moment.`);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const orSave = changed
      ? " If it is the code that is long, Save it as a file."
      : "";
    showProblem(
      `${error.message} Restart, or go back and play on from an earlier moment.${orSave}`,
    );
  }
}
