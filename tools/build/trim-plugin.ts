import type { Plugin } from "vite";

/** The page asks sucrase only to strip types and to rewrite imports. */
const UNUSED =
  /sucrase\/dist\/esm\/(computeSourceMap|formatTokens|Options|parser\/plugins\/(flow|jsx\/index)|transformers\/(Flow|JSX|Jest|React|Optional|Numeric)\w+)\.js$/;

/** Each module that the built page can do without, and what stands in for it. */
const STAND_INS: [RegExp, (code: string) => string][] = [
  [UNUSED, emptyExports],
  // The page makes no source maps.
  [
    /sourcemap-codec\.mjs$/,
    () =>
      "export function encode() {}; export function encodeRangeMappings() {}",
  ],
  // In one file, there is nothing to load ahead.
  [
    /vite\/preload-helper/,
    () => "export const __vitePreload = (load) => load();",
  ],
];

function emptyExports(code: string): string {
  return [...code.matchAll(/export (default )?(?:function|class) (\w+)/g)]
    .map(
      ([, isDefault = "", name]) => `export ${isDefault}function ${name}() {}`,
    )
    .join("\n");
}

/** Makes the built page smaller, by leaving out what it never uses. */
export function trimPlugin(): Plugin {
  return {
    name: "sketch-arcade:trim",
    apply: "build",
    transform: (code, id) =>
      STAND_INS.find(([path]) => path.test(id))?.[1](code),
    transformIndexHtml: {
      order: "pre",
      handler: (html) => html.replace(/^ +(<!--.*-->\n)?/gm, ""),
    },
  };
}
