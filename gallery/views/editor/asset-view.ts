import {
  bytesOf,
  dataAddress,
  kindOf,
  sizeOf,
  textOf,
  type Asset,
  type Kind,
} from "../../analysis/assets";
import { linesToLoad } from "../../analysis/load-line";
import { quoted } from "../../store/address/refusal";
import { sizeInWords } from "../../store/new-assets";
import type { WorkingCopy } from "../../store/browser/working-copy";
import { confirmAction } from "../ask";
import { button, element } from "../dom";

const LONGEST_TEXT = 4000;
const SAMPLE_FAMILY = "asset sample";

let sampleFont: FontFace | undefined;

/** Shows an asset in the editor's place, with the line that loads it. */
export class AssetView {
  readonly root = element("div", {
    class: "asset scrolls",
    tabindex: "0",
    role: "group",
    hidden: "",
  });
  private shown: { path?: string; asset?: Asset } = {};

  constructor(
    private readonly workingCopy: WorkingCopy,
    private readonly point: (path: string) => void,
    private readonly rename: (path: string) => void,
  ) {}

  show(path: string | undefined): void {
    const asset =
      path === undefined ? undefined : this.workingCopy.code.assets?.[path];
    if (path === this.shown.path && asset === this.shown.asset) return;
    this.shown = { path, asset };
    this.root.hidden = !asset;
    if (!path || !asset) return this.root.replaceChildren();

    const facts = element("p", { class: "facts" }, sizeInWords(sizeOf(asset)));
    const kind = kindOf(path) ?? "data";
    const onDamage = (): void =>
      facts.replaceWith(
        element(
          "p",
          { class: "problem" },
          `${quoted(path)} is damaged, or is a kind of ${kind} that this browser cannot decode.`,
        ),
      );
    this.root.setAttribute("aria-label", `The file ${path}`);
    this.root.replaceChildren(
      asset.data === undefined
        ? element(
            "p",
            { class: "problem" },
            "This browser no longer has this file. Add it again.",
          )
        : sampleOf(kind, path, asset.data, facts, onDamage),
      facts,
      ...this.howToLoad(path),
      element(
        "div",
        { class: "chips" },
        button("Rename file", () => this.rename(path)),
        button("Remove file", () => void this.remove(path)),
      ),
    );
  }

  private howToLoad(path: string): HTMLElement[] {
    const lines = linesToLoad(path, this.workingCopy.code);
    if (lines.length === 0)
      return [element("p", {}, "This library runs before your sketch.")];
    return lines.map(([where, text]) =>
      element("p", {}, where, element("code", { translate: "no" }, text)),
    );
  }

  private async remove(path: string): Promise<void> {
    if (!(await confirmAction(`Remove ${path}?`, "Remove"))) return;
    const { code } = this.workingCopy;
    const kept = Object.entries(code.assets ?? {}).filter(
      ([it]) => it !== path,
    );
    this.workingCopy.setAssets(Object.fromEntries(kept));
    this.point(code.sketchPath);
  }
}

function sampleOf(
  kind: Kind,
  path: string,
  data: string,
  facts: HTMLElement,
  onDamage: () => void,
): HTMLElement {
  if (kind === "picture") {
    const image = element("img", { src: dataAddress(path, data), alt: path });
    image.onload = () =>
      facts.prepend(`${image.naturalWidth} × ${image.naturalHeight} pixels, `);
    return Object.assign(image, { onerror: onDamage });
  }
  if (kind === "sound") {
    const player = element("audio", {
      src: dataAddress(path, data),
      controls: "",
    });
    return Object.assign(player, { onerror: onDamage });
  }
  if (kind === "font") {
    if (sampleFont) document.fonts.delete(sampleFont);
    sampleFont = new FontFace(SAMPLE_FAMILY, bytesOf(data));
    document.fonts.add(sampleFont);
    sampleFont.loaded.catch(onDamage);
    return element(
      "p",
      { class: "font-sample" },
      "Game over! Score 1234567890",
    );
  }
  const more = data.length > LONGEST_TEXT ? "…" : "";
  return element(
    "pre",
    { translate: "no" },
    textOf(data.slice(0, LONGEST_TEXT)) + more,
  );
}
