// Small copies of the canvas as it was played, to check a replay's picture by.

const [WIDTH, HEIGHT] = [64, 40];
/** Out of 255. Browsers add a little noise to pixels that are read, against tracking. */
const TOLERANCE = 12;
const MOST_PICTURES = 30;
/** Pixels are slow to read, so in play only one step in this many is. */
const STEPS_BETWEEN = 120;

interface Picture {
  /** A canvas with more pixels shrinks a little differently, so is not compared. */
  canvasWidth: number;
  pixels: Uint8ClampedArray;
}

let small: CanvasRenderingContext2D | null | undefined;

export class PlayedPictures {
  /** The first step at which a replay gave another picture. */
  differsAt: number | undefined;
  /** The step of play at which another picture is due. */
  nextToRemember = 1;
  private readonly pictures = new Map<number, Picture>();

  /** The latest step, up to this one, whose picture no replay has matched yet. */
  nearest(step: number): number {
    return Math.max(
      -1,
      ...[...this.pictures.keys()].filter((it) => it <= step),
    );
  }

  remember(step: number, canvas: HTMLCanvasElement): void {
    this.nextToRemember = step + STEPS_BETWEEN;
    if (this.pictures.has(step)) return;
    this.pictures.set(step, shrink(canvas));
    // The second oldest goes, so that there is always one near the start.
    if (this.pictures.size > MOST_PICTURES)
      this.pictures.delete([...this.pictures.keys()][1]);
  }

  /** A picture that has been matched once is forgotten, so the next replay is spared. */
  compare(step: number, canvas: HTMLCanvasElement): void {
    const played = this.pictures.get(step);
    if (!played) return;
    const differs =
      played.canvasWidth === canvas.width &&
      shrink(canvas).pixels.some(
        (level, index) => Math.abs(level - played.pixels[index]) > TOLERANCE,
      );
    if (differs) this.differsAt ??= step;
    else this.pictures.delete(step);
  }

  forgetAfter(step: number): void {
    this.nextToRemember = Math.min(this.nextToRemember, step + STEPS_BETWEEN);
    for (const later of this.pictures.keys())
      if (later > step) this.pictures.delete(later);
  }
}

function shrink(canvas: HTMLCanvasElement): Picture {
  small ??= Object.assign(document.createElement("canvas"), {
    width: WIDTH,
    height: HEIGHT,
  }).getContext("2d");
  if (!small) throw new Error("The browser has no memory left for a canvas.");
  small.imageSmoothingQuality = "high";
  // On white, as it is shown: the colour of a pixel that is nearly clear is noise.
  small.fillStyle = "white";
  small.fillRect(0, 0, WIDTH, HEIGHT);
  small.drawImage(canvas, 0, 0, WIDTH, HEIGHT);
  const { data } = small.getImageData(0, 0, WIDTH, HEIGHT);
  return { canvasWidth: canvas.width, pixels: data };
}
