import { expect, test } from "vitest";
import { Controls } from "../../gallery/input/controls";
import { Fingers } from "../../gallery/input/fingers";
import { namedKey } from "../../gallery/analysis/named-keys";

const down = (key) => ({ kind: "down", ...namedKey(key) });
const KEYS = [{ key: "ArrowUp", hold: true }, { key: "r" }];

function open() {
  const sent = [];
  const note = ({ kind, key, amount }, isQuiet) =>
    sent.push(`${kind} ${key ?? amount}${isQuiet ? " quietly" : ""}`);
  return { controls: new Controls(note, () => KEYS), sent };
}

test("a key that two things hold comes up when both have let go", () => {
  const { controls, sent } = open();
  controls.press("keyboard", down("ArrowUp"));
  controls.press("finger", down("ArrowUp"));
  controls.release("keyboard");
  expect(controls.isDown(down("ArrowUp"))).toBe(true);
  controls.release("finger");
  controls.release("finger");
  expect(sent).toEqual(["down ArrowUp", "down ArrowUp", "up ArrowUp"]);
});

test("a latch outlasts the loss of the window, but not a fresh start", () => {
  const { controls, sent } = open();
  controls.toggleLatch(down("ArrowUp"));
  controls.press("keyboard", down("x"));
  controls.releaseAll();
  controls.press("keyboard", down("r"));
  expect(sent).toEqual([
    "down ArrowUp quietly",
    "down x",
    "up x",
    "up ArrowUp quietly",
    "down r",
  ]);
});

test("each finger has a number, and only a lone finger that stays put clicks", () => {
  const { controls, sent } = open();
  const fingers = new Fingers(controls, ({ x, y }) => ({ x, y }));
  const at = (pointerId, x = 0) => ({ pointerId, x, y: 0 });
  fingers.down(at(7));
  fingers.lift(at(7), true);
  expect(sent.splice(0)).toEqual(["touch 0", "lift 0", "click 0"]);

  fingers.down(at(8));
  fingers.down(at(9));
  fingers.lift(at(8), true);
  fingers.lift(at(9), true);
  fingers.down(at(10));
  fingers.move(at(10, 40));
  fingers.lift(at(10, 40), true);
  expect(sent).toEqual([
    "touch 0",
    "touch 1",
    "lift 0",
    "lift 1",
    "touch 0",
    "slide 0",
    "lift 0",
  ]);
});
