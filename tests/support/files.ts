// Files as a user would hand them to the page.
import { readFileSync } from "node:fs";
import { zipSync } from "fflate";

/** Text or bytes, by path. */
export function zip(files, level = 6) {
  const entries = Object.entries(files).map(([path, it]) => [
    path,
    Buffer.from(it),
  ]);
  return zipSync(Object.fromEntries(entries), { mtime: "2026-01-01", level });
}

export function asFiles(files) {
  return Object.entries(files).map(([path, it]) => new File([it], path));
}

export function fromCases(name) {
  return {
    [name]: readFileSync(new URL(`../fixtures/cases/${name}`, import.meta.url)),
  };
}

/** The same zip, but it states this size for each file whose path has these words. */
export function withStatedSize(bytes, words, size) {
  const copy = Buffer.from(bytes);
  for (const [signature, sizeAt, nameAt, lengthAt] of [
    ["PK\x03\x04", 22, 30, 26],
    ["PK\x01\x02", 24, 46, 28],
  ])
    for (let at = -1; (at = copy.indexOf(signature, at + 1)) >= 0;) {
      const end = at + nameAt + copy.readUInt16LE(at + lengthAt);
      if (copy.subarray(at + nameAt, end).includes(words))
        copy.writeUInt32LE(size, at + sizeAt);
    }
  return copy;
}
