import { button, byId } from "../dom";

/** A button for each panel: in the row of tabs, or else in More. */
export class Tabs {
  private readonly buttons = new Map<string, HTMLElement>();
  /** These wait in More until they are first opened. */
  private readonly spare = new Set<string>();

  constructor(private readonly onChoose: (name: string) => void) {}

  has(name: string): boolean {
    return this.buttons.has(name);
  }

  add(name: string, panel: HTMLElement, isSpare = false): void {
    const tab = button(name, () => this.onChoose(name));
    tab.setAttribute("aria-controls", panel.id);
    this.buttons.set(name, tab);
    if (isSpare) this.spare.add(name);
  }

  remove(name: string): void {
    this.buttons.get(name)?.remove();
    this.buttons.delete(name);
  }

  /** When one tab is named, show that tab alone. */
  show(open: string[], only?: string): void {
    for (const name of open) this.spare.delete(name);
    [...this.buttons].forEach(([name, tab], index) => {
      const isInRow = !this.spare.has(name) && (only ?? name) === name;
      tab.setAttribute("aria-expanded", String(open.includes(name)));
      const home = byId(isInRow ? "tabs" : "tabs-in-menu");
      if (tab.parentElement === home) return;
      const later = [...this.buttons.values()].slice(index + 1);
      home.insertBefore(
        tab,
        later.find((it) => it.parentElement === home) ?? null,
      );
    });
  }
}
