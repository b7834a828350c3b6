// Questions that a command asks the user. The browser's own dialogs are refused in a sandboxed page.
import { signal } from "@preact/signals";

/** What is in a question's field, and which of its options is chosen. */
export interface Reply {
  text: string;
  option: number;
}

export interface Question<Answer = unknown> {
  title: string;
  field?: {
    label: string;
    value: string;
    maxLength?: number;
    autocomplete?: string;
  };
  /** Each is a paragraph. */
  words?: string[];
  choice?: { label: string; options: string[]; chosen: number; hint: string };
  /** A line to type in a terminal. */
  command?: string;
  /** It is shown selected, to copy by hand. */
  textToCopy?: string;
  /** By their buttons' names. If one throws a UserError, the question stays and says why. */
  actions: Record<string, (reply: Reply) => Answer>;
}

export interface OpenQuestion extends Question {
  /** Call after an action, or to cancel. */
  close(): void;
}

export class Dialogs {
  readonly open = signal<OpenQuestion[]>([]);

  /** Gives what the chosen action returns, or undefined if it is cancelled. */
  ask<Answer>(question: Question<Answer>): Promise<Answer | undefined> {
    let answer: Answer | undefined;
    const actions = Object.entries(question.actions).map(([verb, act]) => [
      verb,
      (reply: Reply) => (answer = act(reply)),
    ]);
    return new Promise((resolve) => {
      const asked: OpenQuestion = {
        ...question,
        actions: Object.fromEntries(actions),
        close: () => {
          this.open.value = this.open.peek().filter((it) => it !== asked);
          resolve(answer);
        },
      };
      this.open.value = [...this.open.peek(), asked];
    });
  }

  async confirm(
    title: string,
    verb: string,
    words = ["This cannot be undone."],
  ): Promise<boolean> {
    return !!(await this.ask({
      title,
      words,
      actions: { [verb]: () => true },
    }));
  }
}
