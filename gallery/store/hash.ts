/**
 * Turns text into a 32-bit number: FNV-1a over its UTF-8 bytes.
 * Saved links depend on the result, so it must never change.
 */
export function hash(text: string): number {
  let result = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(text)) {
    result = Math.imul(result ^ byte, 0x01000193);
  }
  return result >>> 0;
}
