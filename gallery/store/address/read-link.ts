// The parts that only a copied link has, in each version of the format.
import { strFromU8 } from "fflate";
import * as v from "valibot";
import { readSavedSketch, type SavedSketch } from "../saved-sketch";
import type { Bookmark, Choices } from "../opening";
import { itemsSchema, type Items } from "../items";
import {
  CHECK_LENGTH,
  isWhole,
  checkPlayTime,
  LINK_VERSION,
  OVERLAY,
  type Parts,
} from "./link-format";
import { readLog } from "./log";
import { readLogV1 } from "./log-v1";
import { unpack } from "./packing";
import { quoted, Refusal } from "./refusal";

const IN_EVERY_VERSION = ["v", "at", "keys", "log", "check"];
// A card of the first release may have a setting with one of these names.
const SINCE_VERSION_2 = ["of", "panel", "from", "code"];

const CUT_SHORT =
  "This link was cut short: its end is missing. Copy the whole link, and try again.";
const DAMAGED =
  "This link is damaged: part of it was changed or lost after it was copied. Copy it again.";

export function isLink(parts: Parts): boolean {
  return IN_EVERY_VERSION.some((name) => parts.has(name));
}

/** The names that this address may have because it is a link. */
export function linkParts(parts: Parts): string[] {
  if (!isSinceVersion2(parts)) return IN_EVERY_VERSION;
  const since3 = parts.get("v") === "3" ? ["items"] : [];
  return [...IN_EVERY_VERSION, ...SINCE_VERSION_2, ...since3];
}

export function checkVersionAndEnd(parts: Parts): void {
  const version = parts.get("v") ?? "";
  if (Number(version) > LINK_VERSION) {
    throw new Refusal(
      `This link is from a newer version of Sketch Arcade: its format is ${quoted(version)}, and this page reads up to ${LINK_VERSION}. Open it in a newer copy.`,
    );
  }
  if ((parts.get("check") ?? "").length < CHECK_LENGTH)
    throw new Refusal(CUT_SHORT);
  if (version !== "1" && !isSinceVersion2(parts)) throw new Refusal(DAMAGED);
}

/** A link to play has none, nor has a link that hands out an assignment. */
export function readBookmark(
  parts: Parts,
  choices: Choices,
): Bookmark | undefined {
  const isFresh = !parts.has("at") && (parts.has("play") || parts.has("code"));
  if (isFresh && isWhole(parts)) return undefined;
  const isOld = parts.get("v") === "1";
  const seed = choices.seed ?? "";
  const step = readSteps(parts.get("at"));
  const length = isOld ? step : readSteps(parts.get("of"));
  if (!isWhole(parts)) throw new Refusal(DAMAGED);

  const text = parts.get("log") ?? "";
  const log = orDamaged(() =>
    isOld
      ? readLogV1(parts.get("keys") ?? "", text)
      : readLog(text, Number(parts.get("v"))),
  );
  if (!log || step > length || log.some((entry) => entry.step >= length))
    throw new Refusal(DAMAGED);
  const isVersion1 = isOld || parts.get("from") === "1";
  const shown = isOld ? [] : (parts.get("panel")?.split(",") ?? []);
  const items = readItems(parts);
  return {
    recording: { seed, items, log, length, isVersion1 },
    step,
    panels: shown.filter((it) => it !== OVERLAY),
    showsOverlay: shown.includes(OVERLAY) || undefined,
  };
}

function readItems(parts: Parts): Items | undefined {
  const packed = parts.get("v") === "3" ? parts.get("items") : undefined;
  if (packed === undefined) return undefined;
  return orDamaged(() =>
    v.parse(itemsSchema, JSON.parse(strFromU8(unpack(packed)))),
  );
}

/** The changed game that a link carries, if it has one. */
export function readCode(parts: Parts): SavedSketch | undefined {
  const packed = isSinceVersion2(parts) ? parts.get("code") : undefined;
  if (packed === undefined) return undefined;
  if (!isWhole(parts)) throw new Refusal(DAMAGED);
  const text = orDamaged(() => strFromU8(unpack(packed)));
  return readSavedSketch(text, "The code in this link");
}

function isSinceVersion2(parts: Parts): boolean {
  return ["2", "3"].includes(parts.get("v") ?? "");
}

function readSteps(text = ""): number {
  if (!/^\d+$/.test(text)) throw new Refusal(DAMAGED);
  checkPlayTime(Number(text));
  return Number(text);
}

function orDamaged<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(DAMAGED);
  }
}
