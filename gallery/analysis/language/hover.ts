import ts from "typescript";
import type { Span } from "../files";
import type { CheckedFile } from "./checked-file";

export interface Hover extends Span {
  /** As in "circle(x: number, y: number, d: number)". */
  type: string;
  comment: string;
}

/** What the compiler adds to a type that a beginner has no use for. */
const NOISE =
  /^\([\w ]+\) |\bp5InstanceExtensions\.| \(\+\d+ overloads?\)|\nimport .*/g;

/** The type and the doc comment of the name at this offset. */
export function hoverAt(file: CheckedFile, typedAt: number): Hover | undefined {
  const { service, tree } = file;
  const info = service.getQuickInfoAtPosition(
    tree.fileName,
    file.asPrepared(typedAt),
  );
  if (!info) return undefined;
  const { start, length } = info.textSpan;
  const type = ts.displayPartsToString(info.displayParts);
  return {
    from: file.asTyped(start),
    to: file.asTyped(start + length),
    // Most of p5's functions give back p5 itself.
    type: type.replace(NOISE, "").replace(/\): p5$/, ")"),
    comment: ts.displayPartsToString(info.documentation).replace(/\s+/g, " "),
  };
}
