import {
  allOf,
  isNear,
  notANumber,
  shouldBe,
  type Check,
  type Exercise,
  type Finding,
  type Step,
} from "./exercise.ts";

interface State {
  y: number;
  v: number;
  stop: number;
  finished: boolean;
  settings: { drag: number; thrustSpeed: number; thrustMax: number };
}

const UP = "ArrowUp";
const HALF_TRAIN = 100;
const ENTRY_Y = 600;
const LAST_STOP = 9;
const GO_AND_COAST = [{ key: UP, steps: 20 }, { steps: 80 }];

/** What the rules make of one step, if the trip was still going. */
function rightOf({ number, before, after, key }: Step<State>) {
  if (number === 0 || before.finished) return undefined;
  const { drag, thrustSpeed, thrustMax } = before.settings;
  const slowed = Math.max(0, before.v - drag);
  const pushed = (v: number): number =>
    key === UP && v < thrustMax ? v + thrustSpeed : v;
  const moved = before.y - after.y;
  return {
    when: `With drag ${drag}, thrustSpeed ${thrustSpeed}, v ${Number(before.v.toPrecision(10))} and ${key === UP ? "↑" : "no key"} held, one step later`,
    slowed,
    v: pushed(slowed),
    /** Drag has checks of its own, so a mistake in it is not counted against another rule. */
    speeds: [slowed, before.v, before.v - drag],
    /** What drag left of v, to judge by the move, and by v afterwards. */
    moved,
    kept: key === UP ? [after.v, after.v - thrustSpeed] : [after.v],
    pushed,
    back: before.y - slowed + HALF_TRAIN,
    hasWrapped: after.stop !== before.stop || after.finished,
  };
}

/** Judges each step of a trip that is still going. */
function during(
  judge: (
    right: NonNullable<ReturnType<typeof rightOf>>,
    step: Step<State>,
  ) => Finding,
) {
  return (step: Step<State>): Finding => {
    const right = rightOf(step);
    return right && judge(right, step);
  };
}

/** A wrap hides what drag did, so it is judged only if drag was right the step before. */
function keepsSpeed(): Check<State> {
  let wasDragRight = false;
  return {
    title: "It keeps its speed from stop to stop",
    write: ["checkBoundary"],
    judge: during(
      ({ v, speeds, moved, pushed, hasWrapped }, { before, after }) => {
        if (!hasWrapped) wasDragRight = speeds.some((it) => isNear(moved, it));
        if (!hasWrapped || !wasDragRight || after.finished) return undefined;
        const when = `After the train leaves stop ${before.stop}`;
        return (
          speeds.some((it) => isNear(after.v, pushed(it))) ||
          shouldBe(when, "v", after.v, v)
        );
      },
    ),
  };
}

