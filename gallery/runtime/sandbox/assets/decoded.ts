// Each asset is decoded once, before any sketch runs. So no run depends on how long that took.
import {
  bytesOf,
  dataAddress,
  endingOf,
  kindOf,
  textOf,
  type Assets,
  type Kind,
} from "../../../analysis/assets";
import { decodeSound } from "../../sound/speaker";
import { decodeFont, decodeGif, decodeStill, type Picture } from "./pictures";
import { runLibrary } from "./libraries";
import { withBrowsersLoaders } from "../window/out-of-scope";

interface Contents {
  picture: Picture;
  /** Its length in seconds. */
  sound: number;
  font: object;
  data: string;
  library: void;
}

export type Decoded<Of extends Kind = Kind> =
  { contents: Contents[Of] } | { problem: string };

const DECODERS: {
  [Of in Kind]: (
    path: string,
    data: string,
  ) => Contents[Of] | Promise<Contents[Of]>;
} = {
  picture: (path, data) =>
    (endingOf(path) === "gif" ? decodeGif : decodeStill)(
      dataAddress(path, data),
    ),
  sound: async (_, data) => (await decodeSound(bytesOf(data).buffer)).duration,
  font: (path, data) => decodeFont(dataAddress(path, data)),
  data: (_, data) => textOf(data),
  library: (_, data) => runLibrary(textOf(data)),
};

const decoded = new Map<string, Decoded>();

/** Keeps these assets, and no others. One that the frame has already comes with no data. */
export function decodeAssets(
  assets: Assets,
  onProgress: (share: number) => void,
): Promise<void> {
  const entries = Object.entries(assets);
  const ids = new Set(entries.map(([, { id }]) => id));
  for (const id of decoded.keys()) if (!ids.has(id)) decoded.delete(id);

  return withBrowsersLoaders(async () => {
    for (const [index, [path, { id, data }]] of entries.entries()) {
      if (data === undefined) continue;
      decoded.set(id, await decode(path, data));
      onProgress(index / entries.length);
    }
  });
}

async function decode(path: string, data: string): Promise<Decoded> {
  const kind = kindOf(path) ?? "data";
  try {
    return { contents: await DECODERS[kind](path, data) };
  } catch (error) {
    return {
      problem:
        kind === "library"
          ? `failed as it loaded: ${error}`
          : `is damaged, or is a kind of ${kind} that this browser cannot decode`,
    };
  }
}

/** A problem is the end of a sentence that begins with the file's name. */
export function decodedAs<Of extends Kind>(id: string): Decoded<Of> {
  const lost = {
    problem: "is no longer in this browser's storage. Add it again",
  };
  return (decoded.get(id) ?? lost) as Decoded<Of>;
}
