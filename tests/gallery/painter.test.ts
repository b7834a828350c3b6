// Which calls reach p5 while a replay is muted.
import { beforeEach, expect, test, vi } from "vitest";
import {
  PAINTS,
  SETTINGS,
  STYLES,
  TRANSFORMS,
} from "../../gallery/runtime/sandbox/p5/calls";
import {
  interceptPainting,
  Painter,
} from "../../gallery/runtime/sandbox/p5/painter";

let made, p, painter;

beforeEach(() => {
  made = [];
  const prototype = {};
  for (const name of [
    PAINTS,
    SETTINGS,
    STYLES,
    TRANSFORMS,
    "push",
    "pop",
    "random",
    "newInP5",
  ].flat())
    prototype[name] = (...values) => void made.push(`${name}(${values})`);
  vi.stubGlobal("window", { p5: { prototype } });
  interceptPainting();
  p = Object.create(prototype);
  painter = new Painter(p, { everyStep: false }, () => {});
  Painter.watch(painter);
  painter.beginStep(true);
});

test("shapes are dropped, and the latest of each style is set before painting goes on", () => {
  for (const level of [1, 2]) {
    p.fill(level);
    p.circle(0, 0, 1);
    p.random();
  }
  p.push();
  p.stroke(3);
  p.pop();
  expect(made.splice(0)).toEqual(["random()", "random()"]);
  painter.beginStep(false);
  expect([made, painter.needs.everyStep]).toEqual([["fill(2)"], false]);
});

test("the transforms since the last resetMatrix are all kept", () => {
  p.translate(9, 9);
  p.fill(1);
  p.resetMatrix();
  p.translate(1, 1);
  p.translate(2, 2);
  painter.beginStep(false);
  expect(made).toEqual([
    "fill(1)",
    "resetMatrix()",
    "translate(1,1)",
    "translate(2,2)",
  ]);
});

test("a setting comes after the styles that were before it", () => {
  p.fill("red");
  p.push();
  p.noSmooth();
  p.pop();
  p.createCanvas(1, 1);
  expect(made).toEqual([
    "fill(red)",
    "push()",
    "noSmooth()",
    "pop()",
    "createCanvas(1,1)",
  ]);
});

test.for([
  ["a function that is in no list", () => p.newInP5()],
  ["the canvas drawn as a picture", () => p.image(p, 0, 0)],
  [
    "a shape that is left open",
    () => [p.beginShape(), painter.beginStep(true)],
  ],
])("%s needs every step painted", ([, act]) => {
  act();
  expect(painter.needs.everyStep).toBe(true);
});
