import type { Extension } from "@codemirror/state";
import { hoverTooltip } from "@codemirror/view";
import type { Hover } from "../../analysis/language/hover";
import { element } from "../dom";

/** Shows the type and the doc comment of the name under the pointer. */
export function hover(
  describe: (at: number) => Promise<Hover | undefined>,
): Extension {
  return hoverTooltip(
    async (_, at) => {
      const found = await describe(at);
      if (!found) return null;
      const dom = element(
        "div",
        { class: "name-tip", role: "tooltip" },
        element("code", {}, found.type),
        element("p", {}, found.comment),
      );
      return { pos: found.from, end: found.to, create: () => ({ dom }) };
    },
    { hideOnChange: true },
  );
}
