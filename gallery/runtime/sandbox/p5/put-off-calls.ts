import type { Instance, Method } from "../../private-parts";

export interface Call {
  name: string;
  real: Method;
  values: unknown[];
  isTransform: boolean;
}

/** Calls that set up painting, kept in order until there is something to paint. */
export class PutOffCalls {
  private calls: Call[] = [];

  get length(): number {
    return this.calls.length;
  }

  add(call: Call): void {
    if (call.name === "resetMatrix") {
      while (this.calls.at(-1)?.isTransform) this.calls.pop();
    }
    this.calls.push(call);
  }

  makeAll(p: Instance): void {
    for (const { real, values } of this.calls.splice(0)) real.apply(p, values);
  }

  /** Forgets all that was put off since a push. False if no push was. */
  forgetPush(): boolean {
    const push = this.lastPush;
    if (push >= 0) this.calls.length = push;
    return push >= 0;
  }

  /** Keeps only what no later call undoes, back as far as the last push. */
  dropOutdated(): void {
    const latest: Call[] = [];
    let isReset = false;
    for (const call of this.calls.splice(this.lastPush + 1).reverse()) {
      const isAlike = ({ real, values }: Call): boolean =>
        real === call.real && values.length === call.values.length;
      if (call.isTransform ? !isReset : !latest.some(isAlike))
        latest.push(call);
      isReset ||= call.name === "resetMatrix";
    }
    this.calls = this.calls.concat(latest.reverse());
  }

  private get lastPush(): number {
    return this.calls.findLastIndex(({ name }) => name === "push");
  }
}
