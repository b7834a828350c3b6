// p5's functions that load a file, and the browser's Audio, on the running sketch's Loader.
import { SoundFile, soundFunctions } from "../../sound/sound-file";
import {
  beforeSetup,
  intercept,
  keepRealLoaders,
  library,
  type Instance,
} from "../../private-parts";
import { audioClass } from "./audio";
import { Loader } from "./loader";
import { newImage } from "./pictures";

const current = (): Loader => Loader.current;

const LOADS: Record<string, (path: unknown, p: Instance) => unknown> = {
  loadImage(path) {
    const image = newImage(current().read("picture", path));
    current().noteLoaded(image, String(path));
    return image;
  },
  loadFont: (path, p) =>
    Object.assign(Reflect.construct(library().Font, [p]), {
      font: current().read("font", path),
    }),
  loadSound: (path) => new SoundFile(current().track(path)),
  loadStrings: (path) =>
    current()
      .read("data", path)
      .split(/\r\n?|\n/),
  loadJSON(path) {
    const text = current().read("data", path);
    try {
      return JSON.parse(text);
    } catch (cause) {
      throw new Error(
        `“${path}” is not proper JSON. ${(cause as Error).message}`,
        { cause },
      );
    }
  },
};

export function interceptLoading(): void {
  keepRealLoaders();
  intercept(
    Object.keys(LOADS),
    (_, name) =>
      function (path, ...others) {
        const [onLoad, onFail] = others.filter(
          (it) => typeof it === "function",
        );
        const loader = current();
        try {
          const loaded = LOADS[name](path, this);
          if (onLoad) loader.later(() => onLoad(loaded));
          // In preload, p5 gives even a JSON array as a plain object.
          return name === "loadJSON" && loader.isPreloading
            ? { ...Object(loaded) }
            : loaded;
        } catch (error) {
          if (!onFail) throw error;
          loader.later(() => onFail(error));
          return name === "loadImage" ? this.createImage(1, 1) : {};
        }
      },
  );
  beforeSetup(() => {
    current().callBack();
    current().isPreloading = false;
  });
  Object.assign(
    library().prototype,
    soundFunctions(() => current().mixer),
  );
  Object.assign(window, { Audio: audioClass(current) });
}
