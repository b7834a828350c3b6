// The dialog in which an author corrects the touch buttons.
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { TouchButton } from "../../analysis/files";
import { capOf } from "../../input/key-names";
import { USUAL_KEYS } from "../../analysis/named-keys";
import { LONGEST_LABEL, MOST_BUTTONS } from "../../store/saved-sketch";
import type { OpenGame } from "../../workspace/open-game";
import { Button } from "../controls";
import { Dialog } from "../dialog";

export function ButtonsDialog({
  game,
  onClose,
}: {
  game: OpenGame;
  onClose(): void;
}): VNode {
  const { workingCopy } = game;
  const found = game.playback.keys.buttons;
  const rows = useSignal<TouchButton[]>(
    found.map(({ key, label }) => ({ key, label })),
  );
  const list = useRef<HTMLUListElement>(null);
  // The code may want a capital, or a key that is not usual.
  const keys = new Map(
    [...USUAL_KEYS, ...found.map(({ key }) => key)].map((key) => [
      capOf(key),
      key,
    ]),
  );

  function change(index: number, part: Partial<TouchButton>): void {
    rows.value = rows.value.map((row, at) =>
      at === index ? { ...row, ...part } : row,
    );
  }
  function add(): void {
    const key =
      [...keys.values()].find(
        (it) => !rows.value.some((row) => row.key === it),
      ) ?? " ";
    rows.value = [...rows.value, { key, label: "" }];
    queueMicrotask(() =>
      list.current?.querySelector<HTMLElement>("li:last-child select")?.focus(),
    );
  }
  function remove(index: number): void {
    rows.value = rows.value.filter((_, at) => at !== index);
    queueMicrotask(() =>
      (list.current?.nextElementSibling as HTMLElement).focus(),
    );
  }
  const actions = {
    Keep: () =>
      workingCopy.setButtons(
        rows.value.map(({ key, label }) => ({ key, label: label.trim() })),
      ),
    ...(workingCopy.code.buttons && {
      "Find them in the code": () => workingCopy.setButtons(undefined),
    }),
  };

  return (
    <Dialog title="Touch buttons" actions={actions} onClose={onClose}>
      <p>On a phone, each button presses a key for as long as it is held.</p>
      <ul class="button-rows" ref={list}>
        {rows.value.map(({ key, label }, index) => (
          <li>
            <select
              aria-label="Key"
              value={key}
              onChange={({ currentTarget }) =>
                change(index, { key: currentTarget.value })
              }
            >
              {[...keys].map(([cap, value]) => (
                <option value={value}>{cap}</option>
              ))}
            </select>
            <input
              type="text"
              class="prose"
              aria-label="Label"
              placeholder="Label, if any"
              maxLength={LONGEST_LABEL}
              value={label}
              onInput={({ currentTarget }) =>
                change(index, {
                  label: currentTarget.value.slice(0, LONGEST_LABEL),
                })
              }
            />
            <Button onClick={() => remove(index)}>Remove</Button>
          </li>
        ))}
      </ul>
      {rows.value.length < MOST_BUTTONS && (
        <Button onClick={add}>Add a button</Button>
      )}
    </Dialog>
  );
}
