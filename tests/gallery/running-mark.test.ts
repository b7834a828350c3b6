// Telling a tab that crashed from one that was closed, or dropped while hidden.
import { expect, test, vi } from "vitest";
import { RunningMark } from "../../gallery/store/browser/running-mark";
import "../support/storage";

const KEY = "sketch-arcade playing pong";

function openTab() {
  const events = new EventTarget();
  vi.stubGlobal("window", events);
  const tab = {
    isStuck: false,
    isHidden: false,
    mark: new RunningMark(
      () => tab.isStuck,
      () => tab.isHidden,
      new AbortController().signal,
    ),
    hear: (type, fields = {}) =>
      events.dispatchEvent(Object.assign(new Event(type), fields)),
    setHidden(isHidden) {
      tab.isHidden = isHidden;
      tab.hear("visibilitychange");
    },
  };
  return tab;
}

function runningTab() {
  const tab = openTab();
  tab.mark.set("pong");
  return tab;
}

const seemsCrashed = () => openTab().mark.hasCrashed("pong", () => {});

test("a hidden tab that is dropped has not crashed, even if it followed an edit", () => {
  const tab = runningTab();
  tab.setHidden(true);
  expect(seemsCrashed()).toBe(false);
  tab.mark.set("pong");
  tab.hear("storage", { key: KEY, newValue: null });
  expect(seemsCrashed()).toBe(false);
});

test("a tab that goes without a word once it is in sight again has crashed", () => {
  const tab = runningTab();
  tab.setHidden(true);
  tab.setHidden(false);
  expect(seemsCrashed()).toBe(true);
});

test("a tab that hung is still marked when it is hidden and closed", () => {
  const tab = runningTab();
  tab.isStuck = true;
  tab.setHidden(true);
  tab.hear("pagehide");
  expect(seemsCrashed()).toBe(true);
});

test("a hidden tab says that it is alive when asked, and leaves no mark", () => {
  const tab = runningTab();
  tab.setHidden(true);
  const written = vi.spyOn(localStorage, "setItem");
  tab.hear("storage", { key: KEY, newValue: "asking" });
  expect(written).toHaveBeenCalledWith(KEY, "running");
  expect(seemsCrashed()).toBe(false);
});
