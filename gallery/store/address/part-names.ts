// The names that an address may have, besides those of a game's settings.

/** Any of these makes an address a copied link. */
export const LINK_MARKS = ["v", "at", "keys", "log", "check"];
export const LINK_PARTS = [
  ...LINK_MARKS,
  ..."reseed of panel from began items code".split(" "),
];
export const TYPED_PARTS = ["game", "seed", "rolls", "scenario"];
/** These say nothing of the run, so they go with anything. */
export const PAGE_PARTS = ["work", "exercise", "question", "play"];
/** An address has its own use for these, so no card may give one to a slider. */
export const RESERVED_NAMES = [...TYPED_PARTS, ...PAGE_PARTS, ...LINK_PARTS];
