import { expect } from "./arcade";

export async function look(arcade) {
  const variables = await arcade.variables();
  const status = await arcade.status.textContent();
  return { variables, status, pixels: await arcade.pixels() };
}

/** Back, Step and the timeline give what was played. It returns the variables. */
export async function expectToRewind(arcade, playOn) {
  const early = await look(arcade);
  const step = Number(await arcade.timeline.inputValue());
  await arcade.click("Play");
  await playOn();
  const late = await look(arcade);
  const end = Number(await arcade.timeline.inputValue());
  expect(late.pixels).not.toBe(early.pixels);

  await arcade.goTo(step + 1);
  await arcade.click("Back");
  expect(await look(arcade)).toEqual(early);
  await arcade.goTo(end - 1);
  await arcade.click("Step");
  expect(await look(arcade)).toEqual(late);
  await expect(arcade.alert).toHaveCount(0);
  return late.variables;
}

export async function expectLinkToOpen(arcade, other) {
  const played = await look(arcade);
  await other.open(await arcade.copy());
  expect(await look(other)).toEqual(played);
}
