// Types as a student does: key by key, with pauses for messages and suggestions.
import { functionsIn } from "../../gallery/analysis/functions";
import { expect } from "./arcade";

/** The lines inside a function's braces. */
export function linesOf(text, name) {
  const { body } = functionsIn(text).find((it) => it.name === name);
  return text.slice(body.from, body.to).split("\n").slice(1, -1);
}

/**
 * Types these lines where the caret is, and leaves the indents to the editor.
 * After a share of the keys it waits until the page has said all that it will,
 * and checks that the caret has not moved meanwhile.
 */
export async function typeLines(arcade, lines, random, share) {
  const caret = () =>
    arcade.page.evaluate(() => {
      const { focusNode } = getSelection();
      const line = (
        focusNode.closest ? focusNode : focusNode.parentElement
      ).closest(".cm-line");
      const { x, bottom } = line.getBoundingClientRect();
      return [x, Math.round(bottom)];
    });

  let pauses = 0;
  for (const key of lines.map((line) => line.trim()).join("\n")) {
    if (random() < (key === "\n" ? 4 * share : share)) {
      await arcade.realFrames(2);
      const before = await caret();
      await arcade.source.played();
      await arcade.source.checked();
      expect(await caret(), "nothing moves under the caret").toEqual(before);
      pauses++;
    }
    await arcade.keyboard.type(key);
  }
  return pauses;
}
