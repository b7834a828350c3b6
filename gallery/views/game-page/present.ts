import { byId, setPressed } from "../dom";
import type { Shortcut } from "../../input/keyboard";

/** Full screen with large text. Where that is refused, it fills the window. */
export function addPresenting(
  /** True if it had a use for the key, which then does not end presenting. */
  onEscape: () => boolean,
  signal: AbortSignal,
): Shortcut[] {
  const page = document.documentElement;
  const button = byId("present");

  function present(isOn: boolean): void {
    page.classList.toggle("presenting", isOn);
    setPressed(button, isOn);
    if (isOn) page.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement)
      document.exitFullscreen().catch(() => {});
  }
  const toggle = (): void => present(!page.classList.contains("presenting"));

  button.addEventListener("click", toggle);
  document.addEventListener(
    "fullscreenchange",
    () => {
      if (!document.fullscreenElement) present(false);
    },
    { signal },
  );
  signal.addEventListener("abort", () => present(false));
  return [
    { key: "f", act: toggle },
    {
      key: "Escape",
      act(): void {
        if (!onEscape()) present(false);
      },
    },
  ];
}
