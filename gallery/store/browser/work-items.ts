// What the sketch of one piece of work keeps, such as its high score.
import * as v from "valibot";
import {
  itemsSchema,
  type ItemChange,
  type Items,
  type ItemStore,
} from "../items";
import { parseJson } from "../saved-sketch";

export function itemsKey(workId: string): string {
  return `sketch-arcade items ${workId}`;
}

/** Code that is no work of the user's, as from a link, keeps them only while it is open. */
export class WorkItems implements ItemStore {
  /** The browser would not take the last change. */
  isUnstored = false;
  private latest: Items = [];

  constructor(
    private readonly storage: () => Storage,
    private readonly workId: () => string | undefined,
  ) {}

  read(): Items {
    const id = this.workId();
    if (id === undefined || this.isUnstored) return this.latest;
    try {
      const { items } = parseJson(this.storage().getItem(itemsKey(id)) ?? "");
      return v.is(itemsSchema, items) ? items : [];
    } catch {
      return this.latest;
    }
  }

  write(changes: ItemChange[]): void {
    const items = new Map(this.read());
    if (changes.every(([key, value]) => (items.get(key) ?? null) === value))
      return;
    for (const [key, value] of changes) {
      if (value === null) items.delete(key);
      else items.set(key, value);
    }
    this.latest = [...items];
    const id = this.workId();
    if (id === undefined) return;
    try {
      this.storage().setItem(
        itemsKey(id),
        JSON.stringify({ items: this.latest }),
      );
      this.isUnstored = false;
    } catch {
      this.isUnstored = true;
    }
  }
}
