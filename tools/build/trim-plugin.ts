import type { Plugin } from "vite";

/** The page asks sucrase only to strip types and to rewrite imports. */
const UNUSED =
  /sucrase\/dist\/esm\/(computeSourceMap|Options|parser\/plugins\/(flow|jsx\/index)|transformers\/(Flow|JSX|Jest|React|Optional|Numeric)\w+)\.js$/;

/** Makes the page smaller: empties sucrase's modules for JSX, Flow and source maps. */
export function trimPlugin(): Plugin {
  return {
    name: "sketch-arcade:trim",
    transform: {
      filter: { id: UNUSED },
      handler: (code) =>
        [...code.matchAll(/export (default )?(?:function|class) (\w+)/g)]
          .map(
            ([, isDefault = "", name]) =>
              `export ${isDefault}function ${name}() {}`,
          )
          .join("\n"),
    },
  };
}
