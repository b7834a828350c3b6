import { Refusal } from "../../store/address/refusal";
import {
  writeHandoutLink,
  writeLink,
  writePlayLink,
} from "../../store/address/write";
import type { Bookmark, Choices, Opening } from "../../store/opening";
import type { SavedSketch } from "../../store/saved-sketch";
import { withCommas } from "../../store/with-commas";
import type { WorkingCopy } from "../../store/browser/working-copy";
import { askToChoose } from "../ask";
import { byId } from "../dom";
import { pageAddress } from "./address-bar";
import { copyText } from "./clipboard";
import { showProblem } from "./notice";

/** The most that Google Classroom's link field takes. */
const CLASSROOM_LIMIT = 2024;
const NO_ADDRESS =
  "This page was pasted into another, so it has no address to link to. Open the gallery at an address of its own. Changed code can be kept with Save.";
const ON_DISK =
  "This page is a file, so the link opens only on this computer. Send a friend the Download.";
const WITH_SOLUTION =
  "It has your solution in it. The link for students is in Assignment.";

/** Copies the link of this moment. For changed code, it carries the code. */
export function copyLink(
  workingCopy: WorkingCopy,
  place: Opening & { bookmark: Bookmark },
): void {
  if (!hasAddress()) return showProblem(NO_ADDRESS);
  const { exhibit, changed } = workingCopy;
  try {
    const link = writeLink(pageAddress(), exhibit, place, changed);
    showProblem("");
    const words =
      changed?.kind === "teacher"
        ? WITH_SOLUTION
        : (tooLong(link) ?? "It opens paused at this moment.");
    void copyText(link, changed ? "link, with your code" : "link", words);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (changed?.code.assets) return offerDownload(error);
    const orSave = changed
      ? " If it is the code that is long, Save it as a file."
      : "";
    showProblem(
      `${error.message} Restart, or go back and play on from an earlier moment.${orSave}`,
    );
  }
}

/** Copies the link that gives a friend a fresh run. */
export function copyPlayLink(workingCopy: WorkingCopy, choices: Choices): void {
  if (!hasAddress()) return showProblem(NO_ADDRESS);
  const { exhibit, changed } = workingCopy;
  try {
    const link = writePlayLink(pageAddress(), exhibit, choices, changed);
    const words = pageAddress().startsWith("file:")
      ? ON_DISK
      : (tooLong(link) ?? "It opens a fresh run, with only the game.");
    void copyText(link, "link to play", words);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    offerDownload(error);
  }
}

/** Copies the link that gives students an assignment. Throws a Refusal. */
export function copyHandoutLink(handout: SavedSketch, place: string): void {
  try {
    if (!hasAddress())
      throw new Refusal("This page has no address to link to.");
    const link = writeHandoutLink(pageAddress(), handout);
    const words = pageAddress().startsWith("file:")
      ? "This page is a file, so the link opens only on this computer. Give students the file."
      : (tooLong(link) ?? "Your solution is not in it.");
    void copyText(link, "link for students", words, place);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(`${error.message} Give students the file instead.`);
  }
}

function offerDownload({ message }: Refusal): void {
  void askToChoose(
    "This game's files do not fit in a link",
    `${message} The Download is one file with everything in it. You can send it, or put it on any web site.`,
    { Download: () => byId("download").click() },
  );
}

function hasAddress(): boolean {
  return /^(https?|file):/.test(pageAddress());
}

function tooLong({ length }: string): string | undefined {
  if (length <= CLASSROOM_LIMIT) return undefined;
  return `At ${withCommas(length)} characters it is too long for Google Classroom's link field, so paste it there as text.`;
}
