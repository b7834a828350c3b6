// One student's game, opened from the class, with the way to the next.
import { openingOf } from "../../exercises/check-list";
import type { Parts } from "../../store/address/link-format";
import type { Address } from "../../store/address/read";
import { originOfGame } from "../../store/kind";
import { choicesFor, type Opening } from "../../store/opening";
import { exhibitOf, LONGEST_NAME } from "../../store/saved-sketch";
import { button, element } from "../dom";
import { pageAddress } from "../game-page/address-bar";
import { addressOfCode, addressToPlay, type Classroom } from "./classroom";

/** It is opened as a link is, so nothing is stored unless it is edited. Gives nothing if no hand-in is asked for. */
export function readHandInAddress(
  parts: Parts,
  { marking, exhibits }: Classroom,
): Address | undefined {
  const row = marking.rows[indexIn(parts)];
  if (!row?.code || !row.handIn.sketch) return undefined;
  const { student, sketch } = row.handIn;
  const { checks, opensAs } = marking.scheme;
  const name = student.slice(0, LONGEST_NAME);
  const sent = {
    name,
    game: sketch.game,
    code: row.code,
    student: sketch.student,
    ...(opensAs ?? originOfGame(sketch.game)),
  };
  const exhibit = exhibitOf(sent, exhibits());

  const fault = row.outcome?.verdicts?.[Number(parts.get("rule")) - 1]?.fault;
  const opening: Opening =
    checks && fault
      ? { ...openingOf(checks, exhibit.card, fault), question: fault.sentence }
      : { choices: choicesFor(exhibit.card) };
  return {
    exhibit,
    sent,
    opening,
    isToPlay: parts.has("play"),
    codeAddress: addressOfCode(indexIn(parts)),
  };
}

/** Goes in the top bar. Each step replaces the last in the history, so Back still leads to the class. */
export function addClassSteps(parts: Parts, { marking }: Classroom): void {
  const index = indexIn(parts);
  const order = [...marking.rows.keys()].filter((it) => marking.rows[it].code);
  const place = order.indexOf(index);
  const addressOf = parts.has("play") ? addressToPlay : addressOfCode;
  const stepTo = (label: string, row?: number): HTMLElement => {
    const made = button(
      label,
      () =>
        row !== undefined && location.replace(pageAddress() + addressOf(row)),
    );
    made.disabled = row === undefined;
    return made;
  };

  const bar = document.querySelector(".top-bar");
  bar?.querySelector(".all-games")?.remove();
  bar?.prepend(element("a", { href: "#class", class: "all-games" }, "‹ Class"));
  bar
    ?.querySelector(".title")
    ?.after(
      element(
        "nav",
        { class: "class-steps", "aria-label": "The class" },
        stepTo("Previous", order[place - 1]),
        element("small", {}, `${place + 1} of ${order.length}`),
        stepTo("Next", order[place + 1]),
      ),
    );
}

function indexIn(parts: Parts): number {
  return Number(parts.get("play") ?? parts.get("code")) - 1;
}
