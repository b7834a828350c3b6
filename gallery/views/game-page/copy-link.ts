import { Refusal } from "../../recording/address/refusal";
import { writeLink } from "../../recording/address/write";
import type { Bookmark, Opening } from "../../recording/opening";
import { withCommas } from "../../recording/with-commas";
import type { WorkingCopy } from "../../work/working-copy";
import { pageAddress } from "./address-bar";
import { copyText } from "./clipboard";
import { showProblem } from "./notice";

/** The most that Google Classroom's link field takes. */
const CLASSROOM_LIMIT = 2024;
const NO_ADDRESS =
  "This page was pasted into another, so it has no address to link to. Open the gallery at an address of its own. Changed code can be kept with Save.";

/** Copies the link of this moment. For changed code, it carries the code. */
export function copyLink(
  workingCopy: WorkingCopy,
  place: Opening & { bookmark: Bookmark },
): void {
  if (!/^(https?|file):/.test(pageAddress())) return showProblem(NO_ADDRESS);
  const changed = workingCopy.isChanged ? workingCopy.saved : undefined;
  try {
    const link = writeLink(pageAddress(), workingCopy.exhibit, place, changed);
    showProblem("");
    const words =
      link.length > CLASSROOM_LIMIT
        ? `At ${withCommas(link.length)} characters it is too long for Google Classroom's link field, so paste it there as text.`
        : "It opens paused at this moment.";
    void copyText(link, changed ? "link, with your code" : "link", words);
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
