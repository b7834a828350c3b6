// The script of a Download. It comes last in the page, after p5.
import { unescapeScript } from "../../store/embedded-script";
import { GAME_URL } from "./errors";
import { preparePage, runScript } from "./page";
import { settings } from "./settings";

// The blank lines make the game's line numbers those of the file.
const game =
  "\n".repeat(settings.linesAboveGame ?? 0) +
  unescapeScript(document.getElementById("game")?.textContent ?? "");

preparePage({
  game,
  whereFilesGo:
    "put it beside this page on a web site: a page that is opened from disk cannot load files",
});
runScript(`${game}\n//# sourceURL=${GAME_URL}`);
