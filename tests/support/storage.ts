/** Stands in for localStorage. Past its room, in characters, it refuses. */
export class MemoryStorage {
  items = new Map();
  room = Infinity;

  get length() {
    return this.items.size;
  }
  key(index) {
    return [...this.items.keys()][index] ?? null;
  }
  getItem(key) {
    return this.items.get(key) ?? null;
  }
  setItem(key, text) {
    if (text.length > this.room) throw new Error("QuotaExceededError");
    this.items.set(key, text);
  }
  removeItem(key) {
    this.items.delete(key);
  }
}

/** Stands in for IndexedDB, as idb-keyval gives it. */
export class MemoryDatabase {
  items = new Map();
  isFull = false;

  get = async (key) => this.items.get(key);
  del = async (key) => void this.items.delete(key);
  keys = async () => [...this.items.keys()];
  set = async (key, value) => {
    if (this.isFull) throw new Error("The database is full.");
    this.items.set(key, value);
  };
}