export const mrT: Exercise<State> = {
  task: [
    "Sixty times a second, drag slows the train, and it moves up the screen by its speed v.",
    "Once it has wholly left, it goes on to the next stop.",
    "↑ speeds it up.",
    "Write the four empty functions in lib/mr-t.ts, as the comment above each says.",
  ].join("\n"),
  functions: {
    "lib/mr-t.ts": ["applyDrag", "moveTrain", "checkBoundary", "applyThrust"],
  },
  variables: ["y", "v", "stop", "finished", "settings"],
  fields: ["drag", "thrustSpeed", "thrustMax"],
  lostNumber: (trip) => notANumber(trip, "v", "y", "stop"),
  plays: [
    { seed: "checks", moves: GO_AND_COAST },
    // With these, v does not come down to exactly 0 by itself.
    {
      seed: "checks",
      settings: { drag: 0.09375, thrustSpeed: 0.3125, thrustMax: 3 },
      moves: GO_AND_COAST,
    },
    {
      seed: "checks",
      settings: { thrustSpeed: 1, thrustMax: 20 },
      moves: [{ key: UP, steps: 450 }],
    },
  ],
  takesTurns: false,
  checks: [
    {
      title: "↑ adds thrustSpeed to v",
      write: ["applyThrust"],
      judge: during(
        (
          { when, v, speeds, moved, pushed, hasWrapped },
          { key, before, after },
        ) => {
          if (key !== UP || hasWrapped || before.v >= before.settings.thrustMax)
            return undefined;
          return (
            speeds.some((it) => isNear(after.v, pushed(it))) ||
            (moved > 0 && isNear(after.v, pushed(moved))) ||
            shouldBe(when, "v", after.v, v)
          );
        },
      ),
    },
    {
      title: "At thrustMax, ↑ adds nothing",
      write: ["applyThrust"],
      judge: during(
        ({ when, v, slowed, moved, hasWrapped }, { key, before, after }) => {
          const speed = moved > 0 ? Math.min(moved, slowed) : slowed;
          if (key !== UP || hasWrapped || speed < before.settings.thrustMax)
            return undefined;
          return after.v <= before.v || shouldBe(when, "v", after.v, v);
        },
      ),
    },
    {
      title: "The train moves up by v",
      write: ["moveTrain"],
      judge: during(
        (
          { when, slowed, speeds, moved, kept, hasWrapped },
          { before, after },
        ) => {
          if (slowed === 0 || hasWrapped) return undefined;
          const isRight =
            moved > 0 && [...speeds, ...kept].some((it) => isNear(moved, it));
          return (
            isRight ||
            shouldBe(
              `${when} from y ${before.y}`,
              "y",
              after.y,
              before.y - slowed,
            )
          );
        },
      ),
    },
    {
      title: "Drag takes drag from v",
      write: ["applyDrag"],
      judge: during(({ when, v, slowed, hasWrapped }, { key, after }) =>
        key !== UP && slowed > 0 && !hasWrapped
          ? shouldBe(when, "v", after.v, v)
          : undefined,
      ),
    },
    {
      title: "Drag stops at 0",
      write: ["applyDrag"],
      judge: during(({ when, slowed }, { key, before, after }) =>
        slowed === 0 && key !== UP && before.y !== 400
          ? shouldBe(when, "v", after.v, 0)
          : undefined,
      ),
    },
    {
      title: "The stop stays until the train has left",
      write: ["checkBoundary"],
      judge: during(({ back, hasWrapped }, { before, after }) => {
        if (back <= 0 || (back > 2 * HALF_TRAIN && !hasWrapped))
          return undefined;
        const when = `With the back of the train still on the screen, at ${back}`;
        return allOf(
          shouldBe(when, "stop", after.stop, before.stop),
          shouldBe(when, "finished", after.finished, false),
        );
      }),
    },
    {
      title: "Then it enters the next stop",
      write: ["checkBoundary"],
      judge: during(({ back, hasWrapped }, { before, after }) => {
        if (before.stop === LAST_STOP || (back >= 0 && !hasWrapped))
          return undefined;
        const when = `After the train leaves stop ${before.stop}`;
        return allOf(
          shouldBe(when, "stop", after.stop, before.stop + 1),
          shouldBe(when, "y", after.y, ENTRY_Y),
        );
      }),
    },
    keepsSpeed(),
    {
      title: "After the last stop, the trip is finished",
      write: ["checkBoundary"],
      judge: during(
        ({ back, slowed, moved, hasWrapped }, { before, after }) => {
          if (before.stop !== LAST_STOP || (back >= 0 && !hasWrapped))
            return undefined;
          const when = "After the train leaves the last stop";
          // Whatever drag left of v, the train has moved by that, and no more has changed.
          const isAsItLeft = moved > 0 && isNear(moved, after.v);
          return allOf(
            shouldBe(when, "stop", after.stop, LAST_STOP),
            shouldBe(when, "finished", after.finished, true),
            isAsItLeft || shouldBe(when, "y", after.y, before.y - slowed),
            isAsItLeft || shouldBe(when, "v", after.v, slowed),
          );
        },
      ),
    },
  ],
};
