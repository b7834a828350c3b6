import { dataAddress, findAsset, kindOf, textOf } from "../../analysis/assets";
import { intercept } from "../private-parts";

const LOADERS = [
  "loadImage",
  "loadFont",
  "loadJSON",
  "loadStrings",
  "loadSound",
];

/** A Download holds each file in base64. A project has none here. */
const inPage = new Map(
  [...document.querySelectorAll<HTMLElement>("script[data-file]")].map((it) => [
    it.dataset.file ?? "",
    it,
  ]),
);

/** A file that is not in the page is looked for beside it. */
export function addressOf(asked: string): string {
  const path = findAsset(asked, [...inPage.keys()]);
  return path
    ? dataAddress(path, inPage.get(path)?.textContent.trim() ?? "")
    : asked;
}

export function runLibraries(): void {
  for (const [path, { textContent }] of inPage) {
    if (kindOf(path) !== "library") continue;
    document.head.append(
      Object.assign(document.createElement("script"), {
        text: textOf(textContent),
      }),
    );
  }
}

export function wrapLoaders(): void {
  intercept(
    LOADERS,
    (real, name) =>
      function (path, ...others) {
        const [onLoad, ...onFail] = others.filter(
          (it) => typeof it === "function",
        );
        let finish: (value: unknown) => void;
        const loaded = new Promise((resolve) => (finish = resolve));
        const result = real.call(
          this,
          typeof path === "string" && name !== "loadSound"
            ? addressOf(path)
            : path,
          ...others.filter((it) => typeof it !== "function"),
          (value: unknown) => {
            Reflect.deleteProperty(Object(result), "then");
            onLoad?.(value);
            finish(value);
          },
          ...onFail,
        );
        // Until it has loaded, it can be awaited.
        return Object.defineProperty(result, "then", {
          value: loaded.then.bind(loaded),
          configurable: true,
        });
      },
  );

  const { get, set } =
    Object.getOwnPropertyDescriptor(HTMLMediaElement.prototype, "src") ?? {};
  Object.defineProperty(HTMLAudioElement.prototype, "src", {
    get,
    set(path) {
      set?.call(this, addressOf(String(path)));
    },
  });
  window.Audio = new Proxy(Audio, {
    construct: (Real, [path]) =>
      path ? new Real(addressOf(String(path))) : new Real(),
  });
}
