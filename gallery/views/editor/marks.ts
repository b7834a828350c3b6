// What the editor shows on its lines: what ran, what was changed, and messages.
import { Chunk } from "@codemirror/merge";
import {
  StateEffect,
  StateField,
  Text,
  type EditorState,
  type Extension,
  type Range,
} from "@codemirror/state";
import {
  Decoration,
  EditorView,
  gutter,
  GutterMarker,
  WidgetType,
  type DecorationSet,
} from "@codemirror/view";
import { withCommas } from "../../recording/with-commas";
import { element } from "../dom";

export interface Marks {
  ran: { line: number; count: number; wasFalse: boolean }[];
  /** The line to point at. */
  here?: number;
  messages: { line: number; text: string; isError: boolean }[];
}

export const setMarks = StateEffect.define<Marks>();
export const setOriginal = StateEffect.define<string | undefined>();

class Message extends WidgetType {
  constructor(
    private readonly text: string,
    private readonly isError: boolean,
  ) {
    super();
  }

  eq(other: Message): boolean {
    return other.text === this.text && other.isError === this.isError;
  }

  toDOM(): HTMLElement {
    const kind = this.isError ? "line-message error" : "line-message";
    return element("div", { class: kind }, this.text);
  }
}

class Count extends GutterMarker {
  constructor(private readonly count: number) {
    super();
  }

  eq(other: Count): boolean {
    return other.count === this.count;
  }

  toDOM(): Node {
    return document.createTextNode(
      this.count === 1 ? "▸" : `×${withCommas(this.count)}`,
    );
  }
}

function decorate(
  { doc }: EditorState,
  { ran, here, messages }: Marks,
): DecorationSet {
  const lineAt = (number: number): { from: number; to: number } =>
    doc.line(Math.max(1, Math.min(number, doc.lines)));
  const ranges: Range<Decoration>[] = [];
  for (const { line, wasFalse } of ran)
    ranges.push(
      Decoration.line({ class: wasFalse ? "was-false" : "ran" }).range(
        lineAt(line).from,
      ),
    );
  if (here !== undefined)
    ranges.push(Decoration.line({ class: "here" }).range(lineAt(here).from));
  for (const { line, text, isError } of messages) {
    const widget = new Message(text, isError);
    ranges.push(
      Decoration.widget({ widget, block: true, side: 1 }).range(
        lineAt(line).to,
      ),
    );
  }
  return Decoration.set(ranges, true);
}

/** An edit moves lines, so what ran is forgotten. Messages move along until the next word on them. */
const marks = StateField.define<{
  counts: Map<number, number>;
  decorations: DecorationSet;
}>({
  create: () => ({ counts: new Map(), decorations: Decoration.none }),
  update(old, { effects, state, docChanged, changes }) {
    const next = effects.findLast((effect) => effect.is(setMarks))?.value as
      Marks | undefined;
    if (next) {
      const counts = new Map(next.ran.map(({ line, count }) => [line, count]));
      return { counts, decorations: decorate(state, next) };
    }
    if (!docChanged) return old;
    const messages = old.decorations.update({
      filter: (_from, _to, it) => "widget" in it.spec,
    });
    return { counts: new Map(), decorations: messages.map(changes) };
  },
  provide: (field) =>
    EditorView.decorations.from(field, (it) => it.decorations),
});

const original = StateField.define<Text | undefined>({
  create: () => undefined,
  update(old, { effects }) {
    for (const effect of effects) {
      if (effect.is(setOriginal))
        return effect.value === undefined
          ? undefined
          : Text.of(effect.value.split("\n"));
    }
    return old;
  },
});

const CHANGED = Decoration.line({ class: "edited" });

const changedLines = EditorView.decorations.compute(
  ["doc", original],
  (state) => {
    const { doc } = state;
    const before = state.field(original);
    if (!before) return Decoration.none;
    const ranges: Range<Decoration>[] = [];
    for (const { fromB, endB } of Chunk.build(before, doc, {
      scanLimit: 1000,
    })) {
      // Where lines were only taken out, the next line is marked.
      const [first, last] = [fromB, endB].map(
        (at) => doc.lineAt(Math.min(at, doc.length)).number,
      );
      for (let line = first; line <= last; line++)
        ranges.push(CHANGED.range(doc.line(line).from));
    }
    return Decoration.set(ranges);
  },
);

export const lineMarks: Extension = [
  marks,
  original,
  changedLines,
  gutter({
    class: "counts",
    lineMarker({ state }, { from }) {
      const count = state
        .field(marks)
        .counts.get(state.doc.lineAt(from).number);
      return count ? new Count(count) : null;
    },
    lineMarkerChange: ({ state, startState }) =>
      state.field(marks) !== startState.field(marks),
  }),
];
