import { signal } from "@preact/signals";

/** A plain object that changes in place. A view or an effect that reads it runs again at each change. */
export class Watched<Model> {
  private readonly version = signal(0);

  constructor(private readonly model: Model) {}

  get value(): Model {
    void this.version.value;
    return this.model;
  }

  changed(): void {
    this.version.value = this.version.peek() + 1;
  }
}
