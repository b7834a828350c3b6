// What a sketch keeps with storeItem or localStorage, such as a high score.
import * as v from "valibot";

/** Each as [key, value]. */
export type Items = [string, string][];

export const itemsSchema = v.array(v.tuple([v.string(), v.string()]));

/** Where one game's items outlast a run. */
export interface ItemStore {
  items: Items;
}
