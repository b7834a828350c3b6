// Makes a work of a Download's parts.
import { kindOf, type Assets } from "../../analysis/assets";
import type { TouchButton } from "../../analysis/files";
import { withoutAdditions } from "../../export/additions";
import { quoted, Refusal } from "../address/refusal";
import { unescapeScript } from "../embedded-script";
import { ASSET_PATH, checkAssetSizes, newAsset, sizesOf } from "../new-assets";
import { OWN_FOLDER } from "../own-sketch";
import {
  checkCodeSize,
  isBase64,
  LONGEST_LABEL,
  LONGEST_NAME,
  MOST_BUTTONS,
} from "../saved-sketch";
import { asOwn, type Opened } from "./opened";

/** As they stand in the page, which anyone may have edited. */
export interface Download {
  /** The text of <script id="record">. Older Downloads have none. */
  record?: string;
  script: string;
  /** The data is base64. */
  assets: { path: string; data: string }[];
  buttons: TouchButton[];
  /** The author chose those buttons. Otherwise they were found from the game. */
  areChosen: boolean;
  title: string;
  /** The content of each <meta>, by its name. */
  metas: Partial<Record<string, string>>;
}

/** Throws a Refusal. */
export function openDownload(download: Download): Opened {
  const { author = "", assignment = "" } = download.metas;
  const sketchPath = `${OWN_FOLDER}sketch.js`;
  const files = {
    [sketchPath]: withoutAdditions(unescapeScript(download.script)),
  };
  checkCodeSize(files, "This Download");
  const code = {
    files,
    sketchPath,
    buttons: buttonsOf(download),
    assets: assetsOf(download),
  };
  const [id, version = ""] = assignment.split(" ");
  return {
    ...asOwn(download.title, code),
    student: author.trim().slice(0, LONGEST_NAME) || undefined,
    downloadOf: id ? { id, version } : undefined,
  };
}

function assetsOf(download: Download): Assets | undefined {
  const assets: Assets = {};
  for (const { path, data: wrapped } of download.assets) {
    const data = wrapped.replace(/\s/g, "");
    if (!ASSET_PATH.test(path) || !kindOf(path) || !isBase64(data))
      throw new Refusal(
        `This Download is damaged: its copy of ${quoted(path)} was changed or cut short.`,
      );
    assets[path] = newAsset(data);
  }
  checkAssetSizes(sizesOf(assets), "This Download");
  return download.assets.length > 0 ? assets : undefined;
}

function buttonsOf({
  buttons,
  areChosen,
}: Download): TouchButton[] | undefined {
  if (!areChosen || buttons.length === 0) return undefined;
  return buttons.slice(0, MOST_BUTTONS).map(({ key, label }) => ({
    key: key.slice(0, LONGEST_LABEL) || " ",
    label: label.slice(0, LONGEST_LABEL),
  }));
}
