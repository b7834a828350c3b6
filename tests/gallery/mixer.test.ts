// Sounds follow the clock that they are given.
import { expect, test, vi } from "vitest";
import { Mixer, Track } from "../../gallery/runtime/sound/mixer";
import { SoundFile } from "../../gallery/runtime/sound/sound-file";

/** A sound of two seconds, and a way to let time pass. */
function load() {
  let now = 0;
  const mixer = new Mixer(() => now);
  const sound = new SoundFile(new Track(mixer, "a.wav", 2));
  function wait(seconds) {
    now += seconds;
    mixer.update();
  }
  return { sound, mixer, wait };
}

test("a sound plays to its end, says so once, and is soon forgotten", () => {
  const { sound, mixer, wait } = load();
  const onEnd = vi.fn();
  sound.onended(onEnd).play();
  wait(1.5);
  expect([sound.isPlaying(), sound.currentTime()]).toEqual([true, 1.5]);
  wait(0.5);
  expect([sound.isPlaying(), mixer.voices.length]).toEqual([false, 1]);
  wait(1);
  expect([onEnd.mock.calls.length, mixer.voices]).toEqual([1, []]);
});

test("play goes on from a pause, and starts again after a stop", () => {
  const { sound, mixer, wait } = load();
  sound.play();
  wait(1);
  sound.pause();
  wait(5);
  expect([sound.isPaused(), mixer.voices]).toEqual([true, []]);
  sound.play();
  expect(sound.currentTime()).toBe(1);
  sound.stop();
  sound.play();
  expect(sound.currentTime()).toBe(0);
});

test("a loop goes round, at its rate, until it is told to end", () => {
  const { sound, wait } = load();
  sound.loop();
  wait(5);
  sound.rate(2);
  wait(0.25);
  expect([sound.isLooping(), sound.currentTime()]).toEqual([true, 1.5]);
  sound.setLoop(false);
  wait(0.25);
  expect(sound.isPlaying()).toBe(false);
});

test.for([
  ["sustain", [1, 0]],
  ["restart", [0]],
  ["untilDone", [1]],
])("a second play, in the mode %s, gives voices at %j", ([mode, positions]) => {
  const { sound, mixer, wait } = load();
  sound.playMode(mode);
  sound.play();
  wait(1);
  sound.play();
  expect(mixer.voices.map(({ position }) => position)).toEqual(positions);
});

test("a loop that is started in every frame, with any values, stays within bounds", () => {
  const { sound, mixer } = load();
  for (let frame = 0; frame < 500; frame++) sound.loop(undefined, 0, NaN, -3);
  expect(mixer.voices).toHaveLength(48);
  expect(mixer.voices[0]).toMatchObject({ rate: 0.01, volume: 0, position: 0 });
});
