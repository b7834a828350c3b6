// Two slips with image(): it is given no picture, or one that p5 would still be loading.
import { intercept } from "../../private-parts";
import { Loader } from "./loader";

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
        Loader.current.noteIfTooSoon(picture);
        return real.call(this, picture, ...others);
      },
  );
}
