// Painting is most of the cost of a step, and a replay needs only the last
// picture. So p5's painting can be muted, for steps that will be painted over.
import {
  alphaOf,
  intercept,
  words,
  type Instance,
  type Method,
} from "./private-parts";

/** These do nothing while muted. Each draw starts with no transform. */
const PAINTS = words(`arc circle ellipse line point quad rect square triangle
  bezier curve image beginShape endShape vertex bezierVertex curveVertex
  quadraticVertex beginContour endContour`);
const TRANSFORMS = words(
  "translate rotate scale shearX shearY applyMatrix resetMatrix",
);
/** These last from step to step, so they are put off, not dropped. */
const STYLES = words(`fill noFill stroke noStroke strokeWeight strokeCap
  strokeJoin rectMode ellipseMode imageMode tint noTint textAlign textFont
  textLeading textSize textStyle textWrap`);
const DEPEND_ON_STYLES = words("colorMode textWidth textAscent textDescent");
/** With these, a background may not cover what was there. */
const BLENDS = words("blendMode erase clip beginClip");
const READ_PIXELS = words(
  "get set copy blend filter loadPixels updatePixels pixelDensity",
);

const MOST_PUT_OFF = 256;
const MOST_TEXTS = 40;

/** What a sketch was seen to need. It is kept from one start to the next. */
export interface Needs {
  everyStep: boolean;
  /** What it reads back must not depend on the size of the screen. */
  plainPixels: boolean;
}

interface Call {
  name: string;
  real: Method;
  values: unknown[];
}

let painter: Painter | undefined;

/** Watches the painting on one sketch's canvas. Its buffers are always painted. */
export class Painter {
  isMuted = false;
  /** How many shapes have been painted for real. */
  strokes = 0;
  /** Whether this step has covered the whole canvas. */
  hasWiped = false;
  /** The text of the latest step that drew any, unless it has been wiped since. */
  texts = new Set<string>();
  /** Set to keep the text of muted steps too. */
  readsMutedText = false;
  /** Whether this step has called translate or the like. */
  hasMovedOrigin = false;
  description = "";

  private putOff: Call[] = [];
  private textsAreOld = false;
  private readonly opaque = new Map<unknown, boolean>();

  constructor(
    readonly p: Instance,
    readonly needs: Needs,
    /** Hears of each shape, whether or not it is muted. */
    readonly onShape: (name: string, values: unknown[]) => void,
  ) {}

  static watch(next: Painter | undefined): void {
    painter = next;
  }

  beginStep(isMuted: boolean): void {
    if (!isMuted || this.putOff.length > MOST_PUT_OFF) this.dropOutdated();
    if (!isMuted) this.catchUp();
    this.isMuted = isMuted;
    this.hasWiped = this.hasMovedOrigin = false;
    this.textsAreOld = true;
  }

  /** Makes the calls that were put off. */
  catchUp(): void {
    if (this.putOff.length === 0) return;
    const { isMuted } = this;
    this.isMuted = false;
    for (const { real, values } of this.putOff.splice(0))
      real.apply(this.p, values);
    this.isMuted = isMuted;
  }

  putOffCall(call: Call): void {
    this.putOff.push(call);
  }

  /** Forgets all that was put off since a push. False if no push was. */
  forgetPush(): boolean {
    const push = this.putOff.findLastIndex(({ name }) => name === "push");
    if (push >= 0) this.putOff.length = push;
    return push >= 0;
  }

  /** False for text with no place, or one that is far off the canvas. */
  mayShow(x: number, y: number): boolean {
    const isNear = (at: number, side: number): boolean =>
      at > -side / 4 && at < side * 1.25;
    return this.hasMovedOrigin
      ? Number.isFinite(x + y)
      : isNear(x, this.p.width) && isNear(y, this.p.height);
  }

  noteText(text: unknown): void {
    if (this.textsAreOld) this.texts.clear();
    this.textsAreOld = false;
    if (this.texts.size < MOST_TEXTS) this.texts.add(String(text));
  }

  noteWipe(): void {
    this.hasWiped = true;
    if (!this.isMuted || this.readsMutedText) this.texts.clear();
  }

  isOpaque(values: unknown[]): boolean {
    const [first] = values;
    if (typeof first === "number" && values.length % 2 === 1) return true;
    if (first instanceof Object && "loadPixels" in first) return false;
    const isName = typeof first === "string" && values.length === 1;
    let isOpaque = isName ? this.opaque.get(first) : undefined;
    isOpaque ??= alphaOf(Reflect.apply(this.p.color, this.p, values)) === 255;
    if (isName && this.opaque.size < 100) this.opaque.set(first, isOpaque);
    return isOpaque;
  }

  /** Keeps only the latest call of each kind, back as far as the last push. */
  private dropOutdated(): void {
    const start = this.putOff.findLastIndex(({ name }) => name === "push") + 1;
    const latest: Call[] = [];
    for (const call of this.putOff.splice(start).reverse()) {
      const isAlike = ({ real, values }: Call): boolean =>
        real === call.real && values.length === call.values.length;
      if (!latest.some(isAlike)) latest.push(call);
    }
    this.putOff.push(...latest.reverse());
  }
}

/** Acts before a call on the sketch's own canvas. True means: leave it out. */
function before(
  names: string[],
  act: (it: Painter, values: unknown[], real: Method, name: string) => unknown,
): void {
  intercept(
    names,
    (real, name) =>
      function (...values) {
        if (painter?.p === this && act(painter, values, real, name) === true)
          return this;
        return real.apply(this, values);
      },
  );
}

function paint(it: Painter): boolean {
  if (!it.isMuted) it.strokes++;
  return it.isMuted;
}

export function interceptPainting(): void {
  before(PAINTS, (it, values, _, name) => {
    it.onShape(name, values);
    return paint(it);
  });
  before(TRANSFORMS, (it, _values, _real, name) => {
    it.hasMovedOrigin ||= name !== "resetMatrix"; // p5 calls that in each step
    return it.isMuted;
  });
  before(["text"], (it, values) => {
    const [text, x, y] = values;
    it.onShape("text", values);
    if (it.readsMutedText ? it.mayShow(Number(x), Number(y)) : !it.isMuted)
      it.noteText(text);
    return paint(it);
  });
  before(["background", "clear"], (it, values, _, name) => {
    if (name === "clear" || it.isOpaque(values)) it.noteWipe();
    return paint(it);
  });

  before([...STYLES, "push"], (it, values, real, name) => {
    if (!it.isMuted) return false;
    // With no value it asks for the style. An object could change meanwhile.
    const asks = values.length === 0 && name.startsWith("text");
    if (asks || typeof values[0] === "object") return it.catchUp();
    it.putOffCall({ name, real, values });
    return true;
  });
  before(["pop"], (it) => it.forgetPush() || it.catchUp());
  before(DEPEND_ON_STYLES, (it) => it.catchUp());

  before(BLENDS, (it) => void (it.needs.everyStep = true));
  intercept(
    READ_PIXELS,
    (real) =>
      function (...values) {
        if (painter) {
          painter.needs.everyStep = painter.needs.plainPixels = true;
          painter.strokes++;
        }
        return real.apply(this, values);
      },
  );

  // The page gives the description to screen readers, not the sandbox.
  before(["describe"], (it, [text]) => {
    it.description = String(text);
    return true;
  });
  before(["describeElement", "textOutput", "gridOutput"], () => true);
}
