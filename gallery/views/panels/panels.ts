import type { Playback } from "../../playback/playback";
import { button, byId } from "../dom";
import type { Source } from "../source";
import type { Panel, StartRun } from "./panel";
import { picturePanel } from "./picture";
import { setUpPanel } from "./set-up";
import { sourcePanel } from "./source";
import { variablesPanel } from "./variables";

interface Tab {
  button: HTMLElement;
  build(): Panel;
  panel?: Panel;
}

/** The panel beside the game: one at a time, and built when first asked for. */
export class Panels {
  /** The names of the panels that are open. */
  open: string[] = [];
  private readonly host = byId("panel");
  private readonly tabs = new Map<string, Tab>();

  constructor(playback: Playback, source: Source, start: StartRun) {
    this.add("Variables", () => variablesPanel(playback));
    this.add("Source", () => sourcePanel(source));
    this.add("Set up", () => setUpPanel(playback, start));
    const { overlay, plot, experiment } = playback.exhibit.card;
    if (overlay ?? plot ?? experiment)
      this.add("Picture", () => picturePanel(playback));
  }

  refresh(): void {
    for (const name of this.open) this.tabs.get(name)?.panel?.refresh?.();
  }

  /** Opens these panels, and closes the rest. */
  show(names: string[]): void {
    this.open = names.filter((name) => this.tabs.has(name)).slice(0, 1);
    this.host.replaceChildren();
    this.host.hidden = this.open.length === 0;
    for (const [name, tab] of this.tabs) {
      const isOpen = this.open.includes(name);
      tab.button.setAttribute("aria-expanded", String(isOpen));
      if (!isOpen) continue;
      tab.panel ??= tab.build();
      this.host.dataset.name = name;
      this.host.setAttribute("aria-label", `${name} panel`);
      this.host.append(tab.panel.root);
    }
    this.refresh();
  }

  private add(name: string, build: () => Panel): void {
    const tab = button(name, () => {
      this.show(this.open.includes(name) ? [] : [name]);
      this.host.scrollIntoView({ block: "nearest" }); // on a phone, it is below
    });
    tab.setAttribute("aria-expanded", "false");
    tab.setAttribute("aria-controls", this.host.id);
    byId("panel-buttons").append(tab);
    this.tabs.set(name, { button: tab, build });
  }
}
