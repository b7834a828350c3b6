import type { Files } from "../compile/files";
import { folderOf, isSameCode, withImported } from "../compile/imports";
import type { Code } from "../compile/program";
import type { Exhibit } from "../exhibit";
import { quoted, Refusal } from "../recording/address/refusal";
import {
  checkCodeSize,
  LONGEST_NAME,
  type SavedSketch,
} from "../recording/saved-sketch";
import type { Shelf, Work } from "./shelf";

/** The code of the game that is open. The first change makes it work of the user's own. */
export class Workbench {
  work: Work | undefined;
  /** Something that happened to the work, which the user must be told. */
  news = "";
  onChange: () => void = () => {};
  private sketch: SavedSketch | undefined;

  constructor(
    public exhibit: Exhibit,
    /** Stored work, or a sketch that came in a link. */
    opened: Work | SavedSketch | undefined,
    private readonly shelf: Shelf,
    /** Every file of the gallery, for a new import to find. */
    private readonly galleryFiles: Files,
  ) {
    this.sketch = opened;
    if (opened && "id" in opened) this.work = opened;
  }

  get code(): Code {
    return this.sketch?.code ?? this.exhibit.code;
  }

  get name(): string {
    const { card, isExercise } = this.exhibit;
    return (
      this.sketch?.name ?? (isExercise ? `${card.title} exercise` : card.title)
    );
  }

  get saved(): SavedSketch {
    const { name, code, exhibit } = this;
    const { game = exhibit.name, student } = this.sketch ?? {};
    return { name, game, code, isExercise: exhibit.isExercise, student };
  }

  /** Whether the code is not the gallery's own. */
  get isChanged(): boolean {
    return (
      !!this.exhibit.isExercise || !isSameCode(this.code, this.exhibit.code)
    );
  }

  /** Each file as the gallery has it. */
  get builtFiles(): Files {
    return { ...this.galleryFiles, ...this.exhibit.code.files };
  }

  /** Whether the code came in a link, and is nowhere else. */
  get isFromLink(): boolean {
    return !!this.sketch && !this.work;
  }

  /** For an exercise that has just been opened, the latest work on it. */
  get earlierTry(): Work | undefined {
    if (this.sketch) return undefined;
    const works = this.shelf.list().filter((it) => "code" in it);
    return works.find(
      ({ game, isExercise }) => isExercise && game === this.exhibit.name,
    );
  }

  get isUnstored(): boolean {
    return !!this.work && this.shelf.unstored.has(this.work.id);
  }

  /** Throws a Refusal if the game would be too large with this text. */
  checkSize(path: string, text: string): void {
    checkCodeSize({ ...this.code.files, [path]: text }, "With that, the game");
  }

  write(path: string, text: string): void {
    this.setFiles(
      withImported({ ...this.code.files, [path]: text }, this.galleryFiles),
    );
  }

  /** Adds an empty file beside the sketch, and returns its path. Throws a Refusal. */
  addFile(typed: string): string {
    const { files, sketchPath } = this.code;
    const name = typed.normalize("NFKC").trim();
    const [, stem, ending = sketchPath.slice(-3)] =
      /^([\p{L}\p{M}\p{N}_ -]{1,60})(\.[jt]s)?$/iu.exec(name) ?? [];
    if (!stem)
      throw new Refusal(
        `${quoted(name)} cannot be a file's name. Use letters and digits, as in bird.js.`,
      );
    const start = folderOf(sketchPath) + stem;
    const isTaken = (path: string): boolean =>
      path.slice(0, -3).toLowerCase() === start.toLowerCase();
    if (Object.keys(files).some(isTaken))
      throw new Refusal(`This game already has a file called ${quoted(stem)}.`);
    const path = start + ending.toLowerCase();
    this.checkSize(path, "");
    this.write(path, "");
    return path;
  }

  removeFile(path: string): void {
    const kept = Object.entries(this.code.files).filter(
      ([other]) => other !== path,
    );
    this.setFiles(Object.fromEntries(kept));
  }

  rename(typed: string): void {
    const name = typed.trim().slice(0, LONGEST_NAME);
    if (name !== "" && name !== this.name) this.store({ ...this.saved, name });
  }

  setStudent(typed: string): void {
    this.store({ ...this.saved, student: typed.trim().slice(0, LONGEST_NAME) });
  }

  /** The gallery's own files have changed, as they do under npm start. */
  rebuild(exhibit: Exhibit): void {
    this.exhibit = exhibit;
    this.onChange();
  }

  private setFiles(files: Files): void {
    const { title } = this.exhibit.card;
    const firstName =
      this.exhibit.name === "starter" ? "My sketch" : `My ${title}`;
    const isNamed = this.sketch ?? this.exhibit.isExercise;
    const name = isNamed ? this.name : firstName.slice(0, LONGEST_NAME);
    this.store({ ...this.saved, name, code: { ...this.code, files } });
  }

  private store(sketch: SavedSketch): void {
    const old = this.work;
    const work = old
      ? this.shelf.update({ ...old, ...sketch })
      : this.shelf.add(sketch);
    if (old && work.id !== old.id)
      this.news = `Another tab has changed ${quoted(old.name)}, so what you do here is now kept as ${quoted(work.name)}.`;
    this.sketch = this.work = work;
    this.onChange();
  }
}
