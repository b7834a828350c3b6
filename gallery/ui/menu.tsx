// A menu is a button that opens a list of buttons. One is open at a time.
// It stands in for the browser's own popover, which the oldest browsers that we support
// lack. As with that, whether it is open is kept in the DOM.
import type { ComponentChildren, VNode } from "preact";
import { Button, classes } from "./controls";

const ARROWS: Record<string, number | undefined> = {
  ArrowDown: 1,
  ArrowUp: -1,
};

interface MenuProps {
  label: string;
  id?: string;
  /** Its items are names from the code. */
  hasNames?: boolean;
  onToggle?(): void;
  children: ComponentChildren;
}

export function Menu({
  label,
  id,
  hasNames,
  onToggle,
  children,
}: MenuProps): VNode {
  return (
    <div class="menu">
      <Button id={id} aria-expanded="false" onClick={onToggle}>
        {label}
      </Button>
      <div
        class={classes({ "menu-list": true, names: hasNames })}
        translate={!hasNames}
        role="group"
        aria-label={label}
        hidden
      >
        {children}
      </div>
    </div>
  );
}

/** Works every menu of the page. These listeners come before the game's own. */
export function listenToMenus(): void {
  window.addEventListener("click", onClick, true);
  window.addEventListener("keydown", onKeyDown, true);
  window.addEventListener("pointerdown", closeUnlessInside, true);
  window.addEventListener(
    "keyup",
    (event) => event.key === "Tab" && closeUnlessInside(event),
  );
}

function openToggle(): HTMLElement | null {
  return document.querySelector('.menu > [aria-expanded="true"]');
}

function setOpen(toggle: Element, isOpen: boolean): void {
  toggle.setAttribute("aria-expanded", String(isOpen));
  toggle.nextElementSibling?.toggleAttribute("hidden", !isOpen);
}

/** The menu closes before its item acts, so that the item may move the focus. */
function onClick({ target }: MouseEvent): void {
  const clicked = (target as Element).closest?.(".menu :is(button, a)");
  if (!clicked) return;
  const open = openToggle();
  if (open) setOpen(open, false);
  if (!clicked.matches(".menu > button")) open?.focus({ preventScroll: true });
  else if (clicked !== open) setOpen(clicked, true);
}

function closeUnlessInside({ target }: Event): void {
  const open = openToggle();
  if (open && !open.parentElement?.contains(target as Node))
    setOpen(open, false);
}

function onKeyDown(event: KeyboardEvent): void {
  const open = openToggle();
  const by = ARROWS[event.key];
  if (!open || !(by || event.key === "Escape")) return;
  event.preventDefault();
  if (by) return focusItem(open, by);
  setOpen(open, false);
  if (open.parentElement?.contains(document.activeElement)) open.focus();
}

function focusItem(toggle: HTMLElement, by: number): void {
  const items = [
    ...(toggle.nextElementSibling?.querySelectorAll<HTMLElement>("button, a") ??
      []),
  ].filter((it) => it.offsetParent);
  const index = items.findIndex((it) => it === document.activeElement);
  const next = index < 0 ? Math.min(by, 0) : index + by;
  items.at(next % items.length)?.focus();
}
