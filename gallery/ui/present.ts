// Present is full screen, with large text. Where that is refused, it fills the window.
import { signal } from "@preact/signals";

export const isPresenting = signal(false);

export function present(isOn: boolean): void {
  const page = document.documentElement;
  isPresenting.value = isOn;
  page.classList.toggle("presenting", isOn);
  if (isOn) page.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement)
    document.exitFullscreen().catch(() => {});
}

document.addEventListener(
  "fullscreenchange",
  () => document.fullscreenElement || present(false),
);
