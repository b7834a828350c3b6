// The small parts that many views use.
import type {
  ButtonHTMLAttributes,
  ComponentChildren,
  InputHTMLAttributes,
  VNode,
} from "preact";
import type { Key } from "../../sketches/types";
import { capOf } from "../input/key-names";

export function Button(props: ButtonHTMLAttributes<HTMLButtonElement>): VNode {
  return <button type="button" {...props} />;
}

/** For a name or a seed, which no keyboard should correct. */
export function TextInput(
  props: Pick<
    InputHTMLAttributes<HTMLInputElement>,
    | "id"
    | "class"
    | "value"
    | "placeholder"
    | "maxLength"
    | "autocomplete"
    | "aria-describedby"
    | "onInput"
    | "onKeyDown"
  >,
): VNode {
  return (
    <input
      type="text"
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      {...props}
    />
  );
}

interface FileButtonProps {
  children: ComponentChildren;
  title?: string;
  isPrimary?: boolean;
  takes?: "one" | "many" | "folder";
  onFiles(files: File[]): unknown;
}

export function FileButton({
  children,
  title,
  isPrimary,
  takes = "many",
  onFiles,
}: FileButtonProps): VNode {
  async function take(input: HTMLInputElement): Promise<void> {
    const files = [...(input.files ?? [])];
    if (files.length > 0) await onFiles(files);
    input.value = ""; // so that the same file, mended, can be chosen again
  }
  return (
    <label class={classes({ button: true, primary: isPrimary })} title={title}>
      {children}{" "}
      <input
        type="file"
        multiple={takes === "many"}
        {...(takes === "folder" && { webkitdirectory: true })}
        onChange={({ currentTarget }) => take(currentTarget)}
      />
    </label>
  );
}

/** A key and its aliases, drawn as key caps. */
export function KeyCaps({ of: { key, aliases = [] } }: { of: Key }): VNode {
  return (
    <>
      {[key, ...aliases].map((name) => (
        <kbd translate={false}>{capOf(name)}</kbd>
      ))}
    </>
  );
}

/** The sign beside a check, with words for a screen reader. */
export function Sign({ sign, words }: { sign: string; words: string }): VNode {
  return (
    <span class="sign" role="img" aria-label={words}>
      {sign}
    </span>
  );
}

/** The classes that are on, as in classes({ warning: true }). */
export function classes(states: Record<string, unknown>): string {
  return Object.keys(states)
    .filter((name) => states[name])
    .join(" ");
}
