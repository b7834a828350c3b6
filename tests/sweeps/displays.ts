import { expect, test } from "../support/arcade";

export function testDisplays(choose) {
  for (const hertz of choose([30, 60, 75, 120, 144], (it) => it === 30)) {
    test(`a ${hertz} Hz display gets 600 updates in 10 seconds`, async ({
      arcade,
    }) => {
      await arcade.open("#game=rock-dodge&lives=99");
      await arcade.play(10, hertz);
      const { updates } = await arcade.variables();
      expect(Math.abs(updates - 600)).toBeLessThanOrEqual(2);
    });
  }
}
