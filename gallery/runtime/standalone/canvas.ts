import { chooseDensity, densityFor, type Size } from "../density";
import { intercept } from "../private-parts";
import { settings } from "./settings";

/** Gives the page's style the canvas's shape, and the canvas a pixel for each of the screen's. */
export function fitCanvas(): void {
  const { readsPixels, measuresCanvas } = settings.features;
  let hasOwnDensity = false;
  intercept(
    ["pixelDensity"],
    (real) =>
      function (...density) {
        hasOwnDensity ||= density.length > 0;
        return real.apply(this, density);
      },
  );
  chooseDensity((size) => {
    document.body.style.setProperty(
      "--aspect",
      `${size.width / size.height || 1}`,
    );
    if (hasOwnDensity) return undefined;
    return readsPixels || measuresCanvas ? 1 : densityOnScreen(size);
  });
}

/** Enough to fill the screen, whichever way up it is held. */
function densityOnScreen(size: Size): number {
  const [width, height] = [screen.width, screen.height].map(
    (side) => side * Math.max(1, devicePixelRatio),
  );
  return Math.ceil(
    Math.max(
      densityFor(size, { width, height }),
      densityFor(size, { width: height, height: width }),
    ),
  );
}
