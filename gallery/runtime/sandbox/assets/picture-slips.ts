// Two slips with image(): it is given a file's name, or nothing.
import { intercept } from "../../private-parts";

/** Call after the painting is intercepted, so that a muted call is checked too. */
export function catchPictureSlips(): void {
  intercept(
    ["image"],
    (real) =>
      function (picture, ...others) {
        if (typeof picture === "string")
          throw new Error(
            "image needs a picture, and not a file's name. Call loadImage in preload, and keep what it gives in a variable.",
          );
        if (picture === undefined)
          throw new Error(
            "image was given no picture. Does its variable get a value from loadImage, in a function called preload?",
          );
        return real.call(this, picture, ...others);
      },
  );
}
