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

/** One HTML file that plays a game: its JavaScript at the top, p5 at the end. */
export function downloadPage(
  title: string,
  javascript: string,
  buttons: Button[],
  p5: { script: string; licence: string },
): string {
  const opening = `
    <!-- The game. Change it in a text editor, save, and reload the browser. -->
    <script id="game" type="text/javascript after-p5">`;
  const above = template.slice(0, template.indexOf("{{gameScript}}")) + opening;
  const linesAbove = above.split("\n").length - 1;

  const fillings: Record<string, string> = {
    title: asHtml(title),
    gameScript: `${opening}
${javascript.replace(/<(?=\/script|!--)/gi, "\\x3C")}
    </script>
`,
    startScripts: `
${buttons.length > 0 ? buttonsHtml(buttons) : ""}
    <!-- This is p5.js, unchanged, from https://p5js.org, and its licence. -->
    <script>${p5.script}</script>
    <script type="text/plain">${p5.licence}</script>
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

function buttonsHtml(buttons: Button[]): string {
  const lines = buttons.map(
    ({ label, key, code, keyCode }) =>
      `<button data-key="${asHtml(key)}" data-code="${asHtml(code)}" data-key-code="${keyCode}">${asHtml(label)}</button>`,
  );
  return touchButtons.replace("{{buttons}}", () => lines.join("\n  "));
}

function asHtml(text: string): string {
  return text.replace(/[&<"\n]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}
