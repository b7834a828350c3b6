// What the editor shows on its lines: what ran, and what was changed.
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
  type DecorationSet,
} from "@codemirror/view";
import { withCommas } from "../../../store/with-commas";

export interface Marks {
  ran: { line: number; count: number; wasFalse: boolean }[];
  /** The line to point at. */
  here?: number;
}

export const setMarks = StateEffect.define<Marks>();
export const setOriginal = StateEffect.define<string | undefined>();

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

function decorate({ doc }: EditorState, { ran, here }: Marks): DecorationSet {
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
  return Decoration.set(ranges, true);
}

/** An edit moves lines, so what ran is forgotten. */
const marks = StateField.define<{
  counts: Map<number, number>;
  decorations: DecorationSet;
}>({
  create: () => ({ counts: new Map(), decorations: Decoration.none }),
  update(old, { effects, state, docChanged }) {
    const next = effects.findLast((effect) => effect.is(setMarks))?.value as
      Marks | undefined;
    if (next) {
      const counts = new Map(next.ran.map(({ line, count }) => [line, count]));
      return { counts, decorations: decorate(state, next) };
    }
    return docChanged
      ? { counts: new Map(), decorations: Decoration.none }
      : old;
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
