import { byId, element } from "../dom";
import type { Exhibit } from "../../exhibit";
import type { Source } from "../source";
import { copyText } from "./clipboard";
import template from "./download.html?raw";
import { notify } from "./notice";

/** The section under the game: its JavaScript, its file and its project. */
export function addTakeHome(exhibit: Exhibit, { copy }: Source): void {
  function onClick(id: string, use: (javascript: string) => unknown): void {
    byId(id).addEventListener("click", () => {
      if ("problem" in copy) notify(copy.problem);
      else use(copy.javascript);
    });
  }

  onClick("copy-javascript", (javascript) =>
    copyText(
      javascript,
      "JavaScript",
      "Paste it over all of sketch.js in the p5.js web editor.",
    ),
  );
  onClick("download", (javascript) => {
    const page = downloadPage(
      exhibit.card.title,
      javascript,
      byId("p5-library").textContent,
    );
    const href = URL.createObjectURL(new Blob([page], { type: "text/html" }));
    element("a", { href, download: `${exhibit.name}.html` }).click();
    window.setTimeout(() => URL.revokeObjectURL(href), 60_000);
    // A page that embeds the gallery can forbid downloads, and we are not told.
    const ifNot =
      window.top === window
        ? ""
        : " If it is not there, open the gallery in a tab of its own.";
    notify(`Look for ${exhibit.name}.html in your downloads.${ifNot}`);
  });

  byId("new-command").textContent =
    `sketch-arcade new "My Game" --from ${exhibit.name}`;
  byId("to-take-home").addEventListener("click", () => {
    byId("take-home").scrollIntoView();
    byId("copy-javascript").focus();
  });
}

/** One HTML file that plays a game: its JavaScript at the top, p5 at the end. */
function downloadPage(title: string, javascript: string, p5: string): string {
  const fillings: Record<string, string> = {
    title: element("p", {}, title).innerHTML,
    game: javascript.replace(/<(?=\/script|!--)/gi, "\\x3C"),
    p5,
  };
  return template.replace(
    /\{\{(\w+)\}\}/g,
    (_, name: string) => fillings[name],
  );
}
