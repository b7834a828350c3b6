import { STOPS } from "../../lib/green-line";
import { SETTINGS, type Trip } from "../../lib/mr-t";
import type { Card } from "../types";
import { mrT } from "./sketch";

export const card: Card = {
  sketch: mrT,
  title: "Mr. T's Commonwealth Adventure",
  idea: "Momentum: the key changes the speed, and the speed changes the position.",
  rules: [
    "Drive the tram past ten stops, to the end of the line.",
    "Hold Go to gather speed. Let go, and the tram rolls on until drag stops it.",
  ],
  keys: [
    { key: "ArrowUp", label: "Go", aliases: ["w"], hold: true },
    { key: "Enter", label: "Replay", shownWhen: "finished" },
    { key: "r", label: "New trip" },
  ],
  status(trip: Trip) {
    if (trip.finished) return "You have reached the end of the line.";
    return `${STOPS[trip.stop].name}, stop ${trip.stop + 1} of ${STOPS.length}.`;
  },

  order: 3,
  cover: { moves: [{ key: "ArrowUp", steps: 45 }] },
  isStill: (trip: Trip) => trip.finished || trip.v === 0,
  scenarios: [
    {
      name: "before-wrap",
      title: "The update before a wrap",
      question:
        "The train is all but off the top. What will y, v and stop be after one Step, with no key held?",
      moves: [{ key: "ArrowUp", steps: 113 }],
    },
    {
      name: "last-stop",
      title: "The last stop",
      question:
        "This is STOPS[9], and there is no STOPS[10]. What will stop be when the train has left? Play, and hold ↑.",
      moves: [{ key: "ArrowUp", steps: 1290 }],
    },
    {
      name: "no-drag",
      title: "No drag",
      question:
        "drag is 0. The key was held for 20 updates and is now up. Where will the train come to rest? Play to see.",
      settings: { drag: 0 },
      moves: [{ key: "ArrowUp", steps: 20 }],
    },
  ],
  settings: SETTINGS,
  // The most drag is less than the least thrust, or the train could not start.
  sliders: [
    {
      name: "drag",
      label: "speed lost in an update",
      min: 0,
      max: 0.125,
      step: 0.015625,
    },
    {
      name: "thrustSpeed",
      label: "speed gained from the key",
      min: 0.1875,
      max: 1,
      step: 0.0625,
    },
    {
      name: "thrustMax",
      label: "speed at which the key stops helping",
      min: 1,
      max: 20,
      step: 0.5,
    },
  ],
  plot: {
    label: "v",
    caption:
      "v climbs while the key is down, hovers around thrustMax, and falls in a straight line when only drag is left.",
    value: (trip: Trip) => trip.v,
  },
};
