import type { Extension } from "@codemirror/state";
import { hoverTooltip } from "@codemirror/view";
import { h, render } from "preact";
import type { Hover } from "../../../analysis/language/hover";

/** Shows the type and the doc comment of the name under the pointer. */
export function hover(
  describe: (at: number) => Promise<Hover | undefined>,
): Extension {
  return hoverTooltip(
    async (_, at) => {
      const found = await describe(at);
      if (!found) return null;
      const dom = document.createElement("div");
      dom.className = "name-tip";
      dom.setAttribute("role", "tooltip");
      render([h("code", {}, found.type), h("p", {}, found.comment)], dom);
      return { pos: found.from, end: found.to, create: () => ({ dom }) };
    },
    { hideOnChange: true },
  );
}
