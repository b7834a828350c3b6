/** Where a sketch's items really are. A Map will do. */
export interface ItemMap {
  keys(): Iterable<string>;
  get(key: string): string | undefined;
  set(key: string, value: string): void;
  delete(key: string): void;
}

/** What a sketch has for localStorage. Like the browser's, it has each item as a field too. */
export function storageOf(items: ItemMap): Storage {
  const keys = (): string[] => [...items.keys()];
  const valueOf = (key: unknown): string | undefined => items.get(String(key));
  const methods = {
    getItem: (key: unknown) => valueOf(key) ?? null,
    setItem: (key: unknown, value: unknown) =>
      void items.set(String(key), String(value)),
    removeItem: (key: unknown) => void items.delete(String(key)),
    clear: () => keys().forEach((key) => items.delete(key)),
    key: (index: number) => keys()[index] ?? null,
    get length(): number {
      return keys().length;
    },
  };
  return new Proxy(Object.create(methods), {
    get: (own, key) => (key in own ? own[key] : valueOf(key)),
    has: (own, key) => key in own || valueOf(key) !== undefined,
    set: (_, key, value) => (methods.setItem(key, value), true),
    deleteProperty: (_, key) => (methods.removeItem(key), true),
    ownKeys: keys,
    getOwnPropertyDescriptor: (_, key) =>
      valueOf(key) === undefined
        ? undefined
        : { value: valueOf(key), enumerable: true, configurable: true },
  });
}
