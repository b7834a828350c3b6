import type p5 from "p5";

/** The arcade's one palette. */
export const COLORS = {
  night: "#141a2e",
  panel: "#252f50",
  mist: "#b4bedc",
  paper: "#faf6ec",
  gold: "#ffc94d",
  mint: "#5fe0a8",
  coral: "#ff8577",
};

/** Text sizes that can be read from the back of a room. */
export const TEXT_SIZES = { small: 24, medium: 36, large: 64 };

/** Sets the look of the text that follows. Its y is then the middle of a line. */
export function useText(
  p: p5,
  size: "small" | "medium" | "large",
  color: string,
  align: p5.HORIZ_ALIGN = "center",
): void {
  p.noStroke();
  p.fill(color);
  p.textStyle("bold");
  p.textFont("system-ui", TEXT_SIZES[size]);
  p.textAlign(align, "center");
}
