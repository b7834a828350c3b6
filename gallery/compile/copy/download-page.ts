import template from "./page.html?raw";

const WHERE_FILES_GO =
  "Check its name, and put it beside this page on a web site: a page that is opened from disk cannot load files.";

/** One HTML file that plays a game: its JavaScript at the top, p5 at the end. */
export function downloadPage(
  title: string,
  javascript: string,
  p5: { script: string; licence: string },
): string {
  const opening = `
    <!-- The game. Change it in a text editor, save, and reload the browser. -->
    <script id="game" type="text/javascript after-p5">`;
  const above = template.slice(0, template.indexOf("{{gameScript}}")) + opening;
  const linesAbove = above.split("\n").length - 1;

  const fillings: Record<string, string> = {
    title: title.replace(/[&<"\n]/g, (mark) => `&#${mark.charCodeAt(0)};`),
    gameScript: `${opening}
${javascript.replace(/<(?=\/script|!--)/gi, "\\x3C")}
    </script>
`,
    startScripts: `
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
