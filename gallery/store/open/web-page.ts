// Reads a sketch's web page, as text. Nothing in it is run, shown or fetched.
import { kindOf, type Assets } from "../../analysis/assets";
import { withoutAdditions } from "../../export/additions";
import type { TouchButton } from "../../analysis/files";
import { quoted, Refusal } from "../address/refusal";
import { ASSET_PATH, newAsset } from "../new-assets";
import { isBase64, LONGEST_LABEL, MOST_BUTTONS } from "../saved-sketch";

/** A script has one or the other. */
export interface Script {
  src: string;
  text: string;
  isModule: boolean;
}

export interface WebPage {
  title: string;
  author: string;
  /** A Download of an assignment has its id and version, with a space between. */
  assignment: string;
  /** In the order that they run. */
  scripts: Script[];
  /** If it is a Download of ours, the game in it. */
  game?: { text: string; assets: Assets; buttons?: TouchButton[] };
}

export function readWebPage(html: string): WebPage {
  const page = new DOMParser().parseFromString(html, "text/html");
  const scripts = [...page.scripts]
    .filter(({ type }) =>
      /^(|module|(text|application)\/javascript)$/i.test(type.trim()),
    )
    .map((script) => ({
      src: script.getAttribute("src") ?? "",
      text: script.text,
      isModule: script.type === "module",
    }));
  const game = page.querySelector("script#game[type$=after-p5]");
  const meta = (name: string): string =>
    page.querySelector<HTMLMetaElement>(`meta[name=${name}]`)?.content ?? "";
  return {
    title: page.title,
    author: meta("author"),
    assignment: meta("assignment"),
    scripts: [
      ...scripts.filter((it) => !it.isModule),
      ...scripts.filter((it) => it.isModule),
    ],
    game: game
      ? {
          text: withoutAdditions(game.textContent),
          assets: assetsIn(page),
          buttons: buttonsIn(page),
        }
      : undefined,
  };
}

function assetsIn(page: Document): Assets {
  const entries = [
    ...page.querySelectorAll<HTMLElement>("script[data-file]"),
  ].map((script) => {
    const [path = "", data] = [
      script.dataset.file,
      script.textContent.replace(/\s/g, ""),
    ];
    if (!ASSET_PATH.test(path) || !kindOf(path) || !isBase64(data))
      throw new Refusal(
        `This Download is damaged: its copy of ${quoted(path)} was changed or cut short.`,
      );
    return [path, newAsset(data)];
  });
  return Object.fromEntries(entries);
}

function buttonsIn(page: Document): TouchButton[] | undefined {
  const buttons = [
    ...page.querySelectorAll<HTMLElement>("#buttons[data-chosen] [data-key]"),
  ].map(({ dataset: { key = "" }, textContent }) => ({
    key: key.slice(0, LONGEST_LABEL) || " ",
    label: textContent.slice(0, LONGEST_LABEL),
  }));
  return buttons.length > 0 ? buttons.slice(0, MOST_BUTTONS) : undefined;
}
