// Runs before p5's text and the page's own script have arrived. The frame's process
// starts meanwhile, and then reads p5 while the page reads that script.
import { byId, element } from "./views/dom";
import { addSpareFrame, showGameTemplate } from "./views/frame-element";

// A frame may send itself to another page, unless the page around it forbids that.
document.head.append(
  element("meta", {
    "http-equiv": "Content-Security-Policy",
    content: "frame-src 'none'",
  }),
);

// This only guesses at the view. A wrong guess costs time, and nothing else.
const { hash } = location;
if (/^#(game=|new$)/.test(hash)) {
  const template = /&play\b/.test(hash) ? "play-page" : "game-page";
  showGameTemplate(template);
  byId("view").dataset.early = template;
  addSpareFrame(byId("screen"));
} else if (hash === "") {
  addSpareFrame(byId("studio"));
}
