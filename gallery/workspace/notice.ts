import { signal } from "@preact/signals";

const LEAST_MS = 5000;
const MS_FOR_A_LETTER = 70;

/** Says how something went, for as long as that takes to read. */
export class Notice {
  readonly words = signal("");
  private timer: ReturnType<typeof setTimeout> | undefined;

  say(words: string): void {
    this.words.value = words;
    clearTimeout(this.timer);
    const shownMs = Math.max(LEAST_MS, words.length * MS_FOR_A_LETTER);
    this.timer = setTimeout(() => (this.words.value = ""), shownMs);
  }
}
