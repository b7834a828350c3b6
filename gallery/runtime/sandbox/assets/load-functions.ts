// p5's functions that load a file, and the browser's Audio, on the running sketch's Loader.
import {
  addFontByName,
  interceptLoaders,
  shortened,
  type LoadCall,
  type LoaderName,
} from "../../loaders";
import {
  beforeSetup,
  keepRealLoaders,
  library,
  type Instance,
} from "../../private-parts";
import { audioClass } from "../../sound/audio";
import { SoundFile, soundFunctions } from "../../sound/sound-file";
import { Loader } from "./loader";
import { newImage } from "./pictures";
import { letListsBeCloned } from "./watch-use";

const current = (): Loader => Loader.current;

const LOADS: Record<LoaderName, (path: unknown, p: Instance) => unknown> = {
  loadImage: (path) => newImage(current().read("picture", path)),
  loadFont(path, p) {
    const { outlines, face } = current().read("font", path);
    if (face) addFontByName(String(path), face);
    const font = Reflect.construct(library().Font, [p]);
    return Object.assign(font, { font: outlines });
  },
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
        `“${shortened(String(path))}” is not proper JSON. ${(cause as Error).message}`,
        { cause },
      );
    }
  },
};

export function interceptLoading(): void {
  keepRealLoaders();
  interceptLoaders(load);
  letListsBeCloned();
  beforeSetup(() => {
    current().callBack();
    current().isPreloading = false;
  });
  Object.assign(
    library().prototype,
    soundFunctions(() => current().mixer),
  );
  const Audio = audioClass((src, onLoad) => {
    current().later(onLoad);
    return current().track(src);
  });
  Object.assign(window, { Audio });
}

function load(call: LoadCall): unknown {
  const { p, name, asked, onLoad, onFail } = call;
  const loader = current();
  try {
    const loaded = LOADS[name](asked, p);
    if (onLoad) loader.later(() => onLoad(loaded));
    // A sound that is played too soon starts when it has loaded.
    if (name === "loadSound") return loaded;
    // In preload, p5 gives even a JSON array as a plain object.
    const isCopied = name === "loadJSON" && loader.isPreloading;
    return loader.noteEarlyUse(isCopied ? { ...Object(loaded) } : loaded, call);
  } catch (error) {
    if (!onFail) throw error;
    loader.later(() => onFail(error));
    return name === "loadImage" ? p.createImage(1, 1) : {};
  }
}
