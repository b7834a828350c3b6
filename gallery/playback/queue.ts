export type Job = () => Promise<unknown> | void;

/** Does jobs one after another, in the order that the user asked for them. */
export class Queue {
  private jobs: { job: Job; kind?: string }[] = [];
  private isBusy = false;
  private isClosed = false;
  /** The kind of the job that is under way. */
  busyKind: string | undefined;

  constructor(private readonly afterEach: (error?: unknown) => void) {}

  /** The kind of the last job that has not yet begun. */
  get lastKind(): string | undefined {
    return this.jobs.at(-1)?.kind;
  }

  /** A job takes the place of one of its kind that waits just ahead of it. */
  add(job: Job, kind?: string): void {
    if (this.isClosed) return;
    if (kind !== undefined && kind === this.lastKind) this.jobs.pop();
    this.jobs.push({ job, kind });
    if (!this.isBusy) void this.work();
  }

  close(): void {
    this.isClosed = true;
    this.jobs = [];
  }

  private async work(): Promise<void> {
    this.isBusy = true;
    try {
      for (let next; (next = this.jobs.shift());) {
        let error: unknown;
        this.busyKind = next.kind;
        try {
          await next.job();
        } catch (thrown) {
          error = thrown;
        }
        this.busyKind = undefined;
        if (!this.isClosed) this.afterEach(error);
      }
    } finally {
      this.isBusy = false;
    }
  }
}
