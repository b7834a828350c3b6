import type { Files } from "../compile/files";
import { withImported } from "../compile/imports";
import { OWN_GAME } from "../exhibit";
import { LIMITS, quoted, Refusal } from "../recording/address/refusal";
import { OWN_FOLDER, OWN_NAME } from "../recording/own-sketch";
import { withCommas } from "../recording/with-commas";
import {
  checkCodeSize,
  LONGEST_NAME,
  readSavedSketch,
  withUnixLines,
  type SavedSketch,
} from "../recording/saved-sketch";

/** A character takes up to three bytes, and JSON adds some. */
const MOST_BYTES = 4 * LIMITS.codeLength;
/** Processing's .pde opens as JavaScript, so that the editor can help to translate it. */
const CODE = /\.([jt]s|pde)$/i;
/** A project from the p5.js web editor comes with these. */
const P5_ITSELF = /^p5(\.[\w.]+)?\.js$/i;

/**
 * Reads one saved file, or else the .js and .ts files of one sketch, which may
 * import the gallery's own files. Throws a Refusal.
 */
export async function openFiles(
  chosen: File[],
  galleryFiles: Files,
): Promise<SavedSketch> {
  const wanted = chosen.filter(({ name }) => !P5_ITSELF.test(name));
  if (wanted.length === 0)
    throw new Refusal("That is p5 itself. Choose your own sketch.js.");
  for (const file of wanted) checkFile(file, wanted.length);

  const texts = await Promise.all(wanted.map(textOf));
  if (!CODE.test(wanted[0].name))
    return readSavedSketch(texts[0], quoted(wanted[0].name));

  const own: Files = {};
  wanted.forEach(({ name }, index) => {
    const path =
      OWN_FOLDER +
      name.replace(CODE, (ending) => ending.toLowerCase().replace("pde", "js"));
    if (path in own)
      throw new Refusal(`Two of the files are called ${quoted(name)}.`);
    own[path] = texts[index];
  });
  const files = withImported(own, galleryFiles);
  checkCodeSize(files, "This sketch");
  const sketchPath = findSketch(own);
  const stem = sketchPath.slice(OWN_FOLDER.length).replace(CODE, "");
  const name = stem === "sketch" ? OWN_NAME : stem.slice(0, LONGEST_NAME);
  return { name, game: OWN_GAME, code: { files, sketchPath } };
}

function checkFile({ name, size }: File, count: number): void {
  if (!CODE.test(name) && !/\.(json|txt)$/i.test(name)) {
    throw new Refusal(
      `${quoted(name)} is not a kind of file that Open reads. It reads a file from Save, or .js and .ts files.`,
    );
  }
  if (!CODE.test(name) && count > 1)
    throw new Refusal(`Open a saved file such as ${quoted(name)} on its own.`);
  if (size === 0) throw new Refusal(`${quoted(name)} is empty.`);
  if (size > MOST_BYTES) {
    throw new Refusal(
      `${quoted(name)} is too large: the limit is ${withCommas(LIMITS.codeLength)} characters of code.`,
    );
  }
}

async function textOf(file: File): Promise<string> {
  const notText = new Refusal(
    `${quoted(file.name)} is not UTF-8 text. Save it as UTF-8, and try again.`,
  );
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(
      await file.arrayBuffer(),
    );
  } catch (error) {
    throw error instanceof TypeError
      ? notText
      : new Refusal(`${quoted(file.name)} could not be read.`);
  }
  if (text.includes("\0")) throw notText;
  return withUnixLines(text);
}

/** The file that has setup, or else the one called sketch. */
function findSketch(files: Files): string {
  const paths = Object.keys(files);
  const hasSetup = (path: string): boolean =>
    /(function|void)\s+setup\b|\.setup\s*=/.test(files[path]);
  return (
    paths.find(hasSetup) ??
    paths.find((path) => /\/sketch\.[jt]s$/.test(path)) ??
    paths[0]
  );
}
