// Pause, Back, Step and the timeline, on the real games.
import { expect, test } from "vitest";
import { namedKey } from "../../gallery/analysis/named-keys";
import { openTab } from "../support/tab";

const down = (tab, key) =>
  tab.do(({ player }) =>
    player.controls.press(key, { kind: "down", ...namedKey(key) }),
  );
const up = (tab, key) => tab.do(({ player }) => player.controls.release(key));
const setPaused = (tab, isPaused) =>
  tab.do(({ player }) => player.setPaused(isPaused));
const step = (tab) => tab.do(({ player }) => player.step());
const lengthOf = (tab) => tab.game.playback.timeline.recording.length;

test("Drats: a key acts at once while paused", async () => {
  const tab = await openTab("#game=drats&rolls=9");
  await setPaused(tab, true);
  await tab.press(" ");
  expect(tab.status).toContain("target 9");
});

test("Mr. T: three Steps with ↑ held give y 399.4375 and v 0.625", async () => {
  const tab = await openTab("#game=mr-t");
  await setPaused(tab, true);
  await down(tab, "ArrowUp");
  for (let count = 0; count < 3; count++) await step(tab);
  expect(tab.variables).toMatchObject({ y: 399.4375, v: 0.625 });
});

test("in a pause, Q acts at once, as a step that Back undoes", async () => {
  const tab = await openTab("#game=rock-dodge&scenario=last-life");
  await tab.press("q");
  expect(tab.status).toContain("You quit");
  await tab.do(({ player }) => player.back());
  expect(tab.variables).toMatchObject({ quit: false, updates: 1117 });
});

test("Step and Play replay what was played, until a game key replaces it", async () => {
  const tab = await openTab("#game=rock-dodge");
  const state = () => [
    tab.variables["player.x"],
    tab.variables.updates,
    lengthOf(tab),
  ];
  await down(tab, "ArrowLeft");
  await tab.play(60);
  await up(tab, "ArrowLeft");
  await tab.do(({ player }) => player.jump(-1));
  await step(tab);
  expect(state()).toEqual([307, 31, 60]);

  await down(tab, "ArrowRight");
  await step(tab);
  await up(tab, "ArrowRight");
  expect(state()).toEqual([310, 32, 32]);

  await tab.do(({ player }) => player.goTo(10));
  await setPaused(tab, false);
  await tab.play(6);
  await setPaused(tab, true);
  expect(state()).toEqual([352, 16, 32]);

  await setPaused(tab, false);
  await down(tab, "ArrowRight");
  await tab.play(6);
  await setPaused(tab, true);
  expect(state()).toEqual([370, 22, 22]);
});

test("R is part of the run and chance goes on, but Restart starts anew", async () => {
  const tab = await openTab("#game=drats&rolls=5,9");
  for (const key of [" ", "r", " "]) await tab.press(key);
  expect(tab.status).toContain("target 9");
  await tab.do((game) => game.restart());
  expect(lengthOf(tab)).toBe(0);
  await tab.press(" ");
  expect(tab.status).toContain("target 5");
});

test("the browser's Back returns to the same step, with the same panels", async () => {
  const tab = await openTab("#game=drats&rolls=5,8,6");
  const { hash, visit } = tab;
  await tab.press(" ", 3);
  await tab.do(
    ({ player, panels }) => (player.goTo(2), panels.toggle("Variables")),
  );
  await tab.go("#lesson=drats");
  await tab.go(hash, visit);
  expect([tab.step, lengthOf(tab), tab.variables.score]).toEqual([2, 3, 8]);
  expect(tab.game.panels.open.value).toEqual(["Variables"]);
});

test("with Source open, Step shows the first line that ran, and a pause alone moves nothing", async () => {
  const tab = await openTab("#game=mr-t");
  await tab.do(({ panels }) => panels.add("Source"));
  await tab.play(2);
  await setPaused(tab, true);
  expect([!!tab.game.trace, tab.game.source.target.value]).toEqual([
    true,
    undefined,
  ]);
  await step(tab);
  const { path, line } = tab.game.source.target.value;
  expect(tab.game.workingCopy.code.files[path].split("\n")[line - 1]).toContain(
    "update",
  );
});
