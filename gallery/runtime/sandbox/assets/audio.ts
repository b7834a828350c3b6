// Audio, on the running sketch's Loader.
import { audioClass as audioOn } from "../../sound/audio";
import type { Loader } from "./loader";

export function audioClass(loader: () => Loader) {
  return audioOn((src, onLoad) => {
    loader().later(onLoad);
    return loader().track(src);
  });
}
