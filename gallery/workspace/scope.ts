import { effect, signal } from "@preact/signals";
import { UserError } from "../store/user-error";
import type { Dialogs } from "./dialogs";
import type { Host } from "./host";
import { Notice } from "./notice";

/** What the commands of one page share, from when it opens until the user leaves it. */
export class Scope {
  readonly notice = new Notice();
  /** Why the last command failed. It stays until the next. */
  readonly problem = signal("");
  private readonly life = new AbortController();
  readonly leaving = this.life.signal;

  constructor(
    readonly host: Host,
    readonly dialogs: Dialogs,
  ) {}

  /** Does a command, and shows its UserError as the problem. */
  async attempt<Result>(
    command: () => Result | Promise<Result>,
  ): Promise<Result | undefined> {
    this.problem.value = "";
    try {
      return await command();
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.problem.value = error.message;
      return undefined;
    }
  }

  /** Runs now, and again whenever what it reads has changed. */
  follow(act: () => void): void {
    this.onLeave(effect(act));
  }

  onLeave(act: () => void): void {
    this.leaving.addEventListener("abort", act);
  }

  leave(): void {
    this.life.abort();
  }
}
