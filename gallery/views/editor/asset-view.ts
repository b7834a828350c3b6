import {
  bytesOf,
  dataAddress,
  kindOf,
  sizeOf,
  textOf,
  type Asset,
  type Kind,
} from "../../analysis/assets";
import type { Files } from "../../analysis/files";
import { loadingOf, withNewPath } from "../../analysis/load-line";
import { quoted } from "../../store/address/refusal";
import { sizeInWords } from "../../store/new-assets";
import { renamed } from "../../store/browser/asset-paths";
import type { WorkingCopy } from "../../store/browser/working-copy";
import { askForText, confirmAction } from "../ask";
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
    private readonly point: (path: string, line?: number) => void,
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
        button("Rename file", () => void this.rename(path)),
        button("Remove file", () => void this.remove(path)),
      ),
    );
  }

  private howToLoad(path: string): HTMLElement[] {
    const { files, sketchPath } = this.workingCopy.code;
    const loading = loadingOf(
      path,
      files[sketchPath],
      sketchPath.endsWith(".ts"),
    );
    if (!loading)
      return [element("p", {}, "This library runs before your sketch.")];
    const code = (text: string): HTMLElement =>
      element("code", { translate: "no" }, text);
    const isLoaded = Object.values(files).some((text) =>
      ['"', "'", "`"].some((mark) => text.includes(path + mark)),
    );
    return [
      element("p", {}, "In preload:", code(loading.line)),
      ...(loading.use
        ? [element("p", {}, "And then:", code(loading.use))]
        : []),
      ...(loading.sketch && !isLoaded
        ? [button("Load it in the sketch", () => this.load(path))]
        : []),
    ];
  }

  private load(path: string): void {
    const { files, sketchPath } = this.workingCopy.code;
    const { sketch, line = "" } =
      loadingOf(path, files[sketchPath], sketchPath.endsWith(".ts")) ?? {};
    if (!sketch) return;
    this.workingCopy.write(sketchPath, sketch);
    this.point(
      sketchPath,
      sketch.slice(0, sketch.indexOf(line)).split("\n").length,
    );
  }

  private async rename(old: string): Promise<void> {
    const { workingCopy } = this;
    const path = await askForText(
      `Rename ${quoted(old)}, here and in the code`,
      "File name",
      old,
      "Rename",
      (typed) => {
        const { assets, path } = renamed(
          workingCopy.code.assets ?? {},
          old,
          typed,
        );
        workingCopy.setAssets(assets);
        this.renameInCode(old, path);
        return path;
      },
    );
    if (!path) return;
    this.point(path);
    this.root.focus();
  }

  private renameInCode(old: string, path: string): void {
    const changed: Files = {};
    for (const [file, text] of Object.entries(this.workingCopy.code.files)) {
      const newText = withNewPath(text, old, path);
      if (newText !== text) changed[file] = newText;
    }
    if (Object.keys(changed).length > 0) this.workingCopy.writeAll(changed);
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
