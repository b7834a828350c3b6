import { strToU8 } from "fflate";
import type { Exhibit } from "../../exhibit";
import { changedSettings, type Bookmark, type Opening } from "../opening";
import { toRecord, type SavedSketch } from "../saved-sketch";
import { checkOf, checkPlayTime, type Fields } from "./link-format";
import { versionFor, writeLog } from "./log";
import { pack } from "./packing";
import { checkLinkLength } from "./refusal";

/** The short address that starts a game with these choices, or this scenario. */
export function writeAddress(
  exhibit: Exhibit,
  opening?: Opening,
  workId = "",
): string {
  const fields: Fields = [
    ["game", exhibit.name],
    ["work", workId],
  ];
  if (opening?.scenario) {
    fields.push(["scenario", opening.scenario.name]);
  } else if (opening) {
    const { choices } = opening;
    fields.push(["seed", choices.seed ?? ""], ["rolls", choices.rolls.join()]);
    for (const [name, value] of changedSettings(exhibit.card, choices)) {
      fields.push([name, String(value)]);
    }
  }
  const [game, ...rest] = withoutEmpty(fields).map((field) =>
    joinFields([field]).slice(1),
  );
  return `#${[game, ...(exhibit.isExercise ? ["exercise"] : []), ...rest].join("&")}`;
}

/** The link that opens a page at a bookmark, with all of its run. */
export function writeLink(
  page: string,
  exhibit: Exhibit,
  { choices, scenario, question, bookmark }: Opening & { bookmark: Bookmark },
  changed?: SavedSketch,
): string {
  const { recording, step, panels } = bookmark;
  checkPlayTime(recording.length);
  // Every setting, so that the link holds even if the usual ones change.
  // Changed code brings its own usual ones.
  const { sliders = [], settings: usual } = exhibit.card;
  const settings = sliders
    .map(({ name }) => name)
    .filter((name) => !changed || choices.settings[name] !== usual?.[name]);
  const fields = withoutEmpty([
    ["game", exhibit.name],
    ["v", String(versionFor(recording.log))],
    ["seed", recording.seed],
    ["rolls", choices.rolls.join()],
    ...settings.map((name): [string, string] => [
      name,
      String(choices.settings[name]),
    ]),
    ["scenario", scenario?.name ?? ""],
    ["question", question?.trim() ?? ""],
    ["at", String(step)],
    ["of", String(recording.length)],
    ["panel", panels.join()],
    ["from", recording.isVersion1 ? "1" : ""],
    ["log", writeLog(recording.log)],
    ["code", changed ? pack(strToU8(JSON.stringify(toRecord(changed)))) : ""],
  ]);
  const link = page + joinFields([...fields, ["check", checkOf(fields)]]);
  checkLinkLength(link);
  return link;
}

function withoutEmpty(fields: Fields): Fields {
  return fields.filter(([, value]) => value !== "");
}

function joinFields(fields: Fields): string {
  return `#${new URLSearchParams(fields).toString().replaceAll("%2C", ",")}`;
}
