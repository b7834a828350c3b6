import type { ComponentChildren, VNode } from "preact";

interface TickProps {
  label: string;
  isTicked: boolean;
  onChange(isTicked: boolean): void;
  children?: ComponentChildren;
}

/** A checkbox, in a label that is code. */
export function Tick({
  label,
  isTicked,
  onChange,
  children,
}: TickProps): VNode {
  return (
    <label class="tick">
      <input
        type="checkbox"
        checked={isTicked}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      <code translate={false}>{label}</code>
      {children}
    </label>
  );
}
