// How much of its page a sketch takes, with its buttons and words.

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The width of the page that they are laid out in. */
export const PAGE_WIDTH = 800;

/** On the screen. A paragraph is as wide as the page, but only its words need room. */
export function boxOf(element: HTMLElement): DOMRect {
  const { style } = element;
  if (
    !element.matches("p, div") ||
    style.width ||
    style.position === "absolute"
  )
    return element.getBoundingClientRect();
  const words = new Range();
  words.selectNodeContents(element);
  return words.getBoundingClientRect();
}

/** Many sketches hide a button by moving it far away. */
export function isInSight(box: Box, canvas: Box): boolean {
  const isNear = (at: number, size: number, canvasEnd: number): boolean =>
    size > 0 && at + size > 0 && at < canvasEnd + PAGE_WIDTH / 2;
  return (
    isNear(box.x, box.width, canvas.x + canvas.width) &&
    isNear(box.y, box.height, canvas.y + canvas.height)
  );
}

/** The least box that holds the canvas and each of the others that is in sight. */
export function boxAround(canvas: Box, others: Box[]): Box {
  const all = [canvas, ...others.filter((it) => isInSight(it, canvas))];
  const x = Math.max(0, Math.min(...all.map((it) => it.x)));
  const y = Math.max(0, Math.min(...all.map((it) => it.y)));
  return {
    x,
    y,
    width: Math.max(1, ...all.map((it) => it.x + it.width - x)),
    height: Math.max(1, ...all.map((it) => it.y + it.height - y)),
  };
}
