import type { Row } from "../../classroom/marks";
import { element } from "../dom";
import { addressToPlay } from "./classroom";
import { noteOf, type Results, type RowActions } from "./results";

const PICTURE_PX = 360;

/** Each game after its first second, with its student's name. */
export class PictureWall implements Results {
  readonly root: HTMLElement;
  readonly key = "Each game after its first second. Click one to play it.";

  constructor(
    private readonly rows: Row[],
    private readonly actions: RowActions,
  ) {
    const items = rows.map(() => element("li"));
    this.root = element(
      "ul",
      { class: "wall", "aria-label": "Games" },
      ...items,
    );
  }

  show(index: number): void {
    const row = this.rows[index];
    const { handIn, code, outcome } = row;
    const content = [
      outcome?.picture
        ? element("img", { src: outcome.picture, alt: "" })
        : element(
            "span",
            { class: "no-picture", "aria-hidden": "true" },
            outcome?.error ? "✗" : "",
          ),
      element("b", {}, handIn.student),
    ];
    const state = outcome?.error
      ? element("p", { class: "wrong" }, `✗ ${outcome.error}`)
      : element("p", {}, outcome && !outcome.unfinished ? "✓ Runs" : "");
    this.root.children[index].replaceChildren(
      code
        ? this.actions.linkTo(addressToPlay(index), ...content)
        : element("div", {}, ...content),
      state,
      element("small", {}, ...noteOf(row, this.actions)),
    );
  }

  sumUp(): string {
    const running = this.rows.filter(
      ({ outcome }) => outcome && !outcome.error && !outcome.unfinished,
    );
    return `${running.length} of ${this.rows.length} run.`;
  }
}

/** Gives nothing for a picture that cannot be read, such as that of an empty canvas. */
export async function shrinkPicture(url: string): Promise<string> {
  const image = element("img", { src: url });
  const isRead = await image.decode().then(
    () => true,
    () => false,
  );
  if (!isRead) return "";
  const scale = Math.min(1, PICTURE_PX / Math.max(image.width, image.height));
  const canvas = element("canvas");
  [canvas.width, canvas.height] = [
    image.width * scale,
    image.height * scale,
  ].map(Math.ceil);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL("image/webp");
}
