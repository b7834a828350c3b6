import fc from "fast-check";
import { DomUtils, parseDocument } from "htmlparser2";
import { expect, test } from "vitest";
import { downloadPage } from "../../gallery/export/download-page";
import {
  escapeScript,
  unescapeScript,
} from "../../gallery/store/embedded-script";

const GAME = { title: "Mine", javascript: "", buttons: [], areChosen: false };
const PARTS = { p5: "", licence: "", extras: "" };

function textIn(game, id) {
  const page = parseDocument(downloadPage({ ...GAME, ...game }, PARTS));
  return DomUtils.textContent(DomUtils.getElementById(id, page));
}

const awkward = fc.string({
  unit: fc.constantFrom(
    ...["<", "/script", "/SCRIPT", "!--", "script", ">", "\\", "\\x", "\\X"],
    ...["0", "3C", "3c", "\\x3C", "{{title}}", "$&", '"', "`"],
  ),
  maxLength: 20,
});

test("any script comes back from a Download as it went in", () => {
  fc.assert(
    fc.property(awkward, (javascript) => {
      expect(escapeScript(javascript)).not.toMatch(/<(\/script|!--)/i);
      expect(unescapeScript(textIn({ javascript }, "game")).trim()).toBe(
        javascript,
      );
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("the escapes of a released Download are undone", () => {
  expect(unescapeScript("String.raw`\\x3C/script> \\x3C!-- \\x3Cb>`")).toBe(
    "String.raw`</script> <!-- \\x3Cb>`",
  );
});

test("any record comes back from a Download as it went in", () => {
  fc.assert(
    fc.property(awkward, (name) => {
      const record = JSON.stringify({ name });
      expect(JSON.parse(textIn({ record }, "record"))).toEqual({ name });
    }),
    { seed: 1 },
  );
});
