import type { Assets } from "../analysis/files.ts";
import { escapeScript } from "../store/embedded-script.ts";
import template from "./page.html?raw";
import touchButtons from "./touch-buttons.html?raw";

const WHERE_FILES_GO =
  "Check its name, and put it beside this page on a web site: a page that is opened from disk cannot load files.";

/** A touch button, with the three names that a KeyboardEvent has for its key. */
interface Button {
  label: string;
  key: string;
  code: string;
  keyCode: number;
}

export interface Game {
  title: string;
  javascript: string;
  assets?: Assets;
  buttons: Button[];
  /** The author chose those buttons, and Open must bring them back. */
  areChosen: boolean;
  /** For handing in: each is the content of a <meta> of that name. */
  meta?: { author?: string; assignment?: string };
  /** JSON, for Open to read. The game does not use it. */
  record?: string;
}

/** The texts that every Download is made with. */
export interface Parts {
  p5: string;
  licence: string;
  /** All of gallery/runtime/standalone, as one script. */
  extras: string;
}

/** One HTML file that plays a game: its JavaScript at the top, p5 at the end. */
export function downloadPage(game: Game, parts: Parts): string {
  const { title, javascript, assets = {}, buttons } = game;
  const files = Object.entries(assets).flatMap(([path, { data }]) =>
    data === undefined
      ? []
      : `\n    <script type="text/plain" data-file="${asHtml(path)}">${data}</script>`,
  );
  const opening = `
    <!-- The game. Change it in a text editor, save, and reload the browser. -->
    <script id="game" type="text/javascript after-p5">`;
  const above = template.slice(0, template.indexOf("{{gameScript}}")) + opening;
  const linesAbove = above.split("\n").length - 1;

  const fillings: Record<string, string> = {
    title: asHtml(title),
    meta: Object.entries(game.meta ?? {})
      .filter(([, content]) => content)
      .map(([name, it]) => `<meta name="${name}" content="${asHtml(it)}" />`)
      .join("\n    "),
    gameScript: `${opening}
${escapeScript(javascript)}
    </script>
    ${game.record ? jsonScript("record", game.record) : ""}
`,
    startScripts: `
${buttons.length > 0 ? buttonsHtml(game) : ""}
    <!-- The game's own files, and what it takes to load them and to play sound. -->${files.join("")}
    <script>${parts.extras}</script>
    <!-- This is p5.js, unchanged, from https://p5js.org, and its licence. -->
    <script>${parts.p5}</script>
    <script type="text/plain">${parts.licence}</script>
    <script>
      preparePage(p5, document.getElementById("game").text, "${WHERE_FILES_GO}");
      // Run the game. The blank lines keep its line numbers true.
      document.body.append(Object.assign(document.createElement("script"), {
        text: "\\n".repeat(${linesAbove}) + document.getElementById("game").text + "\\n//# sourceURL=the-game",
      }));
    </script>`,
  };
  return template.replace(
    /\{\{(\w+)\}\}/g,
    (_, name: string) => fillings[name],
  );
}

function buttonsHtml({ buttons, areChosen }: Game): string {
  const lines = buttons.map(
    ({ label, key, code, keyCode }) =>
      `<button data-key="${asHtml(key)}" data-code="${asHtml(code)}" data-key-code="${keyCode}">${asHtml(label)}</button>`,
  );
  return touchButtons
    .replace("{{chosen}}", areChosen ? "data-chosen" : "")
    .replace("{{buttons}}", () => lines.join("\n  "));
}

function jsonScript(id: string, json: string): string {
  return `<script id="${id}" type="application/json">${json.replaceAll("<", "\\u003c")}</script>`;
}

function asHtml(text: string): string {
  return text.replace(/[&<"\n]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}
