/**
 * Runs in every measured page, before its own scripts. A frame counts as drawn
 * if it resets the canvas's transform, which all three pages do once a frame.
 */
export function installProbe() {
  const probe = (window.probe = {
    frames: 0,
    callbacks: 0,
    resets: 0,
  });
  const request = requestAnimationFrame.bind(window);

  const { setTransform } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.setTransform = function (...matrix) {
    // A timer set in the next frame fires once that frame has been painted.
    if (probe.resets++ === 0)
      request(() => setTimeout(() => (probe.firstFrameMs = performance.now())));
    setTransform.apply(this, matrix);
  };

  window.requestAnimationFrame = (callback) =>
    request((time) => {
      const { resets } = probe;
      callback(time);
      probe.callbacks++;
      if (probe.resets > resets) probe.frames++;
    });
}
