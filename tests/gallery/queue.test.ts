import { expect, test } from "vitest";
import { Queue } from "../../gallery/playback/queue";
import { settle } from "../support/toy-frame";

/** A queue whose first job goes on until finish is called. */
function busyQueue() {
  const done = [];
  const errors = [];
  const queue = new Queue((error) => errors.push(error));
  let finish;
  queue.add(() => new Promise((resolve) => (finish = resolve)), "seek");
  const add = (name, kind?) => queue.add(() => void done.push(name), kind);
  return { queue, add, done, errors, finish };
}

test("jobs wait their turn, and one replaces only its like just ahead of it", async () => {
  const { queue, add, done, finish } = busyQueue();
  add("a", "seek");
  add("b", "seek");
  add("c");
  add("d");
  add("e", "seek");
  add("f", "frame");
  await settle();
  expect([done, queue.busyKind, queue.lastKind]).toEqual([[], "seek", "frame"]);
  finish();
  await settle();
  expect(done).toEqual(["b", "c", "d", "e", "f"]);
});

test("a job that fails is reported, and the next is still done", async () => {
  const { queue, add, done, errors, finish } = busyQueue();
  queue.add(() => Promise.reject("late"));
  queue.add(() => {
    throw "at once";
  });
  add("a");
  finish();
  await settle();
  expect(errors).toEqual([undefined, "late", "at once", undefined]);
  expect(done).toEqual(["a"]);
});

test("a closed queue does and reports nothing more", async () => {
  const { queue, add, done, errors, finish } = busyQueue();
  add("a");
  queue.close();
  add("b");
  finish();
  await settle();
  expect([done, errors]).toEqual([[], []]);
});
