import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { isComposing } from "../input/keyboard";
import { UserError } from "../store/user-error";
import type { Dialogs, OpenQuestion } from "../workspace/dialogs";
import { Button, TextInput } from "./controls";
import { useMount } from "./hooks";

interface DialogProps {
  title: string;
  /** By their buttons' names. Enter in a field takes the first. At a UserError, the dialog stays and says why. */
  actions?: Record<string, () => unknown>;
  /** The name of the button that takes no action. */
  cancel?: string;
  onClose(): void;
  children: ComponentChildren;
}

export function Dialog({
  title,
  actions = {},
  cancel,
  onClose,
  children,
}: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const problem = useSignal("");
  const verbs = Object.keys(actions);
  useMount(() => {
    dialog.current?.showModal();
    dialog.current
      ?.querySelector<HTMLInputElement>(".field > input, textarea")
      ?.select();
  });

  function agree(verb: string): void {
    try {
      actions[verb]();
      dialog.current?.close();
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      problem.value = error.message;
    }
  }
  function onKeyDown(event: KeyboardEvent): void {
    const isInField = (event.target as Element).matches("input[type=text]");
    if (event.key !== "Enter" || !isInField || isComposing(event)) return;
    event.preventDefault();
    agree(verbs[0]);
  }

  return (
    <dialog
      ref={dialog}
      aria-label={title}
      onKeyDown={onKeyDown}
      onClose={onClose}
    >
      <h2>{title}</h2>
      {children}
      <p class="problem" role="alert">
        {problem.value}
      </p>
      <div class="chips">
        <Button onClick={() => dialog.current?.close()}>
          {cancel ?? (verbs.length > 0 ? "Cancel" : "Close")}
        </Button>
        {verbs.map((verb, index) => (
          <Button
            class={index === 0 ? "primary" : undefined}
            onClick={() => agree(verb)}
          >
            {verb}
          </Button>
        ))}
      </div>
    </dialog>
  );
}

/** Whatever the workspace is asking. */
export function Questions({ dialogs }: { dialogs: Dialogs }): VNode {
  return (
    <>
      {dialogs.open.value.map((question) => (
        <Question key={question} question={question} />
      ))}
    </>
  );
}

function Question({ question }: { question: OpenQuestion }): VNode {
  const { title, field, words, choice, command, textToCopy } = question;
  const text = useSignal(field?.value ?? "");
  const option = useSignal(choice?.chosen ?? 0);
  const actions = Object.entries(question.actions).map(([verb, act]) => [
    verb,
    () => act({ text: text.value, option: option.value }),
  ]);
  return (
    <Dialog
      title={title}
      actions={Object.fromEntries(actions)}
      onClose={question.close}
    >
      {field && (
        <label class="field">
          {field.label}
          <TextInput
            value={text.value}
            maxLength={field.maxLength}
            autocomplete={field.autocomplete ?? "off"}
            onInput={({ currentTarget }) => (text.value = currentTarget.value)}
          />
        </label>
      )}
      {words?.map((it) => (
        <p>{it}</p>
      ))}
      {choice && (
        <label class="field">
          {choice.label}
          <select
            value={option.value}
            onChange={({ currentTarget }) =>
              (option.value = currentTarget.selectedIndex)
            }
          >
            {choice.options.map((it, index) => (
              <option value={index}>{it}</option>
            ))}
          </select>
          <small>{choice.hint}</small>
        </label>
      )}
      {command && (
        <code class="command" translate={false}>
          {command}
        </code>
      )}
      {textToCopy && (
        <label class="field">
          The browser refused the clipboard. The text is selected: press Ctrl+C,
          or ⌘C on a Mac.
          <textarea rows={6} readOnly value={textToCopy} />
        </label>
      )}
    </Dialog>
  );
}
