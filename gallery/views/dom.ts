/** Makes an element. Children that are strings always go in as text. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes))
    made.setAttribute(name, value);
  made.append(...children);
  return made;
}

export function button(label: string, onClick: () => void): HTMLButtonElement {
  const made = element("button", { type: "button" }, label);
  made.addEventListener("click", onClick);
  return made;
}

/** The element of the page that has this id. */
export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no element with the id "${id}".`);
  return found as Kind;
}

/** Fills the page, or a part of it, with one of the files in templates/. */
export function showTemplate(id: string, place = "view"): void {
  delete byId(place).dataset.early; // see start.ts
  byId(place).replaceChildren(
    byId<HTMLTemplateElement>(id).content.cloneNode(true),
  );
  if (place === "view") window.scrollTo(0, 0);
}

/** Sets text only if it differs, which spares layout and screen readers. */
export function setText(node: Node, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

/** Shows a button as on or off, again only if that differs. */
export function setPressed(toggle: Element, isOn: boolean): void {
  if (toggle.getAttribute("aria-pressed") !== String(isOn)) {
    toggle.setAttribute("aria-pressed", String(isOn));
  }
}

/** Puts an element in another, if it is not there yet. It keeps the focus. */
export function moveTo(parent: HTMLElement, moved: HTMLElement): void {
  if (moved.parentElement === parent) return;
  const focused = document.activeElement;
  parent.append(moved);
  if (focused instanceof HTMLElement && moved.contains(focused))
    focused.focus({ preventScroll: true });
}
