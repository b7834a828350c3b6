/**
 * While one finger is down, browsers make no click for another. This makes it,
 * so that a thumb can hold a key while a finger taps Pause.
 */
export function listenToSecondFinger(signal: AbortSignal): void {
  const extraFingers = new Set<number>();

  function onStart({ touches, changedTouches }: TouchEvent): void {
    for (const { identifier } of changedTouches) {
      if (touches.length > 1) extraFingers.add(identifier);
      else extraFingers.clear();
    }
  }

  function onEnd(event: TouchEvent): void {
    for (const touch of event.changedTouches) {
      if (!extraFingers.delete(touch.identifier)) continue;
      const button = (touch.target as Element).closest("button");
      const under = document.elementFromPoint(touch.clientX, touch.clientY);
      // A held key has acted already, and a pinch or a scroll is no tap.
      if (!button?.contains(under) || button.matches(".hold")) continue;
      if (!event.cancelable) continue;
      event.preventDefault(); // in case this browser does make the click
      button.click();
    }
  }

  window.addEventListener("touchstart", onStart, { signal });
  window.addEventListener("touchend", onEnd, { signal });
}
