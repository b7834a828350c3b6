// What it costs to add ten times as many small pictures at once.
import { png } from "../../support/media";
import { GALLERY } from "../../support/project";
import { inTurns, sample, sketchFrame } from "../lab";
import { atMost, median, print, short, spread } from "../report";

const ROUNDS = 5;

/** Runs in the page: the time from a drop until its last picture is on show, and all are stored. */
async function drop([prefix, count, bytes]) {
  const dataTransfer = new DataTransfer();
  for (let i = 1; i <= count; i++)
    dataTransfer.items.add(
      new File([Uint8Array.from(bytes)], `${prefix}${i}.png`),
    );
  const { transaction } = IDBDatabase.prototype;
  const stored = new Promise((resolve) => {
    IDBDatabase.prototype.transaction = function (...values) {
      const made = transaction.apply(this, values);
      if (made.mode === "readwrite") made.addEventListener("complete", resolve);
      return made;
    };
  });
  const start = performance.now();
  document.body.dispatchEvent(
    new DragEvent("drop", { dataTransfer, bubbles: true }),
  );
  while (!document.querySelector(`img[alt="${prefix}${count}.png"]`))
    await new Promise((resolve) => requestAnimationFrame(resolve));
  await stored;
  return performance.now() - start;
}

const cost = (count) => () =>
  sample(`${GALLERY}#new`, async (page) => {
    const bytes = [...png(16, 16)];
    await sketchFrame(page);
    await page.evaluate(drop, ["first", 1, bytes]); // it loads the code that adds files
    await page.waitForTimeout(3000); // and the compiler starts
    return page.evaluate(drop, ["tile", count, bytes]);
  });

export async function run() {
  const { few, many } = await inTurns(ROUNDS, {
    few: cost(30),
    many: cost(300),
  });
  const ratio = median(many) / median(few);
  print("Adding 30 and 300 small pictures at once, ms", [
    [
      "until shown and stored",
      spread(few),
      spread(many),
      `${short(ratio)} ×`,
      atMost(ratio, 10),
    ],
  ]);
}
