import { hash } from "../../../store/hash";
import type { Fields } from "../messages";

/** A number for each variable, which differs if its value does. */
export type Checksums = Record<string, number>;

const MOST_MOMENTS = 1200;

export function checksumsOf({ fields }: Fields): Checksums {
  return Object.fromEntries(
    fields.map(([name, value]) => [name, hash(JSON.stringify(value))]),
  );
}

/** The first variable that differs, if any does. */
export function firstDifference(
  a: Checksums,
  b: Checksums,
): string | undefined {
  return Object.keys({ ...a, ...b }).find((name) => a[name] !== b[name]);
}

/** What the variables were when each step was first seen, to check replays by. */
export class PlayedChecksums {
  private readonly moments = new Map<number, Checksums>();
  private latest = -1;
  /** Where a replay first gave another game than was played. */
  difference: { step: number; name: string } | undefined;

  /** If this step was seen before, notes any variable that differs. */
  check(step: number, checksums: Checksums): void {
    const before = this.moments.get(step);
    const name = before && firstDifference(before, checksums);
    if (name !== undefined) this.difference ??= { step, name };
  }

  remember(step: number, checksums: Checksums): void {
    if (this.moments.has(step)) return;
    this.moments.set(step, checksums);
    this.latest = Math.max(this.latest, step);
    if (this.moments.size > MOST_MOMENTS) this.thin();
  }

  /** The latest step that is remembered, up to this one. */
  nearest(step: number): number {
    if (step >= this.latest) return this.latest;
    return Math.max(-1, ...[...this.moments.keys()].filter((it) => it <= step));
  }

  forgetAfter(step: number): void {
    if (step >= this.latest) return;
    this.latest = this.nearest(step);
    for (const later of this.moments.keys()) {
      if (later > step) this.moments.delete(later);
    }
  }

  forgetAll(): void {
    this.forgetAfter(-1);
    this.difference = undefined;
  }

  /** Forgets every other one of the older half, so that a long run stays small. */
  private thin(): void {
    const steps = [...this.moments.keys()].sort((a, b) => a - b);
    for (let i = 1; i < steps.length / 2; i += 2) this.moments.delete(steps[i]);
  }
}
