// Pages from disk share one localStorage, and so do all the pages of a site, the gallery
// among them. So a game sees only the part that has its own address and title.
import { storageOf, type ItemMap } from "../storage";

export function keepItemsApart(): void {
  const path = location.pathname.replace(/\/index\.html$/, "/");
  const prefix = `sketch-arcade page ${JSON.stringify([path, document.title])} `;
  for (const name of ["localStorage", "sessionStorage"] as const)
    Object.defineProperty(window, name, {
      value: storageOf(partOf(name, prefix)),
    });
}

function partOf(
  name: "localStorage" | "sessionStorage",
  prefix: string,
): ItemMap {
  let real: Storage;
  try {
    real = window[name];
  } catch {
    return new Map(); // a sandboxed frame has none, so the items last until a reload
  }
  return {
    keys: () =>
      Object.keys(real)
        .filter((key) => key.startsWith(prefix))
        .map((key) => key.slice(prefix.length)),
    get: (key) => real.getItem(prefix + key) ?? undefined,
    set: (key, value) => real.setItem(prefix + key, value),
    delete: (key) => real.removeItem(prefix + key),
  };
}
