const MOUSE_EVENTS: Record<string, string[]> = {
  touchstart: ["mousemove", "mousedown"],
  touchmove: ["mousemove"],
  touchend: ["mouseup", "click"],
  touchcancel: ["mouseup"],
};

/** As in the gallery, one finger acts as the mouse from the moment it lands. p5 alone hears only a tap. */
export function useFingerAsMouse(): void {
  let finger: number | undefined;
  function onTouch(event: TouchEvent): void {
    const { target, type, changedTouches } = event;
    if (!(target instanceof HTMLCanvasElement)) return;
    event.preventDefault();
    event.stopPropagation();
    if (type === "touchstart") finger ??= changedTouches[0].identifier;
    const touch = [...changedTouches].find(
      ({ identifier }) => identifier === finger,
    );
    if (!touch) return;
    const { clientX, clientY } = touch;
    for (const name of MOUSE_EVENTS[type])
      target.dispatchEvent(
        new MouseEvent(name, { clientX, clientY, bubbles: true, detail: 1 }),
      );
    if (MOUSE_EVENTS[type].includes("mouseup")) finger = undefined;
  }
  for (const type of Object.keys(MOUSE_EVENTS) as "touchstart"[])
    addEventListener(type, onTouch, { capture: true, passive: false });
}
